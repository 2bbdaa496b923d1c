package dev.plinth.component.ui;

import decentraland.sdk.components.UiTransform.PBUiTransform;
import decentraland.sdk.components.UiTransform.PointerFilterMode;
import decentraland.sdk.components.UiTransform.YGUnit;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.quad.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a scene has put on one entity of its interface, and where that was last laid out. */
final class Element {
    final int entity;

    @Nullable PBUiTransform transform;
    @Nullable Background background;
    @Nullable Label label;
    @Nullable Field field;
    @Nullable Dropdown dropdown;
    List<InputAction> actions = List.of();

    /** Whether it has PointerEvents. */
    boolean listens;

    /** Null while it is not on the canvas. */
    @Nullable Element parent;

    /** In the order of layout. */
    List<Element> children = List.of();

    /** In the order of drawing, or null if that has to be worked out anew. */
    @Nullable List<Element> stack;

    @Nullable Scroll scroll;
    @Nullable Border border;
    final Node node = new Node();

    /** In pixels of the picture, as last painted. */
    Rect box = Rect.UNIT;

    /** The part of that box which its ancestors leave in sight. */
    Rect visible = Rect.UNIT;

    Element(int entity) {
        this.entity = entity;
    }

    PBUiTransform style() {
        return transform == null ? PBUiTransform.getDefaultInstance() : transform;
    }

    /** A field or a dropdown, which look like one unless the scene says otherwise. */
    boolean isControl() {
        return field != null || dropdown != null;
    }

    /** What gives it a size of its own. A label does so only where a length is left open. */
    @Nullable Content measured() {
        if (isControl()) {
            return field != null ? field : dropdown;
        }
        PBUiTransform style = style();
        int width = style.getWidthUnitValue();
        int height = style.getHeightUnitValue();
        boolean open =
                width == YGUnit.YGU_AUTO_VALUE
                        || height == YGUnit.YGU_AUTO_VALUE
                        || (width == YGUnit.YGU_UNDEFINED_VALUE && height == width);
        return open ? label : null;
    }

    boolean takesPointer() {
        return listens
                || !actions.isEmpty()
                || scroll != null
                || isControl()
                || style().getPointerFilterValue() == PointerFilterMode.PFM_BLOCK_VALUE;
    }

    boolean isBare() {
        return transform == null
                && background == null
                && label == null
                && !isControl()
                && actions.isEmpty();
    }

    List<Element> stack() {
        if (stack == null) {
            stack =
                    children.stream()
                            .sorted(Comparator.comparingInt(child -> child.style().getZIndex()))
                            .toList();
        }
        return stack;
    }

    /** Itself and its ancestors, the nearest first. */
    List<Element> lineage() {
        var lineage = new ArrayList<Element>();
        for (Element element = this; element != null; element = element.parent) {
            lineage.add(element);
        }
        return lineage;
    }
}
