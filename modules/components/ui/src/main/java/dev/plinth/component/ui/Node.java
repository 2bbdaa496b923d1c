package dev.plinth.component.ui;

import decentraland.sdk.components.UiTransform.PBUiTransform;
import dev.plinth.api.quad.Rect;
import org.jspecify.annotations.Nullable;

/** An element's counterpart in Yoga, and the place that Yoga last gave it, in pixels. */
final class Node {
    /** Zero until it is first laid out. */
    long address;

    /** A first child that stands for the element's content; zero if that takes no room. */
    long leaf;

    /** What Yoga has been told, so that only differences cross into it. */
    @Nullable PBUiTransform told;

    boolean control;
    boolean bordered;
    float shrink = Float.NaN;

    boolean restyle;
    boolean remeasure;

    /** From the parent's corner. */
    float left;

    float top;
    float width;
    float height;

    float paddingLeft;
    float paddingTop;
    float paddingRight;
    float paddingBottom;

    /** The leaf's place from the element's corner, where it has children beside it. */
    @Nullable Rect content;
}
