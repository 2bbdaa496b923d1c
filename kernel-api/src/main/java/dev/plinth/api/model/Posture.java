package dev.plinth.api.model;

import dev.plinth.api.render.Deformation;
import java.nio.FloatBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/**
 * A model's nodes and joints in one pose, each worked out when it is first asked for. Mutable; for
 * one thread at a time.
 */
public final class Posture {
    private static final int MATRIX_FLOATS = 12;
    private static final float[] NO_JOINTS = {};

    // The model's lists and not the model, so that a weak map from models may hold postures.
    private final List<Model.Node> nodes;
    private final List<Model.Skin> skins;
    private final List<Clip> clips;

    private final Mixer mixer;
    private final Matrix4x3f[] matrices;
    private final float[][] joints;
    private final @Nullable Deformation[] deformations;
    private final BitSet currentSkins = new BitSet();
    private final Matrix4x3f product = new Matrix4x3f();
    private List<ClipTime> times = List.of();
    private boolean stale = true;

    /** Starts at rest. */
    public Posture(Model model) {
        nodes = model.nodes();
        skins = model.skins();
        clips = model.clips();
        mixer = new Mixer(nodes);
        matrices = Stream.generate(Matrix4x3f::new).limit(nodes.size()).toArray(Matrix4x3f[]::new);
        joints =
                skins.stream()
                        .map(skin -> new float[skin.joints().size() * MATRIX_FLOATS])
                        .toArray(float[][]::new);
        deformations = new Deformation[nodes.size()];
    }

    /** Takes clips in the order of their layers. */
    public void set(List<ClipTime> newTimes) {
        stale |= !times.equals(newTimes);
        times = newTimes;
    }

    /** From a node to the model's space. */
    public Matrix4x3fc matrix(int node) {
        update();
        return matrices[node];
    }

    /** How a node's meshes are bent. */
    public Deformation deformation(int node) {
        update();
        int skin = nodes.get(node).skin();
        if (skin != Model.NONE && !currentSkins.get(skin)) {
            currentSkins.set(skin);
            int at = 0;
            for (Model.Joint joint : skins.get(skin).joints()) {
                matrices[joint.node()].mul(joint.inverseBind(), product).get(joints[skin], at);
                at += MATRIX_FLOATS;
            }
        }
        Deformation deformation = deformations[node];
        if (deformation == null) {
            deformation =
                    new Deformation(
                            FloatBuffer.wrap(skin == Model.NONE ? NO_JOINTS : joints[skin])
                                    .asReadOnlyBuffer(),
                            mixer.morphWeights(node));
            deformations[node] = deformation;
        }
        return deformation;
    }

    private void update() {
        if (!stale) {
            return;
        }
        stale = false;
        currentSkins.clear();
        mixClips();
        for (int node = 0; node < matrices.length; node++) {
            Matrix4x3f matrix = mixer.local(node, matrices[node]);
            int parent = nodes.get(node).parent();
            if (parent != Model.NONE) {
                matrices[parent].mul(matrix, matrix);
            }
            if (!matrix.isFinite()) {
                matrix.zero();
            }
        }
    }

    private void mixClips() {
        mixer.reset();
        if (times.size() == 1 && times.getFirst().weight() >= 1) {
            ClipTime alone = times.getFirst();
            for (ClipChannel channel : clips.get(alone.clip()).channels()) {
                mixer.set(channel, alone.seconds());
            }
            return;
        }
        for (int i = 0; i < times.size(); i++) {
            ClipTime time = times.get(i);
            if (time.weight() > 0) {
                for (ClipChannel channel : clips.get(time.clip()).channels()) {
                    mixer.add(channel, time.seconds(), time.weight());
                }
            }
            if (i + 1 == times.size() || times.get(i + 1).layer() != time.layer()) {
                mixer.finishLayer();
            }
        }
    }
}
