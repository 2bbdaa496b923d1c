package dev.plinth.avatars.rig;

import java.util.function.ObjDoubleConsumer;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Poses the rig as an animator would: the trunk first, and then the limbs by where they end. Angles
 * are in degrees. Pitch is forwards, yaw to the right and roll to the left.
 */
final class Poser {
    private static final Vector3fc FORWARD = new Vector3f(0, 0, 1);
    private static final Vector3fc BACKWARD = new Vector3f(0, 0, -1);

    /** Each bone's turn away from rest, about the axes that the avatar has at rest. */
    private final Quaternionf[] turns =
            Stream.generate(Quaternionf::new).limit(Rig.SIZE).toArray(Quaternionf[]::new);

    private final Vector3f shift = new Vector3f();

    /** Takes a function that poses for a time in seconds. */
    static Motion record(double seconds, ObjDoubleConsumer<Poser> animator) {
        return new Motion(
                seconds,
                time -> {
                    var poser = new Poser();
                    animator.accept(poser, time);
                    return poser.matrices();
                });
    }

    /** A sine that takes one turn to repeat. */
    static double wave(double turns) {
        return Math.sin(Math.TAU * turns);
    }

    void shift(double right, double up, double forward) {
        shift.set(right, up, forward);
    }

    void turn(int bone, double pitch, double yaw, double roll) {
        turns[bone].rotationYXZ(radians(yaw), radians(pitch), radians(roll));
    }

    /** Bends the back evenly. */
    void trunk(double pitch, double yaw, double roll) {
        for (int bone = Rig.SPINE; bone <= Rig.CHEST; bone++) {
            turn(bone, pitch / 3, yaw / 3, roll / 3);
        }
    }

    void head(double pitch, double yaw, double roll) {
        turn(Rig.NECK, pitch / 2, yaw / 2, roll / 2);
        turn(Rig.HEAD, pitch / 2, yaw / 2, roll / 2);
    }

    /** Puts an ankle somewhere over the ground, with the foot pitched and turned outwards. */
    void foot(Side side, double out, double up, double forward, double pitch, double splay) {
        int foot = side.bone("Foot");
        float yaw = radians(side.sign * splay);
        limb(
                side.bone("UpLeg"),
                side.bone("Leg"),
                foot,
                side.of(out, up, forward),
                new Vector3f(FORWARD).rotateY(yaw),
                FORWARD);
        aim(foot, new Quaternionf().rotationYXZ(yaw, radians(pitch), 0));
    }

    /**
     * Puts a wrist at a point that moves with the chest. The elbow points as near as it can to a
     * direction.
     */
    void reach(Side side, Vector3fc wrist, Vector3fc elbow) {
        turn(side.bone("Shoulder"), 0, 0, side.sign * Math.clamp(36 * (wrist.y() - 1.3), -9, 16));
        Quaternionf chest = total(Rig.CHEST);
        limb(
                side.bone("Arm"),
                side.bone("ForeArm"),
                side.bone("Hand"),
                wrist.sub(Rig.bone(Rig.CHEST).place(), new Vector3f())
                        .rotate(chest)
                        .add(place(Rig.CHEST)),
                elbow.rotate(chest, new Vector3f()),
                BACKWARD);
    }

    /** Lifts a shoulder, after its arm, which keeps its direction. */
    void hunch(Side side, double degrees) {
        Quaternionf arm = total(side.bone("Arm"));
        turn(side.bone("Shoulder"), 0, 0, side.sign * degrees);
        aim(side.bone("Arm"), arm);
    }

    /** Swings a hanging arm forwards and outwards, and bends its elbow. */
    void swing(Side side, double forward, double out, double bend) {
        turn(side.bone("Shoulder"), 0, -side.sign * forward / 10, side.sign * (out / 8 - 9));
        turns[side.bone("Arm")]
                .rotationX(radians(-forward))
                .rotateZ(radians(side.sign * (out - 81)));
        turn(side.bone("ForeArm"), 0, -side.sign * bend, 0);
    }

    /**
     * After its arm.
     *
     * @param twist turns the palm towards where the thumb was
     * @param bend towards the palm
     * @param grip from 0 for a flat hand to 1 for a fist
     */
    void hand(Side side, double twist, double bend, double grip) {
        turns[side.bone("ForeArm")].rotateX(radians(-twist / 2));
        turns[side.bone("Hand")].rotationX(radians(-twist / 2)).rotateZ(radians(-side.sign * bend));
        for (int finger = 0; finger < Rig.FINGERS.size(); finger++) {
            for (int joint = 1; joint <= 3; joint++) {
                double curl = finger == 0 ? 28 * grip : grip * (78 + 10 * finger * (1 - grip));
                double fan =
                        joint > 1
                                ? 0
                                : (finger == 0 ? 34 : 16 - 7 * finger) * (1 - grip) * (1 - grip);
                turn(
                        side.bone("Hand" + Rig.FINGERS.get(finger) + joint),
                        0,
                        -side.sign * fan,
                        -side.sign * curl);
            }
        }
    }

    /** Solves the triangle of two bones, whose joint points to {@code restPole} at rest. */
    private void limb(
            int upper, int lower, int end, Vector3fc target, Vector3fc pole, Vector3fc restPole) {
        Vector3f first = Rig.bone(lower).place().sub(Rig.bone(upper).place(), new Vector3f());
        Vector3f second = Rig.bone(end).place().sub(Rig.bone(lower).place(), new Vector3f());
        Vector3f line = target.sub(place(upper), new Vector3f());
        float span = Math.min(line.length(), 0.999f * (first.length() + second.length()));
        Vector3f hinge = line.normalize().cross(pole, new Vector3f()).normalize();
        float along = (first.lengthSquared() - second.lengthSquared() + span * span) / (2 * span);
        Vector3f toJoint =
                hinge.cross(line, new Vector3f())
                        .mul((float) Math.sqrt(Math.max(0, first.lengthSquared() - along * along)))
                        .fma(along, line);
        Vector3f restHinge = first.cross(restPole, new Vector3f());
        aim(upper, Rig.facing(toJoint, hinge).mul(Rig.facing(first, restHinge).conjugate()));
        aim(
                lower,
                Rig.facing(line.mul(span).sub(toJoint), hinge)
                        .mul(Rig.facing(second, restHinge).conjugate()));
    }

    private void aim(int bone, Quaternionfc total) {
        turns[bone].set(total(Rig.bone(bone).parent()).conjugate().mul(total));
    }

    private Quaternionf total(int bone) {
        return bone == Rig.ROOT
                ? new Quaternionf()
                : total(Rig.bone(bone).parent()).mul(turns[bone]);
    }

    private Vector3f place(int bone) {
        if (bone == Rig.ROOT) {
            return new Vector3f(shift);
        }
        int parent = Rig.bone(bone).parent();
        return Rig.bone(bone)
                .place()
                .sub(Rig.bone(parent).place(), new Vector3f())
                .rotate(total(parent))
                .add(place(parent));
    }

    private Matrix4x3fc[] matrices() {
        var pose = new Matrix4x3fc[Rig.SIZE];
        pose[Rig.ROOT] = new Matrix4x3f();
        for (int index = Rig.HIPS; index < Rig.SIZE; index++) {
            Rig.Bone bone = Rig.bone(index);
            pose[index] =
                    new Matrix4x3f(pose[bone.parent()])
                            .mul(Rig.bone(bone.parent()).inverse())
                            .translate(
                                    index == Rig.HIPS
                                            ? new Vector3f(shift).add(bone.place())
                                            : bone.place())
                            .rotate(turns[index])
                            .rotate(bone.turn());
        }
        return pose;
    }

    private static float radians(double degrees) {
        return (float) Math.toRadians(degrees);
    }
}
