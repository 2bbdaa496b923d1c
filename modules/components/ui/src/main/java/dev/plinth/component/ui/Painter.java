package dev.plinth.component.ui;

import decentraland.sdk.components.UiTransform.PBUiTransform;
import decentraland.sdk.components.UiTransform.YGDisplay;
import decentraland.sdk.components.UiTransform.YGOverflow;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a tree that has been laid out into sheets, and notes where the pointer finds what. */
final class Painter {
    final List<Sheet> sheets;

    /** The elements in sight that take the pointer, the lowest first. */
    final List<Element> targets = new ArrayList<>();

    /** The backgrounds that must be painted again if their image changes its size. */
    final List<Background> following = new ArrayList<>();

    private final @Nullable Lettering lettering;
    private final float scale;

    Painter(@Nullable Lettering lettering, float scale, int expectedSheets) {
        this.lettering = lettering;
        this.scale = scale;
        sheets = new ArrayList<>(expectedSheets);
    }

    /** Takes the parent's corner, which is not rounded, so that neighbours leave no gap. */
    void paint(Element element, float parentX, float parentY, Brush outer) {
        PBUiTransform style = element.style();
        if (style.getDisplayValue() == YGDisplay.YGD_NONE_VALUE) {
            return;
        }
        Node node = element.node;
        float x = parentX + node.left;
        float y = parentY + node.top;
        float left = (float) Math.rint(x + 0.01f);
        float top = (float) Math.rint(y + 0.01f);
        var box = new Rect(left, top, extent(x + node.width, left), extent(y + node.height, top));
        element.box = box;
        Brush brush =
                style.hasOpacity()
                        ? outer.faded(Math.clamp(Styles.bounded(style.getOpacity()), 0, 1))
                        : outer;
        boolean inSight = overlap(box, brush.inSight());
        if (inSight) {
            paintBox(element, box, brush);
        }
        boolean clips =
                element.isControl() || style.getOverflowValue() != YGOverflow.YGO_VISIBLE_VALUE;
        if (clips && !inSight) {
            return;
        }
        Border border = element.border;
        Rect inside = border == null ? box : border.inside(box);
        if (clips) {
            brush =
                    brush.within(inside)
                            .masked(border == null ? null : border.innerOutline(box, false));
        }
        Scroll scroll = element.scroll;
        if (scroll != null) {
            scroll.fit(
                    inside, extentOfChildren(element, inside.x() - left, inside.y() - top), scale);
            x -= Math.round(scroll.across.offset);
            y -= Math.round(scroll.down.offset);
        }
        paintContent(element, inside, brush);
        List<Element> stack = element.stack();
        for (int i = 0; i < stack.size(); i++) {
            paint(stack.get(i), x, y, brush);
        }
        if (scroll != null) {
            scroll.paint(brush);
        }
    }

    private void paintBox(Element element, Rect box, Brush brush) {
        if (element.takesPointer()) {
            element.visible = box.within(brush.inSight());
            targets.add(element);
        }
        Border border = element.border;
        Brush rounded = border == null ? brush : brush.masked(border.outline(box));
        Background background = element.background;
        if (background != null) {
            background.paint(box, scale, rounded);
            if (background.followsImage()) {
                following.add(background);
            }
        } else if (element.isControl()) {
            rounded.fill(box, Color.WHITE, Fill.SOLID);
        }
        if (border != null) {
            border.paint(box, brush);
        }
    }

    private void paintContent(Element element, Rect inside, Brush brush) {
        if (lettering == null || (element.label == null && !element.isControl())) {
            return;
        }
        Node node = element.node;
        Rect area = inside;
        if (node.leaf != 0 && node.content != null) {
            area = node.content.placed(element.box.x(), element.box.y(), 1);
        } else if (node.leaf != 0) {
            area =
                    inside.inset(
                            (int) node.paddingLeft,
                            (int) node.paddingTop,
                            (int) node.paddingRight,
                            (int) node.paddingBottom);
        }
        if (element.label != null && mayShow(area, brush.inSight())) {
            element.label.paint(lettering, area, brush);
        }
        if (element.field != null) {
            element.field.paint(lettering, area, brush);
        }
        if (element.dropdown != null) {
            element.dropdown.paint(lettering, area, brush);
        }
    }

    /** Text may overflow its box, but a long list need not set what is screens away. */
    private static boolean mayShow(Rect area, Rect sight) {
        return overlap(
                area,
                sight.inset(-sight.width(), -sight.height(), -sight.width(), -sight.height()));
    }

    private static Rect extentOfChildren(Element element, float borderLeft, float borderTop) {
        float left = borderLeft;
        float top = borderTop;
        float right = left;
        float bottom = top;
        for (Element child : element.children) {
            Node node = child.node;
            left = Math.min(left, node.left);
            top = Math.min(top, node.top);
            right = Math.max(right, node.left + node.width + element.node.paddingRight);
            bottom = Math.max(bottom, node.top + node.height + element.node.paddingBottom);
        }
        return new Rect(left - borderLeft, top - borderTop, right - left, bottom - top);
    }

    /** The nudge rounds every half up, whatever error its sum has gathered. */
    private static float extent(float end, float start) {
        return Math.max(0, (float) Math.rint(end + 0.01f) - start);
    }

    private static boolean overlap(Rect one, Rect other) {
        return one.x() <= other.right()
                && other.x() <= one.right()
                && one.y() <= other.bottom()
                && other.y() <= one.bottom();
    }
}
