package dev.plinth.kernel.ecs;

import com.artemis.Component;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/** An entity's place in the hierarchy, and what follows from it. Every Artemis entity has one. */
public final class Node extends Component {
    int sdkId;
    int artemisId;

    /** The parent that was asked for, even if that makes a cycle; null for the root. */
    @Nullable Node parent;

    @Nullable Node firstChild;
    @Nullable Node nextSibling;
    @Nullable Node previousSibling;
    boolean inCycle;

    /** Held here too, since each move of each entity asks for it. */
    @Nullable Solid solid;

    /** The last walk that passed here while looking for cycles. */
    long walk;

    /** Whether the fields below are out of date. If so, those of all descendants are too. */
    boolean stale;

    final Matrix4x3f matrix = new Matrix4x3f();
    final Quaternionf rotation = new Quaternionf();
    boolean visible = true;
    boolean childrenVisible = true;

    /** Members of a cycle stand at the root (ADR-153), so a walk up these links always ends. */
    @Nullable Node effectiveParent() {
        return inCycle ? null : parent;
    }

    void moveUnder(@Nullable Node newParent) {
        if (previousSibling != null) {
            previousSibling.nextSibling = nextSibling;
        } else if (parent != null) {
            parent.firstChild = nextSibling;
        }
        if (nextSibling != null) {
            nextSibling.previousSibling = previousSibling;
        }
        parent = newParent;
        previousSibling = null;
        nextSibling = newParent == null ? null : newParent.firstChild;
        if (nextSibling != null) {
            nextSibling.previousSibling = this;
        }
        if (newParent != null) {
            newParent.firstChild = this;
        }
    }
}
