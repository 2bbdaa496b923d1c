package dev.plinth.component.ui;

import decentraland.sdk.components.UiInput.PBUiInput;
import decentraland.sdk.components.UiInputResult.PBUiInputResult;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Input;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextField;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;

/** A UiInput, and what the user has typed into it. */
final class Field implements Content {
    static final ComponentType<PBUiInputResult> RESULT =
            ComponentType.of(PBUiInputResult.getDefaultInstance());

    /** Points between a control's edge and its text. */
    static final float PADDING = 4;

    private static final float LEAST_EMS = 4;
    private static final Color PLACEHOLDER = Colors.grey(0.3f);

    final TextField editor = new TextField(Typesetter.MAX_LENGTH);
    TextField.Mode mode = TextField.Mode.IDLE;

    private PBUiInput value = PBUiInput.getDefaultInstance();
    private Rect inside = Rect.UNIT;

    /** The scene's text replaces the user's only when it changes. */
    void update(PBUiInput next) {
        if (!next.getValue().equals(value.getValue())) {
            editor.setText(next.getValue());
        }
        value = next;
    }

    boolean enabled() {
        return !value.getDisabled();
    }

    void point(Input.Cursor cursor, boolean selecting) {
        editor.point(cursor.x() - inside.x(), selecting);
    }

    /** In pixels of the picture. */
    Rect caret() {
        return editor.caret().placed(inside.x(), inside.y(), 1);
    }

    @Override
    public Rect measure(Lettering lettering, float width) {
        TextStyle style = style(lettering, Color.WHITE);
        TextBlock block = lettering.line(value.getPlaceholder(), style);
        float padding = 2 * PADDING * lettering.scale();
        return new Rect(
                0,
                0,
                Math.max(block.width(), LEAST_EMS * style.size()) + padding,
                block.height() + padding);
    }

    @Override
    public void paint(Lettering lettering, Rect box, Brush brush) {
        float padding = Math.round(PADDING * lettering.scale());
        inside = box.inset(padding, 0, padding, 0);
        Brush clipped = brush.within(inside).faded(enabled() ? 1 : 0.5f);
        var alignment = Alignment.of(value.hasTextAlign(), value.getTextAlignValue());
        if (editor.blank() && mode == TextField.Mode.IDLE) {
            Color color =
                    Colors.of(
                            value.hasPlaceholderColor(), value.getPlaceholderColor(), PLACEHOLDER);
            TextBlock block = lettering.line(value.getPlaceholder(), style(lettering, color));
            clipped.draw(
                    Math.max(inside.x(), alignment.x(inside, block.width())),
                    alignment.y(inside, block.height()),
                    block.quads(),
                    Color.WHITE);
        }
        TextStyle style =
                style(lettering, Colors.of(value.hasColor(), value.getColor(), Color.BLACK));
        clipped.draw(
                inside.x(),
                inside.y(),
                editor.paint(
                        lettering.typesetter(),
                        style,
                        inside,
                        alignment.across(),
                        alignment.down(),
                        mode),
                Color.WHITE);
    }

    private TextStyle style(Lettering lettering, Color color) {
        return lettering.style(
                value.getFontValue(), value.hasFontSize(), value.getFontSize(), color);
    }
}
