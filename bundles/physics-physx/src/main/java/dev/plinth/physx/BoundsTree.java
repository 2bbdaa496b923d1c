package dev.plinth.physx;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A balanced tree of boxes, which finds the few things worth an exact test. It stands in for a
 * PxScene, whose Java binding takes no filter, cannot stop at the nearest hit, and keeps positions
 * as floats.
 */
@SuppressWarnings("ReferenceEquality") // A node is its identity.
final class BoundsTree<T> {
    /** A leaf is this much larger than its item, so that a small move changes no tree. */
    private static final double SLACK = 0.05;

    /** What has moved will likely move again: this lasts a walker for several frames. */
    private static final double MOVING_SLACK = 0.4;

    /** How far siblings' heights may differ. Strict balance would pair boxes that lie far apart. */
    private static final int LEAN = 6;

    private final Bounds scratch = new Bounds();
    private @Nullable Node<T> root;

    /** Hears of the items on a path. */
    interface Visitor<T> {
        /**
         * Returns how far the search is to go from now on.
         *
         * @param entry how far along the path the item's box begins
         * @param reach how far the search still goes
         */
        double visit(T item, double entry, double reach);
    }

    abstract static sealed class Node<T> extends Bounds {
        @Nullable Branch<T> parent;

        /** Those of every leaf below, so that a search for a rare layer ends early. */
        int layers;

        int height;
    }

    static final class Leaf<T> extends Node<T> {
        private final T item;

        Leaf(T item) {
            this.item = item;
        }
    }

    static final class Branch<T> extends Node<T> {
        Node<T> left;
        Node<T> right;

        Branch(Node<T> left, Node<T> right) {
            this.left = left;
            this.right = right;
        }

        void replace(Node<T> child, Node<T> with) {
            if (left == child) {
                left = with;
            } else {
                right = with;
            }
            with.parent = this;
        }

        Node<T> other(Node<T> child) {
            return left == child ? right : left;
        }

        Node<T> taller() {
            return left.height > right.height ? left : right;
        }

        void refit() {
            union(left, right);
            layers = left.layers | right.layers;
            height = 1 + Math.max(left.height, right.height);
        }
    }

    /** Adds a leaf, or moves it. */
    void put(Leaf<T> leaf, Vector3dc centre, Vector3dc half, int layers) {
        scratch.around(centre, half, SLACK / 10);
        boolean fits = holds(leaf) && leaf.layers == layers && leaf.contains(scratch);
        double slack = holds(leaf) ? MOVING_SLACK : SLACK;
        scratch.around(centre, half, slack);
        if (!fits || leaf.area() > 2 * scratch.area()) {
            remove(leaf);
            leaf.around(centre, half, slack);
            leaf.layers = layers;
            insert(leaf);
        }
    }

    void remove(Leaf<T> leaf) {
        Branch<T> parent = leaf.parent;
        if (parent != null) {
            leaf.parent = null;
            substitute(parent, parent.other(leaf));
            repair(parent.parent);
        } else if (root == leaf) {
            root = null;
        }
    }

    /** Visits the items on these layers whose boxes the path meets, roughly nearest first. */
    void search(Bounds.Path path, double reach, int layers, Visitor<T> visitor) {
        if (root != null) {
            descend(root, entry(root, path, layers), path, reach, layers, visitor);
        }
    }

    private double descend(
            Node<T> node,
            double entry,
            Bounds.Path path,
            double reach,
            int layers,
            Visitor<T> visitor) {
        if (entry > reach) {
            return reach;
        }
        return switch (node) {
            case Leaf<T> leaf -> visitor.visit(leaf.item, entry, reach);
            case Branch<T> branch -> {
                double left = entry(branch.left, path, layers);
                double right = entry(branch.right, path, layers);
                Node<T> near = left <= right ? branch.left : branch.right;
                double rest = descend(near, Math.min(left, right), path, reach, layers, visitor);
                yield descend(
                        branch.other(near), Math.max(left, right), path, rest, layers, visitor);
            }
        };
    }

    private static double entry(Node<?> node, Bounds.Path path, int layers) {
        return (node.layers & layers) == 0 ? Double.POSITIVE_INFINITY : node.entry(path);
    }

    private boolean holds(Leaf<T> leaf) {
        return leaf.parent != null || root == leaf;
    }

    private void insert(Leaf<T> leaf) {
        if (root == null) {
            root = leaf;
            return;
        }
        Node<T> sibling = root;
        while (sibling instanceof Branch<T> branch) {
            sibling =
                    cost(branch.left, leaf) <= cost(branch.right, leaf)
                            ? branch.left
                            : branch.right;
        }
        var pair = new Branch<>(sibling, leaf);
        substitute(sibling, pair);
        sibling.parent = pair;
        leaf.parent = pair;
        repair(pair);
    }

    /** The least area that the tree gains if the leaf goes below this node. */
    private double cost(Node<T> node, Leaf<T> leaf) {
        double joined = scratch.union(node, leaf).area();
        return node instanceof Leaf ? joined : joined - node.area() + leaf.area();
    }

    private void substitute(Node<T> node, Node<T> with) {
        if (node.parent == null) {
            root = with;
            with.parent = null;
        } else {
            node.parent.replace(node, with);
        }
    }

    private void repair(@Nullable Branch<T> from) {
        for (Branch<T> branch = from; branch != null; branch = branch.parent) {
            if (Math.abs(branch.left.height - branch.right.height) > LEAN
                    && branch.taller() instanceof Branch<T> tall) {
                raise(branch, tall, tall.taller());
            } else {
                tighten(branch, branch.left);
                tighten(branch, branch.right);
            }
            branch.refit();
        }
    }

    /** Raises a grandchild if that makes the child's box smaller and keeps the tree balanced. */
    private void tighten(Branch<T> branch, Node<T> node) {
        if (node instanceof Branch<T> child) {
            Node<T> lowered = branch.other(child);
            double withLeft = scratch.union(lowered, child.left).area();
            double withRight = scratch.union(lowered, child.right).area();
            Node<T> kept = withLeft <= withRight ? child.left : child.right;
            Node<T> raised = child.other(kept);
            int height = 1 + Math.max(kept.height, lowered.height);
            if (Math.min(withLeft, withRight) < child.area()
                    && Math.abs(kept.height - lowered.height) <= LEAN
                    && Math.abs(height - raised.height) <= LEAN) {
                raise(branch, child, raised);
            }
        }
    }

    /** Exchanges a grandchild for its parent's sibling. */
    private void raise(Branch<T> branch, Branch<T> child, Node<T> grandchild) {
        Node<T> lowered = branch.other(child);
        branch.replace(lowered, grandchild);
        child.replace(grandchild, lowered);
        child.refit();
    }
}
