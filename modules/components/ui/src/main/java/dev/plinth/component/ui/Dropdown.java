package dev.plinth.component.ui;

import decentraland.sdk.components.UiDropdown.PBUiDropdown;
import decentraland.sdk.components.UiDropdownResult.PBUiDropdownResult;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextStyle;
import java.util.List;

/** A UiDropdown, and what the user has chosen from it. */
final class Dropdown implements Content {
    static final ComponentType<PBUiDropdownResult> RESULT =
            ComponentType.of(PBUiDropdownResult.getDefaultInstance());

    private static final int NOTHING = -1;
    private static final String ARROW = "\u25bc";
    private static final float ARROW_EMS = 0.6f;

    int selected = NOTHING;

    private PBUiDropdown value = PBUiDropdown.getDefaultInstance();
    private int sceneChoice = Integer.MIN_VALUE;

    /** The scene's choice replaces the user's only when it changes. */
    void update(PBUiDropdown next) {
        int unset = next.getAcceptEmpty() ? NOTHING : 0;
        int choice =
                next.hasSelectedIndex() && next.getSelectedIndex() >= 0
                        ? next.getSelectedIndex()
                        : unset;
        if (choice != sceneChoice) {
            sceneChoice = choice;
            selected = choice;
        }
        value = next;
    }

    boolean enabled() {
        return !value.getDisabled();
    }

    List<String> options() {
        return value.getOptionsList();
    }

    TextStyle style(Lettering lettering, Color color) {
        return lettering.style(
                value.getFontValue(), value.hasFontSize(), value.getFontSize(), color);
    }

    @Override
    public Rect measure(Lettering lettering, float width) {
        TextStyle style = style(lettering, Color.WHITE);
        TextBlock block = lettering.line(shown(), style);
        float padding = Field.PADDING * lettering.scale();
        return new Rect(
                0, 0, block.width() + style.size() + 4 * padding, block.height() + 2 * padding);
    }

    @Override
    public void paint(Lettering lettering, Rect box, Brush brush) {
        Brush faded = brush.faded(enabled() ? 1 : 0.5f);
        float padding = Math.round(Field.PADDING * lettering.scale());
        TextStyle style =
                style(lettering, Colors.of(value.hasColor(), value.getColor(), Color.BLACK));
        TextBlock arrow =
                lettering.line(
                        ARROW,
                        TextStyle.of(TextStyle.Font.SANS, ARROW_EMS * style.size(), style.color()));
        var right = new Alignment(1, 0.5f);
        Rect inside = box.inset(padding, 0, 2 * padding, 0);
        faded.draw(
                right.x(inside, arrow.width()),
                right.y(inside, arrow.height()),
                arrow.quads(),
                Color.WHITE);

        inside = inside.inset(0, 0, style.size(), 0);
        var alignment = Alignment.of(value.hasTextAlign(), value.getTextAlignValue());
        TextBlock block = lettering.line(shown(), style);
        faded.within(inside)
                .draw(
                        Math.max(inside.x(), alignment.x(inside, block.width())),
                        alignment.y(inside, block.height()),
                        block.quads(),
                        Color.WHITE);
    }

    private String shown() {
        return selected >= 0 && selected < options().size()
                ? options().get(selected)
                : value.getEmptyLabel();
    }
}
