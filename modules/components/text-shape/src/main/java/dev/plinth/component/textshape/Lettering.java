package dev.plinth.component.textshape;

import decentraland.common.Colors.Color3;
import decentraland.common.Colors.Color4;
import decentraland.sdk.components.TextShape.PBTextShape;
import decentraland.sdk.components.common.Texts.TextAlignMode;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import java.util.List;
import java.util.Optional;

/**
 * Turns a TextShape into quads, by the measures of the Unity explorer. Text is set in points, the
 * unit of {@code fontSize} and of the tag {@code <size>}.
 */
final class Lettering {
    private static final float METRES_PER_POINT = 0.105f;
    private static final float DEFAULT_SIZE = 10;
    private static final float SMALLEST_AUTO_SIZE = 18;
    private static final float LARGEST_AUTO_SIZE = 72;

    /** The protocol says 1, but scenes are placed by what the explorer shows. */
    private static final float DEFAULT_HEIGHT = 0.2f;

    /** Keeps every product of lengths finite. */
    private static final float LARGEST = 100_000;

    // Ems for a value of 1.
    private static final float OUTLINE_EMS = 0.2f;
    private static final float SHADOW_EMS = 0.1f;
    private static final float LINE_SPACING_EMS = 0.01f;

    /** The modes are numbered in rows of three, from the top left. */
    private static final List<TextBox.Align> COLUMNS =
            List.of(TextBox.Align.LEFT, TextBox.Align.CENTER, TextBox.Align.RIGHT);

    private Lettering() {}

    static List<Quad> quads(PBTextShape shape, Typesetter typesetter) {
        // Text that was typed into an editor's field has a backslash and an n for a line break.
        String text = shape.getText().replace("\\n", "\n");
        int mode =
                shape.hasTextAlign() && shape.getTextAlign() != TextAlignMode.UNRECOGNIZED
                        ? shape.getTextAlignValue()
                        : TextAlignMode.TAM_MIDDLE_CENTER_VALUE;
        int column = mode % COLUMNS.size();
        int row = mode / COLUMNS.size();
        Rect room = room(shape);
        float size = shape.hasFontSize() ? Math.max(0, sane(shape.getFontSize())) : DEFAULT_SIZE;
        boolean automatic = shape.hasFontAutoSize() ? shape.getFontAutoSize() : size == 0;
        boolean wraps = shape.getTextWrapping() && !automatic;
        var box =
                new TextBox(
                        wraps
                                ? Math.max(0, room.width()) / METRES_PER_POINT
                                : Float.POSITIVE_INFINITY,
                        COLUMNS.get(column),
                        sane(shape.getLineSpacing()) * LINE_SPACING_EMS,
                        shape.getLineCount() == 0 ? Integer.MAX_VALUE : shape.getLineCount(),
                        true);
        if (automatic) {
            size = fitting(typesetter.layout(text, style(shape, DEFAULT_SIZE), box), room);
        }
        TextBlock block = typesetter.layout(text, style(shape, size), box);
        float width = (wraps ? box.width() : block.width()) * METRES_PER_POINT;
        float left = room.x() + (room.width() - width) * column / 2;
        float top = room.y() + (room.height() - block.height() * METRES_PER_POINT) * row / 2;
        return block.quads().stream()
                .map(quad -> quad.placed(left, top, METRES_PER_POINT))
                .toList();
    }

    /** Inside the padding. Text that does not wrap has only a point to align about. */
    private static Rect room(PBTextShape shape) {
        float width = 0;
        float height = 0;
        if (shape.getTextWrapping()) {
            width = shape.hasWidth() ? sane(shape.getWidth()) : 1;
            height = shape.hasHeight() ? sane(shape.getHeight()) : DEFAULT_HEIGHT;
        }
        float left = sane(shape.getPaddingLeft());
        float top = sane(shape.getPaddingTop());
        return new Rect(
                left - width / 2,
                top - height / 2,
                width - left - sane(shape.getPaddingRight()),
                height - top - sane(shape.getPaddingBottom()));
    }

    private static float fitting(TextBlock atDefaultSize, Rect room) {
        float scale =
                Math.min(
                        room.width() / atDefaultSize.width(),
                        room.height() / atDefaultSize.height());
        return Math.clamp(
                sane(DEFAULT_SIZE * scale / METRES_PER_POINT),
                SMALLEST_AUTO_SIZE,
                LARGEST_AUTO_SIZE);
    }

    private static TextStyle style(PBTextShape shape, float size) {
        Color4 color = shape.getTextColor();
        return new TextStyle(
                switch (shape.getFont()) {
                    case F_SERIF -> TextStyle.Font.SERIF;
                    case F_MONOSPACE -> TextStyle.Font.MONO;
                    case F_SANS_SERIF, UNRECOGNIZED -> TextStyle.Font.SIGN;
                },
                size,
                shape.hasTextColor()
                        ? Color.ofSrgb(color.getR(), color.getG(), color.getB(), color.getA())
                        : Color.WHITE,
                false,
                false,
                outline(shape),
                shadow(shape));
    }

    private static Optional<TextStyle.Outline> outline(PBTextShape shape) {
        float width = sane(shape.getOutlineWidth()) * OUTLINE_EMS;
        Color color = shape.hasOutlineColor() ? linear(shape.getOutlineColor()) : Color.WHITE;
        return width > 0 ? Optional.of(new TextStyle.Outline(width, color)) : Optional.empty();
    }

    private static Optional<TextStyle.Shadow> shadow(PBTextShape shape) {
        float right = Math.clamp(sane(shape.getShadowOffsetX()), -1, 1) * SHADOW_EMS;
        float up = Math.clamp(sane(shape.getShadowOffsetY()), -1, 1) * SHADOW_EMS;
        float blur = Math.clamp(sane(shape.getShadowBlur()), 0, 1) * 2 * SHADOW_EMS;
        Color color = shape.hasShadowColor() ? linear(shape.getShadowColor()) : Color.WHITE;
        return right == 0 && up == 0 && blur == 0
                ? Optional.empty()
                : Optional.of(new TextStyle.Shadow(right, -up, blur, color));
    }

    private static Color linear(Color3 color) {
        return Color.ofSrgb(color.getR(), color.getG(), color.getB(), 1);
    }

    private static float sane(float value) {
        return Float.isNaN(value) ? 0 : Math.clamp(value, -LARGEST, LARGEST);
    }
}
