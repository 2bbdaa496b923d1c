package dev.plinth.component.ui;

import decentraland.sdk.components.UiText.PBUiText;
import decentraland.sdk.components.UiText.TextWrap;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.Typesetter;
import org.jspecify.annotations.Nullable;

/** A UiText. It is set in type when it is first needed, and again only if it has to wrap. */
final class Label implements Content {
    /** From here on a character may be an emoji, which a text's colour must leave alone. */
    private static final char FIRST_SYMBOL = '\u00a9';

    private final PBUiText value;
    private final Alignment alignment;
    private final Color color;

    /** Whether it can be set in white and tinted, so that a change of colour costs no layout. */
    private final boolean plain;

    private float scale;
    private @Nullable TextBlock unwrapped;
    private @Nullable TextBlock wrapped;
    private float wrappedAt;

    Label(PBUiText value, @Nullable Label before) {
        this.value = value;
        alignment = Alignment.of(value.hasTextAlign(), value.getTextAlignValue());
        color = Colors.of(value.hasColor(), value.getColor(), Color.WHITE);
        plain = isPlain(value.getValue());
        if (before != null && plain && isShapedLike(before)) {
            scale = before.scale;
            unwrapped = before.unwrapped;
            wrapped = before.wrapped;
            wrappedAt = before.wrappedAt;
        }
    }

    int length() {
        return Math.min(value.getValue().length(), Typesetter.MAX_LENGTH);
    }

    boolean isShapedLike(Label other) {
        PBUiText theirs = other.value;
        return value.getValue().equals(theirs.getValue())
                && value.hasFontSize() == theirs.hasFontSize()
                && value.getFontSize() == theirs.getFontSize()
                && value.getFontValue() == theirs.getFontValue()
                && value.getTextWrapValue() == theirs.getTextWrapValue()
                && alignment.across() == other.alignment.across();
    }

    @Override
    public Rect measure(Lettering lettering, float width) {
        TextBlock block = block(lettering, width);
        return new Rect(0, 0, block.width(), block.height());
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Asks which of the two it is.
    public void paint(Lettering lettering, Rect box, Brush brush) {
        TextBlock block = block(lettering, box.width());
        float width = block == unwrapped ? block.width() : box.width();
        brush.draw(
                alignment.x(box, width),
                alignment.y(box, block.height()),
                block.quads(),
                plain ? color : Color.WHITE);
    }

    private TextBlock block(Lettering lettering, float width) {
        if (unwrapped == null || scale != lettering.scale()) {
            scale = lettering.scale();
            unwrapped = set(lettering, Float.POSITIVE_INFINITY);
            wrapped = null;
        }
        if (unwrapped.width() <= width || value.getTextWrapValue() == TextWrap.TW_NO_WRAP_VALUE) {
            return unwrapped;
        }
        if (wrapped == null || wrappedAt != width) {
            wrappedAt = width;
            wrapped = set(lettering, width);
        }
        return wrapped;
    }

    private TextBlock set(Lettering lettering, float width) {
        return lettering
                .typesetter()
                .layout(
                        // A JSX attribute knows no escapes, and Unity reads this one.
                        value.getValue().replace("\\n", "\n"),
                        lettering.style(
                                value.getFontValue(),
                                value.hasFontSize(),
                                value.getFontSize(),
                                plain ? Color.WHITE : color),
                        new TextBox(width, alignment.ofLines(), 0, Integer.MAX_VALUE, true));
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character == '<' || (character >= FIRST_SYMBOL && !Character.isLetter(character))) {
                return false;
            }
        }
        return true;
    }
}
