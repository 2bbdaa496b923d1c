package dev.plinth.component.ui;

import decentraland.sdk.components.UiTransform.PBUiTransform;
import decentraland.sdk.components.UiTransform.YGUnit;
import dev.plinth.api.quad.Mask;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An element's rim and its rounded corners. Sides and corners go clockwise from the top left. */
final class Border {
    private static final int SIDES = 4;
    private static final float CONTROL_RADIUS = 10;
    private static final Color CONTROL_COLOR = Colors.grey(0.5f);
    private static final Color CLEAR = Color.BLACK.withAlpha(0);

    private final float[] widths;
    private final float[] radii;
    private final boolean[] inPercent;
    private final List<Color> colors;
    private final float scale;

    /**
     * Null for square corners and no rim. A control has those parts that the scene leaves unset.
     */
    static @Nullable Border of(PBUiTransform style, boolean control, float scale) {
        return control || hasWidth(style) || hasRadius(style)
                ? new Border(style, control, scale)
                : null;
    }

    private Border(PBUiTransform style, boolean control, float scale) {
        this.scale = scale;
        widths =
                new float[] {
                    style.getBorderTopWidth(),
                    style.getBorderRightWidth(),
                    style.getBorderBottomWidth(),
                    style.getBorderLeftWidth()
                };
        radii =
                new float[] {
                    style.getBorderTopLeftRadius(),
                    style.getBorderTopRightRadius(),
                    style.getBorderBottomRightRadius(),
                    style.getBorderBottomLeftRadius()
                };
        inPercent =
                new boolean[] {
                    style.getBorderTopLeftRadiusUnit() == YGUnit.YGU_PERCENT,
                    style.getBorderTopRightRadiusUnit() == YGUnit.YGU_PERCENT,
                    style.getBorderBottomRightRadiusUnit() == YGUnit.YGU_PERCENT,
                    style.getBorderBottomLeftRadiusUnit() == YGUnit.YGU_PERCENT
                };
        Color unset = control ? CONTROL_COLOR : CLEAR;
        colors =
                List.of(
                        Colors.of(style.hasBorderTopColor(), style.getBorderTopColor(), unset),
                        Colors.of(style.hasBorderRightColor(), style.getBorderRightColor(), unset),
                        Colors.of(
                                style.hasBorderBottomColor(), style.getBorderBottomColor(), unset),
                        Colors.of(style.hasBorderLeftColor(), style.getBorderLeftColor(), unset));
        for (int i = 0; i < SIDES; i++) {
            float width = control && !hasWidth(style) ? 1 : Styles.bounded(widths[i]);
            // A hairline stays a pixel wide when React scales an interface down.
            widths[i] = width > 0 ? Math.max(1, Math.round(width * scale)) : 0;
            radii[i] = control && !hasRadius(style) ? CONTROL_RADIUS : Styles.bounded(radii[i]);
        }
    }

    float top() {
        return widths[0];
    }

    float right() {
        return widths[1];
    }

    float bottom() {
        return widths[2];
    }

    float left() {
        return widths[3];
    }

    Rect inside(Rect box) {
        return box.inset(left(), top(), right(), bottom());
    }

    /** Null if no corner is round. */
    @Nullable Mask outline(Rect box) {
        var mask =
                new Mask(
                        box, radius(0, box), radius(1, box), radius(2, box), radius(3, box), false);
        return isRound(mask) ? mask : null;
    }

    /** The rim's inner edge, or null if no corner of that is round. */
    @Nullable Mask innerOutline(Rect box, boolean hole) {
        var mask =
                new Mask(
                        inside(box),
                        inner(0, box),
                        inner(1, box),
                        inner(2, box),
                        inner(3, box),
                        hole);
        return isRound(mask) ? mask : null;
    }

    /** The top and the bottom take the corners, if they have any width. */
    void paint(Rect box, Brush brush) {
        boolean round = innerOutline(box, true) != null;
        float[] depths = new float[SIDES];
        for (int i = 0; i < SIDES; i++) {
            float corners = round ? Math.max(radius(i, box), radius((i + 1) % SIDES, box)) : 0;
            depths[i] = widths[i] > 0 ? Math.max(widths[i], corners) : 0;
        }
        Rect middle = box.inset(0, depths[0], 0, depths[2]).within(box);
        List<Rect> strips =
                List.of(
                        new Rect(box.x(), box.y(), box.width(), depths[0]),
                        new Rect(box.right() - depths[1], middle.y(), depths[1], middle.height()),
                        new Rect(box.x(), middle.bottom(), box.width(), depths[2]),
                        new Rect(box.x(), middle.y(), depths[3], middle.height()));
        var quads = new ArrayList<Quad>();
        for (int i = 0; i < SIDES; i++) {
            if (depths[i] > 0 && colors.get(i).a() > 0) {
                quads.add(new Quad(strips.get(i).within(box), colors.get(i)));
            }
        }
        brush.masked(outline(box)).masked(innerOutline(box, true)).draw(0, 0, quads, Color.WHITE);
    }

    private float radius(int corner, Rect box) {
        float shorter = Math.min(box.width(), box.height());
        float pixels = radii[corner] * (inPercent[corner] ? shorter / 100 : scale);
        return Math.clamp(pixels, 0, shorter / 2);
    }

    private float inner(int corner, Rect box) {
        float rim = Math.max(widths[corner], widths[(corner + SIDES - 1) % SIDES]);
        return Math.max(0, radius(corner, box) - rim);
    }

    private static boolean isRound(Mask mask) {
        return mask.topLeft() + mask.topRight() + mask.bottomRight() + mask.bottomLeft() > 0;
    }

    private static boolean hasWidth(PBUiTransform style) {
        return style.hasBorderTopWidth()
                || style.hasBorderRightWidth()
                || style.hasBorderBottomWidth()
                || style.hasBorderLeftWidth();
    }

    private static boolean hasRadius(PBUiTransform style) {
        return style.hasBorderTopLeftRadius()
                || style.hasBorderTopRightRadius()
                || style.hasBorderBottomRightRadius()
                || style.hasBorderBottomLeftRadius();
    }
}
