package dev.plinth.avatars.rig;

import dev.plinth.api.model.ClipChannel;
import dev.plinth.api.model.ClipTime;
import dev.plinth.api.model.Model;
import dev.plinth.api.model.Posture;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** Carries an emote's animation from its file over to the rig. */
public final class Retarget {
    private Retarget() {}

    /**
     * It goes by where bones end up, so the file's units and its nodes above them do not matter.
     */
    public static Motion of(Model model, int clip) {
        int[] nodes = new int[Rig.SIZE];
        Arrays.fill(nodes, Model.NONE);
        // A prop's skeleton may have the same names, so the nodes that the clip moves come last.
        IntStream.concat(
                        IntStream.range(0, model.nodes().size()),
                        model.clips().get(clip).channels().stream().mapToInt(ClipChannel::node))
                .forEach(node -> nodes[Rig.ofNode(model.nodes().get(node).name())] = node);
        var posture = new Posture(model);
        float unit =
                Arrays.stream(nodes, Rig.HIPS, Rig.SIZE)
                        .filter(node -> node != Model.NONE)
                        .mapToObj(node -> posture.matrix(node).getScale(new Vector3f()).x)
                        .filter(scale -> scale > 0)
                        .findFirst()
                        .orElse(1f);
        return new Motion(
                model.clips().get(clip).seconds(),
                seconds -> {
                    posture.set(List.of(new ClipTime(clip, (float) seconds, 1, 0)));
                    var pose = new Matrix4x3fc[Rig.SIZE];
                    pose[Rig.ROOT] = new Matrix4x3f();
                    for (int index = Rig.HIPS; index < Rig.SIZE; index++) {
                        Rig.Bone bone = Rig.bone(index);
                        pose[index] =
                                nodes[index] == Model.NONE
                                        ? new Matrix4x3f(pose[bone.parent()])
                                                .mul(Rig.bone(bone.parent()).inverse())
                                                .mul(bone.rest())
                                        : new Matrix4x3f(posture.matrix(nodes[index]))
                                                .scale(1 / unit);
                    }
                    return pose;
                });
    }
}
