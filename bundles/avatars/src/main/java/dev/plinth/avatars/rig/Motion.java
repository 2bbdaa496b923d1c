package dev.plinth.avatars.rig;

import java.nio.FloatBuffer;
import java.util.function.DoubleFunction;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A clip for the rig, as evenly spaced frames. Sampling it searches nothing and calls no
 * trigonometry, which is what lets a hundred avatars blend several each. Immutable.
 */
public final class Motion {
    /** Floats of a bone in its parent's space: a turn, a place and a scale. */
    static final int BONE = 10;

    static final int FRAME = BONE * Rig.SIZE;

    private static final int TURN = 4;
    private static final int FRAMES_A_SECOND = 30;

    /** A clip of over a minute gets fewer frames a second. */
    private static final int MAX_FRAMES = 1800;

    private final double seconds;
    private final int steps;
    private final float[] frames;

    /** Takes a function from seconds to each bone's matrix in the avatar's space. */
    Motion(double seconds, DoubleFunction<Matrix4x3fc[]> poses) {
        this.seconds = seconds;
        steps = (int) Math.clamp(Math.ceil(seconds * FRAMES_A_SECOND), 1, MAX_FRAMES);
        frames = new float[(steps + 1) * FRAME];
        for (int step = 0; step <= steps; step++) {
            Matrix4x3fc[] pose = poses.apply(seconds * step / steps);
            for (int bone = Rig.HIPS; bone < Rig.SIZE; bone++) {
                store(pose, bone, step * FRAME + bone * BONE);
            }
        }
    }

    private void store(Matrix4x3fc[] pose, int bone, int at) {
        int parent = Rig.bone(bone).parent();
        Matrix4x3f local = pose[parent].invert(new Matrix4x3f()).mul(pose[bone]);
        Vector3f scale = local.getScale(new Vector3f());
        Quaternionf turn = local.getUnnormalizedRotation(new Quaternionf()).normalize();
        if (!local.isFinite() || !turn.isFinite()) {
            // Animators hide a limb by scaling it to nothing.
            Rig.bone(parent)
                    .inverse()
                    .mul(Rig.bone(bone).rest(), local)
                    .getNormalizedRotation(turn);
            scale.zero();
        }
        FloatBuffer.wrap(frames, at, BONE)
                .put(
                        new float[] {
                            turn.x,
                            turn.y,
                            turn.z,
                            turn.w,
                            local.m30(),
                            local.m31(),
                            local.m32(),
                            scale.x,
                            scale.y,
                            scale.z
                        });
        if (at >= FRAME && dot(frames, at - FRAME, at) < 0) {
            for (int i = at; i < at + TURN; i++) {
                frames[i] = -frames[i];
            }
        }
    }

    public double seconds() {
        return seconds;
    }

    /**
     * Moves a stance towards a moment of this clip, from one bone on. Turns are left unnormalised.
     *
     * @param share from 0 at the clip's start to 1 at its end
     */
    void mixInto(float[] stance, double share, float weight, int firstBone) {
        double position = Math.clamp(share, 0, 1) * steps;
        int step = Math.min((int) position, steps - 1);
        float late = weight * (float) (position - step);
        float early = weight - late;
        float kept = 1 - weight;
        int offset = step * FRAME;
        for (int at = firstBone * BONE; at < FRAME; at += BONE) {
            // A quaternion and its negative are one turn, and would cancel out.
            float sign = dot(stance, at, offset + at) < 0 ? -kept : kept;
            for (int i = at; i < at + BONE; i++) {
                stance[i] =
                        (i < at + TURN ? sign : kept) * stance[i]
                                + early * frames[offset + i]
                                + late * frames[offset + FRAME + i];
            }
        }
    }

    private float dot(float[] other, int there, int here) {
        return other[there] * frames[here]
                + other[there + 1] * frames[here + 1]
                + other[there + 2] * frames[here + 2]
                + other[there + 3] * frames[here + 3];
    }
}
