package dev.plinth.component.ui;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.yoga.Yoga.YGConfigFree;
import static org.lwjgl.util.yoga.Yoga.YGConfigNew;
import static org.lwjgl.util.yoga.Yoga.YGConfigSetErrata;
import static org.lwjgl.util.yoga.Yoga.YGConfigSetPointScaleFactor;
import static org.lwjgl.util.yoga.Yoga.YGDirectionLTR;
import static org.lwjgl.util.yoga.Yoga.YGEdgeBottom;
import static org.lwjgl.util.yoga.Yoga.YGEdgeLeft;
import static org.lwjgl.util.yoga.Yoga.YGEdgeRight;
import static org.lwjgl.util.yoga.Yoga.YGEdgeTop;
import static org.lwjgl.util.yoga.Yoga.YGErrataAll;
import static org.lwjgl.util.yoga.Yoga.YGMeasureModeUndefined;
import static org.lwjgl.util.yoga.Yoga.YGNodeCalculateLayout;
import static org.lwjgl.util.yoga.Yoga.YGNodeFree;
import static org.lwjgl.util.yoga.Yoga.YGNodeGetHasNewLayout;
import static org.lwjgl.util.yoga.Yoga.YGNodeGetOwner;
import static org.lwjgl.util.yoga.Yoga.YGNodeInsertChild;
import static org.lwjgl.util.yoga.Yoga.YGNodeLayoutGetHeight;
import static org.lwjgl.util.yoga.Yoga.YGNodeLayoutGetLeft;
import static org.lwjgl.util.yoga.Yoga.YGNodeLayoutGetPadding;
import static org.lwjgl.util.yoga.Yoga.YGNodeLayoutGetTop;
import static org.lwjgl.util.yoga.Yoga.YGNodeLayoutGetWidth;
import static org.lwjgl.util.yoga.Yoga.YGNodeMarkDirty;
import static org.lwjgl.util.yoga.Yoga.YGNodeNewWithConfig;
import static org.lwjgl.util.yoga.Yoga.YGNodeRemoveAllChildren;
import static org.lwjgl.util.yoga.Yoga.YGNodeRemoveChild;
import static org.lwjgl.util.yoga.Yoga.YGNodeSetHasNewLayout;
import static org.lwjgl.util.yoga.Yoga.YGNodeSetMeasureFunc;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetBorder;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetFlexGrow;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetFlexShrink;

import decentraland.sdk.components.UiTransform.PBUiTransform;
import decentraland.sdk.components.UiTransform.YGFlexDirection;
import decentraland.sdk.components.UiTransform.YGUnit;
import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Rect;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.yoga.YGMeasureFunc;
import org.lwjgl.util.yoga.YGSize;

/** Keeps Yoga's nodes in step with a tree. Yoga lays out again only what a change can reach. */
final class Layout implements AutoCloseable {
    private final Tree tree;
    private final Styles styles;
    private final float scale;
    private final long config = YGConfigNew();
    private final YGMeasureFunc measurer = YGMeasureFunc.create(this::measure);
    private final Map<Long, Element> byLeaf = new HashMap<>();
    private final Set<Element> relinked = new HashSet<>();
    private @Nullable Lettering lettering;

    Layout(Tree tree, float scale) {
        this.tree = tree;
        this.scale = scale;
        styles = new Styles(scale);
        // Rounding is left to the painter, which knows where an element is on the screen.
        YGConfigSetPointScaleFactor(config, 0);
        // Scenes are made in Unity, whose Yoga has the old behaviour.
        YGConfigSetErrata(config, YGErrataAll);
        restyle(tree.root);
        relinked.add(tree.root);
        for (Element element : tree.elements()) {
            tree.remeasure(element);
            relinked.add(element);
        }
    }

    void update(Size size, @Nullable Lettering current) {
        lettering = current;
        tree.takeRemoved(this::free);
        relinked.addAll(tree.arrange());
        tree.takeRestyled(this::restyle);
        relinked.removeIf(element -> element.node.address == 0);
        // All of them first, since a node that has changed its parent must have left the old one.
        relinked.forEach(element -> YGNodeRemoveAllChildren(element.node.address));
        relinked.forEach(this::link);
        relinked.clear();
        long root = tree.root.node.address;
        YGNodeCalculateLayout(root, (float) size.width(), (float) size.height(), YGDirectionLTR);
        read(tree.root);
    }

    private void restyle(Element element) {
        Node node = element.node;
        PBUiTransform style = element.style();
        PBUiTransform told = node.told;
        if (node.address == 0) {
            node.address = YGNodeNewWithConfig(config);
        }
        if (told == null || element.transform != null) {
            styles.tell(node.address, told, style);
            node.told = style;
        }
        border(element);
        shrink(element);
        if (told != null
                && (told.getOverflowValue() != style.getOverflowValue()
                        || told.getFlexDirectionValue() != style.getFlexDirectionValue())) {
            relinked.add(element);
        }
        leaf(element);
    }

    private void border(Element element) {
        Node node = element.node;
        Border border = Border.of(element.style(), element.isControl(), scale);
        element.border = border;
        if (border != null || node.bordered) {
            node.bordered = border != null;
            YGNodeStyleSetBorder(node.address, YGEdgeLeft, border == null ? 0 : border.left());
            YGNodeStyleSetBorder(node.address, YGEdgeTop, border == null ? 0 : border.top());
            YGNodeStyleSetBorder(node.address, YGEdgeRight, border == null ? 0 : border.right());
            YGNodeStyleSetBorder(node.address, YGEdgeBottom, border == null ? 0 : border.bottom());
        }
    }

    /** What is scrolled keeps its size, or there would be nothing to scroll. Text still wraps. */
    private static void shrink(Element element) {
        PBUiTransform style = element.style();
        Element parent = element.parent;
        float shrink =
                style.hasFlexShrink() ? Math.max(0, Styles.bounded(style.getFlexShrink())) : 1;
        if (parent != null && parent.scroll != null) {
            YGFlexDirection direction = parent.style().getFlexDirection();
            boolean column =
                    direction == YGFlexDirection.YGFD_COLUMN
                            || direction == YGFlexDirection.YGFD_COLUMN_REVERSE;
            shrink = column || style.getWidthUnit() == YGUnit.YGU_POINT ? 0 : shrink;
        }
        if (shrink != element.node.shrink) {
            element.node.shrink = shrink;
            YGNodeStyleSetFlexShrink(element.node.address, shrink);
        }
    }

    private void leaf(Element element) {
        Node node = element.node;
        boolean wanted = element.measured() != null;
        if (node.leaf != 0 && (!wanted || node.control != element.isControl())) {
            byLeaf.remove(node.leaf);
            release(node.leaf);
            node.leaf = 0;
        }
        if (wanted && node.leaf == 0) {
            node.leaf = YGNodeNewWithConfig(config);
            node.control = element.isControl();
            byLeaf.put(node.leaf, element);
            YGNodeSetMeasureFunc(node.leaf, measurer);
            YGNodeStyleSetFlexShrink(node.leaf, 1);
            YGNodeStyleSetFlexGrow(node.leaf, node.control ? 1 : 0);
            YGNodeInsertChild(node.address, node.leaf, 0);
        } else if (wanted && node.remeasure) {
            YGNodeMarkDirty(node.leaf);
        }
        node.remeasure = false;
    }

    private void link(Element element) {
        Node node = element.node;
        int index = 0;
        if (node.leaf != 0) {
            YGNodeInsertChild(node.address, node.leaf, index++);
        }
        for (Element child : element.children) {
            shrink(child);
            YGNodeInsertChild(node.address, child.node.address, index++);
        }
    }

    private void measure(
            long leaf, float width, int widthMode, float height, int heightMode, YGSize result) {
        Content content = requireNonNull(byLeaf.get(leaf)).measured();
        result.set(0, 0);
        if (content != null && lettering != null) {
            boolean open = widthMode == YGMeasureModeUndefined || Float.isNaN(width);
            Rect wanted = content.measure(lettering, open ? Float.POSITIVE_INFINITY : width);
            result.set((float) Math.ceil(wanted.width()), (float) Math.ceil(wanted.height()));
        }
    }

    private void read(Element element) {
        Node node = element.node;
        long address = node.address;
        if (!YGNodeGetHasNewLayout(address)) {
            return;
        }
        YGNodeSetHasNewLayout(address, false);
        node.left = Styles.bounded(YGNodeLayoutGetLeft(address));
        node.top = Styles.bounded(YGNodeLayoutGetTop(address));
        node.width = Styles.bounded(YGNodeLayoutGetWidth(address));
        node.height = Styles.bounded(YGNodeLayoutGetHeight(address));
        PBUiTransform style = element.style();
        node.paddingLeft = padding(address, YGEdgeLeft, style.getPaddingLeft());
        node.paddingTop = padding(address, YGEdgeTop, style.getPaddingTop());
        node.paddingRight = padding(address, YGEdgeRight, style.getPaddingRight());
        node.paddingBottom = padding(address, YGEdgeBottom, style.getPaddingBottom());
        node.content = node.leaf == 0 || element.children.isEmpty() ? null : placeOf(node.leaf);
        for (int i = 0; i < element.children.size(); i++) {
            read(element.children.get(i));
        }
    }

    private static float padding(long address, int edge, float asked) {
        return asked == 0 ? 0 : Styles.bounded(YGNodeLayoutGetPadding(address, edge));
    }

    private static Rect placeOf(long address) {
        return new Rect(
                Math.round(YGNodeLayoutGetLeft(address)),
                Math.round(YGNodeLayoutGetTop(address)),
                Math.round(YGNodeLayoutGetWidth(address)),
                Math.round(YGNodeLayoutGetHeight(address)));
    }

    void free(Element element) {
        Node node = element.node;
        if (node.leaf != 0) {
            byLeaf.remove(node.leaf);
            release(node.leaf);
        }
        if (node.address != 0) {
            release(node.address);
        }
        node.leaf = 0;
        node.address = 0;
        node.told = null;
        node.bordered = false;
        node.shrink = Float.NaN;
    }

    /** Freeing alone would leave the parent believing that its layout still holds. */
    private static void release(long address) {
        long owner = YGNodeGetOwner(address);
        if (owner != 0) {
            YGNodeRemoveChild(owner, address);
        }
        YGNodeFree(address);
    }

    @Override
    public void close() {
        free(tree.root);
        tree.takeRemoved(this::free);
        tree.elements().forEach(this::free);
        // A callback that is not freed pins this bundle's class loader.
        measurer.free();
        YGConfigFree(config);
    }
}
