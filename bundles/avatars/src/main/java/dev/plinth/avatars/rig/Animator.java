package dev.plinth.avatars.rig;

import dev.plinth.api.render.Deformation;
import java.nio.FloatBuffer;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Blends one avatar's clips. Following it is cheap, and its bones are worked out only when they are
 * asked for. Frame thread only.
 */
public final class Animator {
    private static final int MATRIX = 12;
    private static final double FADE_SECONDS = 0.2;
    private static final double SPEED_SECONDS = 0.08;
    private static final double LANDING_SECONDS = 0.3;

    /** Stairs leave a player in the air for less than this. */
    private static final double HOP_SECONDS = 0.12;

    /** Metres a second. */
    private static final double FULL_WALK = 0.8;

    private static final double FASTEST_WALK = 2;
    private static final double SLOWEST_RUN = 3.6;
    private static final double TAKE_OFF = 5;
    private static final double FASTEST = 12;

    private final float[] stance = new float[Motion.FRAME];
    private final Matrix4x3f[] bones =
            Stream.generate(Matrix4x3f::new).limit(Rig.SIZE).toArray(Matrix4x3f[]::new);
    private final float[] joints = new float[Rig.SIZE * MATRIX];
    private final Deformation deformation =
            new Deformation(FloatBuffer.wrap(joints).asReadOnlyBuffer(), FloatBuffer.allocate(0));
    private final Matrix4x3f product = new Matrix4x3f();

    private double clock;
    private double speed;
    private double stride;
    private double aloft;
    private double flying;
    private double falling;
    private double landing;
    private @Nullable Acting acting;
    private @Nullable Acting fading;
    private boolean posed;
    private boolean skinned;

    private static final class Acting {
        final Motion motion;
        final boolean upperBody;
        double share;
        double weight;

        Acting(Motion motion, boolean upperBody) {
            this.motion = motion;
            this.upperBody = upperBody;
        }
    }

    /** Avatars with different seeds breathe out of step. */
    public Animator(int seed) {
        clock = Math.floorMod(seed * 37, 60) / 10.0;
    }

    /** Over the ground, smoothed, in metres a second. */
    public double speed() {
        return speed;
    }

    public void advance(double seconds, Vector3fc velocity, boolean airborne) {
        posed = false;
        skinned = false;
        clock += seconds;
        double wanted =
                Math.min(
                        FASTEST,
                        Math.sqrt(velocity.x() * velocity.x() + velocity.z() * velocity.z()));
        speed += (wanted - speed) * Math.min(1, seconds / SPEED_SECONDS);
        double walking = Math.max(speed, FULL_WALK) / Gaits.WALK_METRES;
        stride = (stride + seconds * (walking + running() * (1.3 + 0.04 * speed - walking))) % 1;
        fly(seconds, velocity.y(), airborne);
        if (acting != null) {
            acting.weight = Math.min(1, acting.weight + seconds / FADE_SECONDS);
        }
        if (fading != null) {
            fading.weight -= seconds / FADE_SECONDS;
            fading = fading.weight > 0 ? fading : null;
        }
    }

    private void fly(double seconds, double climb, boolean airborne) {
        landing =
                !airborne && aloft > 3 * HOP_SECONDS
                        ? 1
                        : Math.max(0, landing - seconds / LANDING_SECONDS);
        aloft = airborne ? aloft + seconds : 0;
        boolean leaping = airborne && (aloft > HOP_SECONDS || climb > FASTEST_WALK);
        if (leaping) {
            double wanted = Math.clamp(0.5 - climb / (2 * TAKE_OFF), 0, 1);
            falling +=
                    (wanted - falling) * (flying == 0 ? 1 : Math.min(1, seconds / SPEED_SECONDS));
        }
        flying = Math.clamp(flying + (leaping ? seconds : -seconds) / HOP_SECONDS, 0, 1);
    }

    /** Shows a moment of an emote, until the next call or {@link #rest}. */
    public void act(Motion motion, double seconds, boolean upperBody) {
        if (acting == null) {
            acting = new Acting(motion, upperBody);
        }
        acting.share = motion.seconds() > 0 ? seconds / motion.seconds() : 0;
    }

    /** Lets the emote fade out. */
    public void rest() {
        if (acting != null) {
            fading = acting;
            acting = null;
        }
    }

    /** From a bone to the avatar's space. */
    public Matrix4x3fc bone(int index) {
        pose();
        return bones[index];
    }

    /** For meshes that are bound to the rig at rest. */
    public Deformation deformation() {
        if (!skinned) {
            skinned = true;
            pose();
            for (int bone = 0; bone < bones.length; bone++) {
                bones[bone].mul(Rig.bone(bone).inverse(), product).get(joints, bone * MATRIX);
            }
        }
        return deformation;
    }

    private double running() {
        return Math.clamp((speed - FASTEST_WALK) / (SLOWEST_RUN - FASTEST_WALK), 0, 1);
    }

    private void pose() {
        if (posed) {
            return;
        }
        posed = true;
        double moving = speed < 0.01 ? 0 : Math.min(1, speed / FULL_WALK);
        if (moving < 1) {
            mix(Gaits.IDLE, clock / Gaits.IDLE.seconds() % 1, 1, Rig.HIPS);
        }
        mix(Gaits.WALK, stride, running() < 1 ? moving : 0, Rig.HIPS);
        mix(Gaits.RUN, stride, running(), Rig.HIPS);
        mix(
                Gaits.LANDING,
                0,
                Math.sin(Math.PI * landing * landing) * (0.8 - 0.6 * moving),
                Rig.HIPS);
        mix(Gaits.JUMP, falling, flying, Rig.HIPS);
        mix(fading, moving);
        mix(acting, moving);
        float[] s = stance;
        for (int bone = Rig.HIPS, at = Motion.BONE;
                bone < bones.length;
                bone++, at += Motion.BONE) {
            float unit =
                    1
                            / (float)
                                    Math.sqrt(
                                            s[at] * s[at]
                                                    + s[at + 1] * s[at + 1]
                                                    + s[at + 2] * s[at + 2]
                                                    + s[at + 3] * s[at + 3]);
            product.translationRotateScale(
                    s[at + 4],
                    s[at + 5],
                    s[at + 6],
                    s[at] * unit,
                    s[at + 1] * unit,
                    s[at + 2] * unit,
                    s[at + 3] * unit,
                    s[at + 7],
                    s[at + 8],
                    s[at + 9]);
            if (!bones[Rig.bone(bone).parent()].mul(product, bones[bone]).isFinite()) {
                bones[bone].zero();
            }
        }
    }

    private void mix(@Nullable Acting emote, double moving) {
        if (emote != null) {
            double eased = emote.weight * emote.weight * (3 - 2 * emote.weight);
            mix(
                    emote.motion,
                    emote.share,
                    emote.upperBody ? eased : eased * (1 - moving),
                    emote.upperBody ? Rig.SPINE : Rig.HIPS);
        }
    }

    private void mix(Motion motion, double share, double weight, int firstBone) {
        if (weight > 0) {
            motion.mixInto(stance, share, (float) weight, firstBone);
        }
    }
}
