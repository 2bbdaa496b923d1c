package dev.plinth.component.ui;

import static org.lwjgl.util.yoga.Yoga.YGAlignAuto;
import static org.lwjgl.util.yoga.Yoga.YGAlignSpaceAround;
import static org.lwjgl.util.yoga.Yoga.YGAlignStretch;
import static org.lwjgl.util.yoga.Yoga.YGDisplayFlex;
import static org.lwjgl.util.yoga.Yoga.YGDisplayNone;
import static org.lwjgl.util.yoga.Yoga.YGEdgeBottom;
import static org.lwjgl.util.yoga.Yoga.YGEdgeLeft;
import static org.lwjgl.util.yoga.Yoga.YGEdgeRight;
import static org.lwjgl.util.yoga.Yoga.YGEdgeTop;
import static org.lwjgl.util.yoga.Yoga.YGFlexDirectionColumn;
import static org.lwjgl.util.yoga.Yoga.YGFlexDirectionColumnReverse;
import static org.lwjgl.util.yoga.Yoga.YGFlexDirectionRow;
import static org.lwjgl.util.yoga.Yoga.YGFlexDirectionRowReverse;
import static org.lwjgl.util.yoga.Yoga.YGJustifyFlexStart;
import static org.lwjgl.util.yoga.Yoga.YGJustifySpaceEvenly;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetAlignContent;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetAlignItems;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetAlignSelf;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetDisplay;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetFlexBasis;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetFlexBasisPercent;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetFlexDirection;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetFlexGrow;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetFlexWrap;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetHeight;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetHeightPercent;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetJustifyContent;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetMarginAuto;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetMaxHeight;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetMaxHeightPercent;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetMaxWidth;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetMaxWidthPercent;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetMinHeight;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetMinHeightPercent;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetMinWidth;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetMinWidthPercent;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetOverflow;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetPositionType;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetWidth;
import static org.lwjgl.util.yoga.Yoga.YGNodeStyleSetWidthPercent;
import static org.lwjgl.util.yoga.Yoga.YGOverflowScroll;
import static org.lwjgl.util.yoga.Yoga.YGOverflowVisible;
import static org.lwjgl.util.yoga.Yoga.YGPositionTypeAbsolute;
import static org.lwjgl.util.yoga.Yoga.YGPositionTypeRelative;
import static org.lwjgl.util.yoga.Yoga.YGWrapNoWrap;
import static org.lwjgl.util.yoga.Yoga.YGWrapReverse;

import decentraland.sdk.components.UiTransform.PBUiTransform;
import decentraland.sdk.components.UiTransform.YGDisplay;
import decentraland.sdk.components.UiTransform.YGOverflow;
import decentraland.sdk.components.UiTransform.YGPositionType;
import decentraland.sdk.components.UiTransform.YGUnit;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.yoga.Yoga;

/** Tells Yoga the differences between two UiTransforms. */
final class Styles {
    /** Far past any screen, and small enough that sums of such lengths stay finite. */
    private static final float LONGEST = 1e6f;

    private final float scale;

    @FunctionalInterface
    private interface Setter {
        void set(long node, int edge, float value);
    }

    /** The three ways to set one length, of which Yoga lacks the last for some. */
    private record Length(Setter points, Setter percent, @Nullable Setter auto) {}

    private static final Length WIDTH =
            new Length(
                    (node, _, value) -> YGNodeStyleSetWidth(node, value),
                    (node, _, value) -> YGNodeStyleSetWidthPercent(node, value),
                    null);
    private static final Length HEIGHT =
            new Length(
                    (node, _, value) -> YGNodeStyleSetHeight(node, value),
                    (node, _, value) -> YGNodeStyleSetHeightPercent(node, value),
                    null);
    private static final Length MIN_WIDTH =
            new Length(
                    (node, _, value) -> YGNodeStyleSetMinWidth(node, value),
                    (node, _, value) -> YGNodeStyleSetMinWidthPercent(node, value),
                    null);
    private static final Length MIN_HEIGHT =
            new Length(
                    (node, _, value) -> YGNodeStyleSetMinHeight(node, value),
                    (node, _, value) -> YGNodeStyleSetMinHeightPercent(node, value),
                    null);
    private static final Length MAX_WIDTH =
            new Length(
                    (node, _, value) -> YGNodeStyleSetMaxWidth(node, value),
                    (node, _, value) -> YGNodeStyleSetMaxWidthPercent(node, value),
                    null);
    private static final Length MAX_HEIGHT =
            new Length(
                    (node, _, value) -> YGNodeStyleSetMaxHeight(node, value),
                    (node, _, value) -> YGNodeStyleSetMaxHeightPercent(node, value),
                    null);
    private static final Length BASIS =
            new Length(
                    (node, _, value) -> YGNodeStyleSetFlexBasis(node, value),
                    (node, _, value) -> YGNodeStyleSetFlexBasisPercent(node, value),
                    null);
    private static final Length POSITION =
            new Length(Yoga::YGNodeStyleSetPosition, Yoga::YGNodeStyleSetPositionPercent, null);
    private static final Length PADDING =
            new Length(Yoga::YGNodeStyleSetPadding, Yoga::YGNodeStyleSetPaddingPercent, null);
    private static final Length MARGIN =
            new Length(
                    Yoga::YGNodeStyleSetMargin,
                    Yoga::YGNodeStyleSetMarginPercent,
                    (node, edge, _) -> YGNodeStyleSetMarginAuto(node, edge));

    Styles(float scale) {
        this.scale = scale;
    }

    static float bounded(float value) {
        return Float.isNaN(value) ? 0 : Math.clamp(value, -LONGEST, LONGEST);
    }

    void tell(long node, @Nullable PBUiTransform told, PBUiTransform now) {
        // A new node has every length unset, as an empty message has.
        PBUiTransform was = told == null ? PBUiTransform.getDefaultInstance() : told;
        if (told == null || !flowsAlike(told, now)) {
            flow(node, now);
        }
        length(
                node,
                WIDTH,
                0,
                pack(was.getWidthUnitValue(), was.getWidth()),
                pack(now.getWidthUnitValue(), now.getWidth()));
        length(
                node,
                HEIGHT,
                0,
                pack(was.getHeightUnitValue(), was.getHeight()),
                pack(now.getHeightUnitValue(), now.getHeight()));
        length(
                node,
                MIN_WIDTH,
                0,
                pack(was.getMinWidthUnitValue(), was.getMinWidth()),
                pack(now.getMinWidthUnitValue(), now.getMinWidth()));
        length(
                node,
                MIN_HEIGHT,
                0,
                pack(was.getMinHeightUnitValue(), was.getMinHeight()),
                pack(now.getMinHeightUnitValue(), now.getMinHeight()));
        length(
                node,
                MAX_WIDTH,
                0,
                pack(was.getMaxWidthUnitValue(), was.getMaxWidth()),
                pack(now.getMaxWidthUnitValue(), now.getMaxWidth()));
        length(
                node,
                MAX_HEIGHT,
                0,
                pack(was.getMaxHeightUnitValue(), was.getMaxHeight()),
                pack(now.getMaxHeightUnitValue(), now.getMaxHeight()));
        length(
                node,
                BASIS,
                0,
                pack(was.getFlexBasisUnitValue(), was.getFlexBasis()),
                pack(now.getFlexBasisUnitValue(), now.getFlexBasis()));
        length(
                node,
                POSITION,
                YGEdgeLeft,
                pack(was.getPositionLeftUnitValue(), was.getPositionLeft()),
                pack(now.getPositionLeftUnitValue(), now.getPositionLeft()));
        length(
                node,
                POSITION,
                YGEdgeTop,
                pack(was.getPositionTopUnitValue(), was.getPositionTop()),
                pack(now.getPositionTopUnitValue(), now.getPositionTop()));
        length(
                node,
                POSITION,
                YGEdgeRight,
                pack(was.getPositionRightUnitValue(), was.getPositionRight()),
                pack(now.getPositionRightUnitValue(), now.getPositionRight()));
        length(
                node,
                POSITION,
                YGEdgeBottom,
                pack(was.getPositionBottomUnitValue(), was.getPositionBottom()),
                pack(now.getPositionBottomUnitValue(), now.getPositionBottom()));
        length(
                node,
                MARGIN,
                YGEdgeLeft,
                pack(was.getMarginLeftUnitValue(), was.getMarginLeft()),
                pack(now.getMarginLeftUnitValue(), now.getMarginLeft()));
        length(
                node,
                MARGIN,
                YGEdgeTop,
                pack(was.getMarginTopUnitValue(), was.getMarginTop()),
                pack(now.getMarginTopUnitValue(), now.getMarginTop()));
        length(
                node,
                MARGIN,
                YGEdgeRight,
                pack(was.getMarginRightUnitValue(), was.getMarginRight()),
                pack(now.getMarginRightUnitValue(), now.getMarginRight()));
        length(
                node,
                MARGIN,
                YGEdgeBottom,
                pack(was.getMarginBottomUnitValue(), was.getMarginBottom()),
                pack(now.getMarginBottomUnitValue(), now.getMarginBottom()));
        length(
                node,
                PADDING,
                YGEdgeLeft,
                pack(was.getPaddingLeftUnitValue(), was.getPaddingLeft()),
                pack(now.getPaddingLeftUnitValue(), now.getPaddingLeft()));
        length(
                node,
                PADDING,
                YGEdgeTop,
                pack(was.getPaddingTopUnitValue(), was.getPaddingTop()),
                pack(now.getPaddingTopUnitValue(), now.getPaddingTop()));
        length(
                node,
                PADDING,
                YGEdgeRight,
                pack(was.getPaddingRightUnitValue(), was.getPaddingRight()),
                pack(now.getPaddingRightUnitValue(), now.getPaddingRight()));
        length(
                node,
                PADDING,
                YGEdgeBottom,
                pack(was.getPaddingBottomUnitValue(), was.getPaddingBottom()),
                pack(now.getPaddingBottomUnitValue(), now.getPaddingBottom()));
    }

    private static boolean flowsAlike(PBUiTransform one, PBUiTransform other) {
        return one.getDisplayValue() == other.getDisplayValue()
                && one.getOverflowValue() == other.getOverflowValue()
                && one.getPositionTypeValue() == other.getPositionTypeValue()
                && one.getFlexDirectionValue() == other.getFlexDirectionValue()
                && one.getJustifyContentValue() == other.getJustifyContentValue()
                && one.getFlexWrapValue() == other.getFlexWrapValue()
                && one.getFlexGrow() == other.getFlexGrow()
                && one.getAlignSelfValue() == other.getAlignSelfValue()
                && alignItems(one) == alignItems(other)
                && alignContent(one) == alignContent(other);
    }

    /** Yoga ends the process over a value that it does not know, so each is checked. */
    private static void flow(long node, PBUiTransform style) {
        YGNodeStyleSetDisplay(
                node, style.getDisplay() == YGDisplay.YGD_NONE ? YGDisplayNone : YGDisplayFlex);
        YGNodeStyleSetOverflow(
                node,
                style.getOverflow() == YGOverflow.YGO_SCROLL
                        ? YGOverflowScroll
                        : YGOverflowVisible);
        YGNodeStyleSetPositionType(
                node,
                style.getPositionType() == YGPositionType.YGPT_ABSOLUTE
                        ? YGPositionTypeAbsolute
                        : YGPositionTypeRelative);
        YGNodeStyleSetFlexDirection(
                node,
                switch (style.getFlexDirection()) {
                    case YGFD_COLUMN -> YGFlexDirectionColumn;
                    case YGFD_COLUMN_REVERSE -> YGFlexDirectionColumnReverse;
                    case YGFD_ROW_REVERSE -> YGFlexDirectionRowReverse;
                    case YGFD_ROW, UNRECOGNIZED -> YGFlexDirectionRow;
                });
        // The protocol numbers the values of the other three kinds as Yoga does.
        YGNodeStyleSetJustifyContent(
                node,
                known(style.getJustifyContentValue(), YGJustifySpaceEvenly, YGJustifyFlexStart));
        YGNodeStyleSetFlexWrap(node, known(style.getFlexWrapValue(), YGWrapReverse, YGWrapNoWrap));
        YGNodeStyleSetAlignSelf(
                node, known(style.getAlignSelfValue(), YGAlignSpaceAround, YGAlignAuto));
        YGNodeStyleSetAlignItems(node, alignItems(style));
        YGNodeStyleSetAlignContent(node, alignContent(style));
        YGNodeStyleSetFlexGrow(node, Math.max(0, bounded(style.getFlexGrow())));
    }

    private static int alignItems(PBUiTransform style) {
        return known(
                style.hasAlignItems() ? style.getAlignItemsValue() : -1,
                YGAlignSpaceAround,
                YGAlignStretch);
    }

    private static int alignContent(PBUiTransform style) {
        return known(
                style.hasAlignContent() ? style.getAlignContentValue() : -1,
                YGAlignSpaceAround,
                YGAlignStretch);
    }

    private static int known(int value, int last, int otherwise) {
        return value >= 0 && value <= last ? value : otherwise;
    }

    private static long pack(int unit, float value) {
        return ((long) unit << Integer.SIZE)
                | Integer.toUnsignedLong(Float.floatToRawIntBits(value));
    }

    private void length(long node, Length length, int edge, long was, long now) {
        if (was == now) {
            return;
        }
        int unit = (int) (now >> Integer.SIZE);
        float value = Float.intBitsToFloat((int) now);
        if (unit == YGUnit.YGU_POINT_VALUE) {
            length.points().set(node, edge, bounded(value) * scale);
        } else if (unit == YGUnit.YGU_PERCENT_VALUE) {
            length.percent().set(node, edge, bounded(value));
        } else if (unit == YGUnit.YGU_AUTO_VALUE && length.auto() != null) {
            length.auto().set(node, edge, 0);
        } else {
            length.points().set(node, edge, Float.NaN);
        }
    }
}
