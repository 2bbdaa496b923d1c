package dev.plinth.avatars.look;

import dev.plinth.api.model.Model;
import dev.plinth.api.model.Posture;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.text.Letters;
import dev.plinth.avatars.rig.Rig;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/**
 * A body's or a wearable's meshes, taken off the skeleton of their file and bound to the rig. All
 * that an avatar wears then shares one set of joints, which is worked out and uploaded once.
 */
public record Garment(List<Part> parts) {
    /** Its node's name is in lower case. */
    public record Part(String node, Outfit.Piece piece) {}

    /** A node of the file: the bone that carries it, and its matrix when the rig is at rest. */
    private record Seat(int bone, Matrix4x3fc matrix) {}

    public static Garment of(Model model) {
        List<Seat> seats = seats(model);
        return new Garment(
                model.parts().stream()
                        .map(
                                part -> {
                                    Model.Node node = model.nodes().get(part.node());
                                    boolean skinned =
                                            node.skin() != Model.NONE && part.mesh().joints() > 0;
                                    List<Seat> joints =
                                            skinned
                                                    ? model
                                                            .skins()
                                                            .get(node.skin())
                                                            .joints()
                                                            .stream()
                                                            .limit(part.mesh().joints())
                                                            .map(
                                                                    joint -> {
                                                                        Seat seat =
                                                                                seats.get(
                                                                                        joint
                                                                                                .node());
                                                                        return new Seat(
                                                                                seat.bone(),
                                                                                seat.matrix()
                                                                                        .mul(
                                                                                                joint
                                                                                                        .inverseBind(),
                                                                                                new Matrix4x3f()));
                                                                    })
                                                            .toList()
                                                    : List.of(seats.get(part.node()));
                                    return new Part(
                                            node.name().toLowerCase(Locale.ROOT),
                                            new Outfit.Piece(
                                                    bind(part.mesh(), joints, skinned),
                                                    part.material(),
                                                    tint(part.materialName())));
                                })
                        .toList());
    }

    private static Tint tint(String materialName) {
        String name = Letters.lower(materialName);
        if (name.contains("skin")) {
            return Tint.SKIN;
        }
        return name.contains("hair") ? Tint.HAIR : Tint.NONE;
    }

    /** A node that the rig lacks, such as a spring bone, moves with the nearest bone above it. */
    private static List<Seat> seats(Model model) {
        var rest = new Posture(model);
        var seats = new ArrayList<Seat>();
        for (Model.Node node : model.nodes()) {
            int bone = Rig.ofNode(node.name());
            if (bone != Rig.ROOT) {
                seats.add(
                        new Seat(
                                bone,
                                new Matrix4x3f(Rig.bone(bone).rest())
                                        .scale(
                                                rest.matrix(seats.size())
                                                        .getScale(new Vector3f())
                                                        .x)));
            } else {
                Seat above =
                        node.parent() == Model.NONE
                                ? new Seat(Rig.ROOT, new Matrix4x3f())
                                : seats.get(node.parent());
                seats.add(
                        new Seat(
                                above.bone(),
                                new Matrix4x3f(above.matrix())
                                        .translate(node.position())
                                        .rotate(node.rotation())
                                        .scale(node.scale())));
            }
        }
        return seats;
    }

    private static Mesh bind(Mesh mesh, List<Seat> joints, boolean skinned) {
        float[] vertices = copy(mesh.vertices());
        int count = vertices.length / Mesh.STRIDE;
        float[] influences =
                skinned ? copy(mesh.influences()) : new float[count * Mesh.INFLUENCE_STRIDE];
        var blend = new Matrix4x3f();
        var value = new Vector3f();
        for (int vertex = 0; vertex < count; vertex++) {
            rebind(influences, vertex * Mesh.INFLUENCE_STRIDE, joints, blend);
            int at = vertex * Mesh.STRIDE;
            blend.transformPosition(value.set(vertices[at], vertices[at + 1], vertices[at + 2]));
            put(value, vertices, at);
            blend.transformDirection(
                    value.set(vertices[at + 3], vertices[at + 4], vertices[at + 5]));
            put(value.normalize(), vertices, at + 3);
        }
        int[] indices = new int[mesh.indices().limit()];
        IntBuffer source = mesh.indices();
        boolean mirrored = blend.determinant() < 0;
        Arrays.setAll(indices, i -> source.get(mirrored ? indices.length - 1 - i : i));
        return new Mesh(vertices, indices, copy(mesh.colors()), influences, new float[0]);
    }

    /** Names the rig's bones in one vertex's influences, and blends their matrices. */
    private static void rebind(float[] influences, int at, List<Seat> joints, Matrix4x3f blend) {
        int weights = at + Mesh.INFLUENCE_STRIDE / 2;
        float total =
                influences[weights]
                        + influences[weights + 1]
                        + influences[weights + 2]
                        + influences[weights + 3];
        blend.zero();
        for (int i = 0; i < Mesh.INFLUENCE_STRIDE / 2; i++) {
            Seat joint = joints.get((int) influences[at + i]);
            float weight = total > 0 ? influences[weights + i] / total : 0.25f;
            influences[at + i] = (float) joint.bone();
            influences[weights + i] = weight;
            blend.fma(joint.matrix(), weight);
        }
        // JOML would go on taking it for the kind of matrix that it was.
        blend.assume(0);
    }

    private static void put(Vector3f value, float[] into, int at) {
        if (!value.isFinite()) {
            value.zero();
        }
        into[at] = value.x;
        into[at + 1] = value.y;
        into[at + 2] = value.z;
    }

    private static float[] copy(FloatBuffer values) {
        float[] copy = new float[values.limit()];
        values.get(copy);
        return copy;
    }
}
