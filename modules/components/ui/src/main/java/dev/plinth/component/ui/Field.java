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
import java.util.ArrayDeque;
import java.util.Queue;

/** A UiInput, and what the user has typed into it. */
final class Field implements Content {
    static final ComponentType<PBUiInputResult> RESULT =
            ComponentType.of(PBUiInputResult.getDefaultInstance());

    /** Points between a control's edge and its text. */
    static final float PADDING = 4;

    private static final float LEAST_EMS = 4;
    private static final Color PLACEHOLDER = Colors.grey(0.3f);

    /** How long a scene may take to write back what it has heard. */
    private static final int ECHO_TICKS = 8;

    private record Report(String text, long tick) {}

    final TextField editor = new TextField(Typesetter.MAX_LENGTH);
    TextField.Mode mode = TextField.Mode.IDLE;

    private final Queue<Report> reports = new ArrayDeque<>();
    private PBUiInput value = PBUiInput.getDefaultInstance();
    private Rect inside = Rect.UNIT;

    /**
     * The scene's text replaces the user's only when it changes, and not when it is the echo of a
     * report: the user may have typed on since.
     */
    void update(PBUiInput next, long tick) {
        if (!next.getValue().equals(value.getValue()) && !takeEcho(next.getValue(), tick)) {
            editor.setText(next.getValue());
        }
        value = next;
    }

    /** What to tell the scene of the text as it is now. */
    PBUiInputResult report(boolean submitted, long tick) {
        // Of a tick's reports the scene hears only the last.
        reports.removeIf(report -> report.tick() == tick || report.tick() < tick - ECHO_TICKS);
        reports.add(new Report(editor.text(), tick));
        return PBUiInputResult.newBuilder().setValue(editor.text()).setIsSubmit(submitted).build();
    }

    /** Any other text makes the reports obsolete. */
    private boolean takeEcho(String text, long tick) {
        for (Report report = reports.poll(); report != null; report = reports.poll()) {
            if (report.text().equals(text) && report.tick() >= tick - ECHO_TICKS) {
                return true;
            }
        }
        return false;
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
