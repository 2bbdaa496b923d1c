package dev.plinth.kernel.ecs;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/**
 * Works out scene-space transforms and visibility, for the nodes that changed and no others. No
 * walk is recursive, since a scene may chain all of its entities.
 */
@SuppressWarnings("ReferenceEquality") // A node is its identity.
final class HierarchySystem extends BaseSystem {
    private static final Placement IDENTITY = new Placement();

    /** The Artemis ids of the entities that may look otherwise than a renderer last heard. */
    final BitSet changed = new BitSet();

    private final List<Node> stale = new ArrayList<>();
    private final List<Node> reparented = new ArrayList<>();
    private final List<Node> stack = new ArrayList<>();
    private final Quaternionf localRotation = new Quaternionf();
    private long walks;

    @SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
    private ComponentMapper<Placement> placements;

    @SuppressWarnings("NullAway.Init")
    private ComponentMapper<RotationOverride> overrides;

    @SuppressWarnings("NullAway.Init")
    private ComponentMapper<PositionOverride> pins;

    @SuppressWarnings("NullAway.Init")
    private ComponentMapper<VisibilityRule> rules;

    @Override
    protected void processSystem() {
        for (int i = 0; i < stale.size(); i++) {
            resolve(stale.get(i));
        }
        stale.clear();
        markCycles();
    }

    void invalidate(Node top) {
        if (top.stale) {
            return;
        }
        int next = stale.size();
        top.stale = true;
        stale.add(top);
        for (; next < stale.size(); next++) {
            Solid solid = stale.get(next).solid;
            if (solid != null) {
                solid.moved();
            }
            for (Node child = stale.get(next).firstChild;
                    child != null;
                    child = child.nextSibling) {
                if (!child.stale) {
                    child.stale = true;
                    stale.add(child);
                }
            }
        }
    }

    void reparent(Node node, @Nullable Node parent) {
        for (Node member = node; member != null && member.inCycle; member = member.parent) {
            member.inCycle = false;
            invalidate(member);
        }
        node.moveUnder(parent);
        invalidate(node);
        if (parent != null) {
            reparented.add(node);
        }
    }

    /** Brings one node up to date, and the ancestors that it depends on. */
    Node resolve(Node node) {
        if (node.stale) {
            markCycles();
            for (Node above = node; above != null && above.stale; above = above.effectiveParent()) {
                stack.add(above);
            }
            while (!stack.isEmpty()) {
                compute(stack.removeLast());
            }
        }
        return node;
    }

    /** Visits each node at most once, however many links have changed. */
    private void markCycles() {
        long firstWalk = walks + 1;
        while (!reparented.isEmpty()) {
            long walk = ++walks;
            Node node = reparented.removeLast();
            while (node != null && !node.inCycle && node.walk < firstWalk) {
                node.walk = walk;
                node = node.parent;
            }
            for (; node != null && node.walk == walk && !node.inCycle; node = node.parent) {
                node.inCycle = true;
            }
        }
    }

    private void compute(Node node) {
        Node parent = node.effectiveParent();
        Placement placement = placements.getSafe(node.artemisId, IDENTITY);
        Quaternionf turn = placement.rotation;
        if (overrides.has(node.artemisId)) {
            turn = overrides.get(node.artemisId).rotation;
            if (parent != null) {
                turn = parent.rotation.conjugate(localRotation).mul(turn);
            }
        }
        node.matrix.translationRotateScale(placement.position, turn, placement.scale);
        node.rotation.set(turn);
        boolean inherited = true;
        if (parent != null) {
            parent.matrix.mul(node.matrix, node.matrix);
            node.rotation.premul(parent.rotation).normalize();
            inherited = parent.childrenVisible;
        }
        if (pins.has(node.artemisId)) {
            node.matrix.setTranslation(pins.get(node.artemisId).position);
        }
        if (!node.matrix.isFinite()) {
            // Finite parts can still overflow when they are multiplied.
            node.matrix.zero();
        }
        VisibilityRule rule = rules.has(node.artemisId) ? rules.get(node.artemisId) : null;
        node.visible = rule == null ? inherited : rule.visible;
        node.childrenVisible = (rule != null && rule.propagates) ? rule.visible : inherited;
        node.stale = false;
        changed.set(node.artemisId);
    }
}
