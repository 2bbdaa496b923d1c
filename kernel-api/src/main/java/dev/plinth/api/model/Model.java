package dev.plinth.api.model;

import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A tree of nodes, the meshes on them and the clips that move them. Compared by identity. */
public final class Model {
    /** Stands for no parent, or no skin. */
    public static final int NONE = -1;

    private final List<Node> nodes;
    private final List<Part> parts;
    private final List<Skin> skins;
    private final List<Clip> clips;

    /**
     * A place in the tree, at rest.
     *
     * @param parent the index of an earlier node, or {@link #NONE}
     * @param skin the index of the skin that bends its parts in place of its own transform, or
     *     {@link #NONE}
     * @param weights one for each morph target of its parts
     * @param extras what its author noted on it
     */
    public record Node(
            String name,
            int parent,
            Vector3fc position,
            Quaternionfc rotation,
            Vector3fc scale,
            int skin,
            List<Float> weights,
            Map<String, String> extras) {
        /** Copies what could change. */
        public Node {
            position = new Vector3f(position);
            rotation = new Quaternionf(rotation);
            scale = new Vector3f(scale);
            weights = List.copyOf(weights);
            extras = Map.copyOf(extras);
        }
    }

    /** A mesh on the node with that index. Its names are the author's, and may be empty. */
    public record Part(String name, int node, Mesh mesh, Material material, String materialName) {
        /** Makes a part whose material has no name. */
        public Part(String name, int node, Mesh mesh, Material material) {
            this(name, node, mesh, material, "");
        }
    }

    /**
     * A node that vertices follow.
     *
     * @param inverseBind from the mesh to the node's space as it was when the mesh was bound
     */
    public record Joint(int node, Matrix4x3fc inverseBind) {
        /** Copies the matrix. */
        public Joint {
            inverseBind = new Matrix4x3f(inverseBind);
        }
    }

    /** The joints that a mesh's influences name by index. */
    public record Skin(List<Joint> joints) {
        /** Copies the joints. */
        public Skin {
            joints = List.copyOf(joints);
        }
    }

    /** Throws {@link IllegalArgumentException} unless the lists fit together. */
    public Model(List<Node> nodes, List<Part> parts, List<Skin> skins, List<Clip> clips) {
        this.nodes = List.copyOf(nodes);
        this.parts = List.copyOf(parts);
        this.skins = List.copyOf(skins);
        this.clips = List.copyOf(clips);
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            require(node.parent() >= NONE && node.parent() < i, "a node precedes its parent");
            require(node.skin() >= NONE && node.skin() < skins.size(), "a node's skin is missing");
        }
        skins.forEach(skin -> skin.joints().forEach(joint -> node(joint.node())));
        parts.forEach(this::check);
        clips.forEach(clip -> clip.channels().forEach(this::check));
    }

    private void check(Part part) {
        Node node = node(part.node());
        require(part.mesh().targets() <= node.weights().size(), "a morph target has no weight");
        require(
                node.skin() == NONE
                        || part.mesh().joints() <= skins.get(node.skin()).joints().size(),
                "a vertex follows a joint that its skin lacks");
    }

    private void check(ClipChannel channel) {
        int weights = node(channel.node()).weights().size();
        int width =
                switch (channel.property()) {
                    case POSITION, SCALE -> 3;
                    case ROTATION -> 4;
                    case WEIGHTS -> weights;
                };
        require(channel.width() == width, "an animation's values do not fit what it moves");
    }

    private Node node(int index) {
        require(index >= 0 && index < nodes.size(), "a node is missing");
        return nodes.get(index);
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** The tree, with each node after its parent. */
    public List<Node> nodes() {
        return nodes;
    }

    /** The meshes on the nodes. */
    public List<Part> parts() {
        return parts;
    }

    /** The skins that nodes name by index. */
    public List<Skin> skins() {
        return skins;
    }

    /** The animations. */
    public List<Clip> clips() {
        return clips;
    }
}
