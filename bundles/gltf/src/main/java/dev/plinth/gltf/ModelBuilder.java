package dev.plinth.gltf;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import dev.plinth.api.model.Model;
import dev.plinth.api.render.Mesh;
import dev.plinth.gltf.Accessors.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Puts a model together from a file's default scene, mirrored in X for scene space. */
final class ModelBuilder {
    /** A generous size for a node, a part, a joint or a channel, with what posing it takes. */
    static final int OBJECT_BYTES = 1024;

    private static final Matrix4x3fc MIRROR = new Matrix4x3f().scaling(-1, 1, 1);
    private static final float[] IDENTITY = new Matrix4f().get(new float[16]);

    private final Document document;
    private final NodeTree tree;
    private final Materials materials;
    private final Map<MeshPrimitive, Optional<Mesh>> meshes = new HashMap<>();

    ModelBuilder(Document document) {
        this.document = document;
        document.spend((long) OBJECT_BYTES * Checks.list(document.gltf.getNodes()).size());
        tree = new NodeTree(document.gltf);
        materials = new Materials(document);
    }

    Model build() {
        var nodes = new ArrayList<Model.Node>();
        var parts = new ArrayList<Model.Part>();
        for (int number = 0; number < tree.size(); number++) {
            nodes.add(node(number));
            if (tree.shown(number) && tree.node(number).getMesh() != null) {
                addParts(number, parts);
            }
        }
        return new Model(
                nodes,
                parts,
                Checks.list(document.gltf.getSkins()).stream().map(this::skin).toList(),
                new Clips(document, tree, nodes).read());
    }

    private Model.Node node(int number) {
        Node node = tree.node(number);
        float[] at = Checks.vector(node.getTranslation(), "a node's translation", 0, 0, 0);
        float[] turn = Checks.vector(node.getRotation(), "a node's rotation", 0, 0, 0, 1);
        var position = new Vector3f(0 - at[0], at[1], at[2]);
        var rotation = new Quaternionf(turn[0], 0 - turn[1], 0 - turn[2], turn[3]);
        var scale = new Vector3f(Checks.vector(node.getScale(), "a node's scale", 1, 1, 1));
        if (node.getMatrix() != null) {
            Matrix4x3f matrix =
                    mirrored(Checks.vector(node.getMatrix(), "a node's matrix", IDENTITY), 0);
            matrix.getTranslation(position);
            matrix.getScale(scale).mul(matrix.determinant() < 0 ? -1 : 1, 1, 1);
            matrix.scale(1 / scale.x, 1 / scale.y, 1 / scale.z).getNormalizedRotation(rotation);
        }
        if (!rotation.normalize().isFinite()) {
            rotation.identity();
        }
        return new Model.Node(
                Checks.or(node.getName(), ""),
                tree.parent(number),
                position,
                rotation,
                scale,
                Checks.or(node.getSkin(), Model.NONE),
                weights(node),
                extras(node));
    }

    private static Matrix4x3f mirrored(float[] values, int start) {
        Matrix4x3f matrix = new Matrix4f().set(values, start).get4x3(new Matrix4x3f());
        return MIRROR.mul(matrix, matrix).mul(MIRROR);
    }

    private List<Float> weights(Node node) {
        if (node.getMesh() == null) {
            return List.of();
        }
        var mesh = Checks.at(document.gltf.getMeshes(), node.getMesh(), "mesh");
        List<MeshPrimitive> primitives = Checks.list(mesh.getPrimitives());
        int targets =
                primitives.stream()
                        .mapToInt(primitive -> Checks.list(primitive.getTargets()).size())
                        .max()
                        .orElse(0);
        document.spend((long) OBJECT_BYTES * (primitives.size() + targets));
        List<Float> given = Checks.or(node.getWeights(), Checks.list(mesh.getWeights()));
        return IntStream.range(0, targets)
                .mapToObj(i -> i < given.size() && Float.isFinite(given.get(i)) ? given.get(i) : 0f)
                .toList();
    }

    private static Map<String, String> extras(Node node) {
        var extras = new HashMap<String, String>();
        if (node.getExtras() instanceof Map<?, ?> given) {
            given.forEach(
                    (key, value) -> {
                        if (value instanceof String
                                || value instanceof Number
                                || value instanceof Boolean) {
                            extras.put(key.toString(), value.toString());
                        }
                    });
        }
        return extras;
    }

    /**
     * Parts are named as the Unity explorer names them, since scenes address them by those names.
     */
    private void addParts(int number, List<Model.Part> parts) {
        Node node = tree.node(number);
        var mesh = Checks.at(document.gltf.getMeshes(), node.getMesh(), "mesh");
        List<MeshPrimitive> primitives = Checks.list(mesh.getPrimitives());
        String meshName = Checks.or(mesh.getName(), "Primitive");
        for (int i = 0; i < primitives.size(); i++) {
            document.spend(meshName.length());
            Materials.Look look = materials.of(primitives.get(i).getMaterial());
            String name = i == 0 ? Checks.or(node.getName(), "") : meshName + "_" + i;
            meshes.computeIfAbsent(
                            primitives.get(i),
                            primitive ->
                                    new PrimitiveReader(document, primitive).read(look.mapping()))
                    .ifPresent(
                            triangles ->
                                    parts.add(
                                            new Model.Part(
                                                    name,
                                                    number,
                                                    triangles,
                                                    look.material(),
                                                    look.name())));
        }
    }

    private Model.Skin skin(Skin skin) {
        List<Integer> nodes = Checks.list(skin.getJoints());
        document.spend((long) OBJECT_BYTES * nodes.size());
        Table binds =
                skin.getInverseBindMatrices() == null
                        ? null
                        : new Accessors(document).read(skin.getInverseBindMatrices());
        Checks.require(
                binds == null || (binds.width == IDENTITY.length && binds.count() >= nodes.size()),
                "a skin lacks a matrix for each joint");
        return new Model.Skin(
                IntStream.range(0, nodes.size())
                        .mapToObj(
                                i ->
                                        new Model.Joint(
                                                tree.numberOf(nodes.get(i)),
                                                binds == null
                                                        ? new Matrix4x3f()
                                                        : mirrored(binds.values, i * binds.width)))
                        .toList());
    }
}
