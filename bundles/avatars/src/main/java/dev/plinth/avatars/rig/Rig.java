package dev.plinth.avatars.rig;

import dev.plinth.api.text.Letters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix3f;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The bones that all bodies, wearables and emotes share, in the T-pose. Each follows its parent,
 * and the upper body's come last. A bone's +Y runs along it.
 */
public final class Rig {
    public static final List<String> FINGERS = List.of("Thumb", "Index", "Middle", "Ring", "Pinky");

    /** Each finger's knuckle and tip, and how far along it the two other joints are. */
    private static final double[][] FINGER_SHAPES = {
        {0.748, 1.45, 0.051, 0.828, 1.445, 0.069, 0.32, 0.66},
        {0.805, 1.471, 0.04, 0.913, 1.471, 0.043, 0.48, 0.8},
        {0.805, 1.474, 0.014, 0.914, 1.474, 0.014, 0.46, 0.82},
        {0.808, 1.473, -0.015, 0.903, 1.473, -0.015, 0.43, 0.78},
        {0.807, 1.467, -0.041, 0.884, 1.467, -0.043, 0.45, 0.77}
    };

    private static final Map<String, Integer> BY_NAME = new HashMap<>();
    private static final List<Bone> BONES = new ArrayList<>();

    static {
        build();
    }

    /** Stands on the ground and never moves. No file has it. */
    public static final int ROOT = 0;

    public static final int HIPS = named("Hips");
    public static final int SPINE = named("Spine");
    public static final int WAIST = named("Spine1");
    public static final int CHEST = named("Spine2");
    public static final int NECK = named("Neck");
    public static final int HEAD = named("Head");
    public static final int SIZE = BONES.size();

    /** Its place and its turn are in the avatar's space. */
    public record Bone(
            int parent,
            Vector3fc place,
            Quaternionfc turn,
            Matrix4x3fc rest,
            Matrix4x3fc inverse) {}

    private Rig() {}

    public static Bone bone(int index) {
        return BONES.get(index);
    }

    /** The bone that a file's node stands for, such as {@code Avatar_Hips}; or else the root. */
    public static int ofNode(String name) {
        // Blender numbers the copies of a name.
        return BY_NAME.getOrDefault(Letters.lower(name).replaceFirst("\\.\\d+$", ""), ROOT);
    }

    static int named(String name) {
        return Objects.requireNonNull(BY_NAME.get(key(name)), name);
    }

    private static String key(String name) {
        return "avatar_" + Letters.lower(name);
    }

    private static void build() {
        var up = new Vector3f(0, 1, 0);
        var right = new Vector3f(1, 0, 0);
        var left = new Vector3f(-1, 0, 0);
        var down = new Vector3f(0, -1, 0);
        int root = add("", -1, new Vector3f(), up, right);
        int hips = add("Hips", root, up, down, left);
        for (Side side : Side.values()) {
            int bone =
                    add(
                            side.word + "UpLeg",
                            hips,
                            side.of(0.089, 0.937, 0),
                            side.of(0, -1, 0.022),
                            left);
            bone =
                    add(
                            side.word + "Leg",
                            bone,
                            side.of(0.089, 0.489, 0.01),
                            side.of(0, -1, -0.025),
                            left);
            bone =
                    add(
                            side.word + "Foot",
                            bone,
                            side.of(0.089, 0.082, 0),
                            side.of(0, -0.435, 0.9),
                            right);
            add(side.word + "ToeBase", bone, side.of(0.089, 0.019, 0.13), side.of(0, 0, 1), right);
        }
        int chest = add("Spine", hips, new Vector3f(0, 1.07f, 0), up, right);
        chest = add("Spine1", chest, new Vector3f(0, 1.211f, 0), up, right);
        chest = add("Spine2", chest, new Vector3f(0, 1.352f, 0), up, right);
        add(
                "Head",
                add("Neck", chest, new Vector3f(0, 1.492f, 0), up, right),
                new Vector3f(0, 1.735f, 0),
                up,
                right);
        for (Side side : Side.values()) {
            int bone =
                    add(
                            side.word + "Shoulder",
                            chest,
                            side.of(0.07, 1.466, 0),
                            side.of(1, 0, 0),
                            down);
            bone =
                    add(
                            side.word + "Arm",
                            bone,
                            side.of(0.177, 1.466, 0),
                            side.of(1, 0, -0.037),
                            side.of(0, -1, 0.037));
            bone =
                    add(
                            side.word + "ForeArm",
                            bone,
                            side.of(0.45, 1.466, -0.01),
                            side.of(1, 0.01, 0.037),
                            side.of(0, -1, -0.037));
            bone =
                    add(
                            side.word + "Hand",
                            bone,
                            side.of(0.717, 1.469, 0),
                            side.of(1, -0.022, 0.123),
                            side.of(0, -1, -0.126));
            for (int finger = 0; finger < FINGERS.size(); finger++) {
                addFinger(
                        side,
                        side.word + "Hand" + FINGERS.get(finger),
                        bone,
                        FINGER_SHAPES[finger]);
            }
        }
    }

    private static void addFinger(Side side, String name, int hand, double[] shape) {
        Vector3f knuckle = side.of(shape[0], shape[1], shape[2]);
        Vector3f along = side.of(shape[3], shape[4], shape[5]).sub(knuckle);
        double[] shares = {0, shape[6], shape[7], 1};
        int bone = hand;
        for (int joint = 0; joint < shares.length; joint++) {
            bone =
                    add(
                            name + (joint + 1),
                            bone,
                            new Vector3f(knuckle).fma((float) shares[joint], along),
                            along,
                            new Vector3f(0, -1, 0));
        }
    }

    private static int add(
            String name, int parent, Vector3fc place, Vector3fc along, Vector3fc across) {
        Quaternionf turn = facing(along, across);
        Matrix4x3f rest = new Matrix4x3f().translation(place).rotate(turn);
        BY_NAME.put(key(name), BONES.size());
        BONES.add(new Bone(parent, place, turn, rest, rest.invert(new Matrix4x3f())));
        return BONES.size() - 1;
    }

    /** The turn whose +Y is one direction, and whose +X is as near to another as it can be. */
    static Quaternionf facing(Vector3fc along, Vector3fc across) {
        Vector3f y = along.normalize(new Vector3f());
        Vector3f z = across.cross(y, new Vector3f()).normalize();
        return new Matrix3f(y.cross(z, new Vector3f()), y, z)
                .getNormalizedRotation(new Quaternionf());
    }
}
