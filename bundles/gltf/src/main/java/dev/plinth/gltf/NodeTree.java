package dev.plinth.gltf;

import static java.util.Objects.requireNonNull;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import dev.plinth.api.model.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file's nodes, renumbered so that each follows its parent. No walk is recursive. */
final class NodeTree {
    private final List<Node> nodes;
    private final int[] parents;
    private final int[] renumbered;
    private final List<Integer> order = new ArrayList<>();
    private final BitSet shown = new BitSet();

    NodeTree(GlTF gltf) {
        nodes = Checks.list(gltf.getNodes());
        parents = new int[nodes.size()];
        renumbered = new int[nodes.size()];
        Arrays.fill(parents, Model.NONE);
        for (int parent = 0; parent < nodes.size(); parent++) {
            for (Integer child : Checks.list(Checks.at(nodes, parent, "node").getChildren())) {
                Checks.at(nodes, child, "node");
                Checks.require(parents[child] == Model.NONE, "node " + child + " has two parents");
                parents[child] = parent;
            }
        }
        IntStream.range(0, nodes.size())
                .filter(node -> parents[node] == Model.NONE)
                .forEach(order::add);
        boolean hasScenes = !Checks.list(gltf.getScenes()).isEmpty();
        for (Integer root :
                hasScenes
                        ? Checks.list(
                                Checks.at(gltf.getScenes(), Checks.or(gltf.getScene(), 0), "scene")
                                        .getNodes())
                        : order) {
            Checks.at(nodes, root, "node");
            shown.set(root);
        }
        for (int next = 0; next < order.size(); next++) {
            int node = order.get(next);
            renumbered[node] = next;
            if (parents[node] != Model.NONE && shown.get(parents[node])) {
                shown.set(node);
            }
            order.addAll(Checks.list(nodes.get(node).getChildren()));
        }
        Checks.require(order.size() == nodes.size(), "its nodes form a cycle");
    }

    int size() {
        return order.size();
    }

    /** The model's number for one of the file's. */
    int numberOf(@Nullable Integer inFile) {
        Checks.at(nodes, inFile, "node");
        return renumbered[requireNonNull(inFile)];
    }

    Node node(int number) {
        return nodes.get(order.get(number));
    }

    int parent(int number) {
        int parent = parents[order.get(number)];
        return parent == Model.NONE ? Model.NONE : renumbered[parent];
    }

    /** Whether it is in the file's default scene. */
    boolean shown(int number) {
        return shown.get(order.get(number));
    }
}
