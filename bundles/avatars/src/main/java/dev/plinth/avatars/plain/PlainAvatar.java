package dev.plinth.avatars.plain;

import dev.plinth.avatars.look.Look;
import dev.plinth.avatars.look.Outfit;
import dev.plinth.avatars.look.Tint;
import dev.plinth.avatars.rig.Rig;
import dev.plinth.avatars.rig.Side;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Someone in a hoodie, jeans and trainers. Made when it is first drawn. */
public final class PlainAvatar {
    private static final Vector3fc UP = new Vector3f(0, 1, 0);
    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);
    private static final Side MIDDLE = Side.RIGHT;
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int RIBBING = 0xc4c4c4;
    private static final int DENIM = 0x34466b;
    private static final int WHITE = 0xf4f2ec;

    private final Shaper skin = new Shaper();
    private final Shaper face = new Shaper();
    private final Shaper irises = new Shaper();
    private final Shaper shirt = new Shaper();
    private final Shaper clothes = new Shaper();

    private PlainAvatar() {}

    /** The avatar with short hair and with long, and its clothes alone. They share their meshes. */
    public record Outfits(Outfit shortHaired, Outfit longHaired, Outfit bodiless) {
        public Outfit of(Look.Attire attire) {
            if (attire.bodiless()) {
                return bodiless;
            }
            return attire.body().equals(Look.FEMALE) ? longHaired : shortHaired;
        }
    }

    public static Outfits make() {
        return new PlainAvatar().build();
    }

    private Outfits build() {
        Head.skin(skin);
        Head.face(face, irises);
        trunk();
        for (Side side : Side.values()) {
            arm(side);
            hand(side);
            leg(side);
            shoe(side);
        }
        List<Outfit.Piece> worn =
                List.of(shirt.piece(Tint.SHIRT, 0.9f), clothes.piece(Tint.NONE, 0.85f));
        List<Outfit.Piece> body =
                List.of(
                        skin.piece(Tint.SKIN, 0.7f),
                        face.piece(Tint.NONE, 0.5f),
                        irises.piece(Tint.EYES, 0.4f));
        Function<Boolean, Outfit> withHair =
                longHair ->
                        new Outfit(
                                Stream.of(
                                                worn,
                                                body,
                                                List.of(Head.hair(longHair).piece(Tint.HAIR, 0.6f)))
                                        .flatMap(List::stream)
                                        .toList());
        return new Outfits(withHair.apply(false), withHair.apply(true), new Outfit(worn));
    }

    private static double[] ring(double... values) {
        return values;
    }

    private void trunk() {
        skin.painted(0xe6dcd8)
                .bound(
                        point ->
                                point.y() < 1.56
                                        ? Binding.between(
                                                Rig.CHEST, Rig.NECK, (point.y() - 1.5) / 0.05)
                                        : Binding.between(
                                                Rig.NECK, Rig.HEAD, (point.y() - 1.64) / 0.08));
        skin.tube(
                MIDDLE,
                Y,
                10,
                1,
                ring(0, 1.48, 0, 0.06, 0.058),
                ring(0, 1.56, 0.002, 0.047, 0.048),
                ring(0, 1.66, 0.008, 0.052, 0.054));
        Binding back = Binding.chain(UP, 0.07, Rig.HIPS, Rig.SPINE, Rig.WAIST, Rig.CHEST);
        shirt.bound(back)
                .painted(0xffffff)
                .tube(
                        MIDDLE,
                        Y,
                        20,
                        0.85,
                        ring(0, 1.0, 0.004, 0.158, 0.108),
                        ring(0, 1.04, 0.006, 0.172, 0.122),
                        ring(0, 1.18, 0.008, 0.162, 0.118),
                        ring(0, 1.33, 0.01, 0.172, 0.126),
                        ring(0, 1.44, 0.002, 0.188, 0.11),
                        ring(0, 1.505, -0.004, 0.158, 0.078),
                        ring(0, 1.535, -0.004, 0.05, 0.05));
        shirt.painted(RIBBING)
                .tube(
                        MIDDLE,
                        Y,
                        20,
                        0.85,
                        ring(0, 0.966, 0.003, 0.14, 0.09),
                        ring(0, 0.968, 0.003, 0.165, 0.113),
                        ring(0, 1.02, 0.004, 0.163, 0.113));
        pocket();
        hood();
        clothes.bound(Binding.to(Rig.HIPS))
                .painted(DENIM)
                .tube(
                        MIDDLE,
                        Y,
                        16,
                        0.85,
                        ring(0, 0.835, 0, 0, 0),
                        ring(0, 0.86, 0, 0.09, 0.075),
                        ring(0, 0.92, -0.004, 0.15, 0.102),
                        ring(0, 1.0, 0, 0.15, 0.098));
    }

    private void pocket() {
        shirt.painted(0xdedede)
                .add(
                        8,
                        4,
                        new Vector3f(0, 1.1f, 0),
                        (across, up) -> {
                            double x = (2 * across - 1) * (0.115 - 0.04 * up);
                            double bulge =
                                    0.009
                                            * Math.pow(
                                                    Math.max(
                                                            0,
                                                            16
                                                                    * across
                                                                    * (1 - across)
                                                                    * up
                                                                    * (1 - up)),
                                                    0.2);
                            double girth =
                                    Math.pow(
                                            1
                                                    - Math.pow(
                                                            Math.abs(x) / (0.172 - 0.009 * up),
                                                            2 / 0.85),
                                            0.85 / 2);
                            return MIDDLE.of(
                                    x,
                                    1.05 + 0.12 * up,
                                    0.005 + (0.123 - 0.002 * up) * girth + bulge);
                        });
    }

    /** A roll round the neck, which hangs in a fold behind, and its two strings. */
    private void hood() {
        shirt.bound(Binding.to(Rig.CHEST))
                .painted(0xe8e8e8)
                .add(
                        8,
                        18,
                        (around, along) -> {
                            double azimuth = Math.TAU * along;
                            double behind = (1 - Math.cos(azimuth)) / 2;
                            double thickness = 0.017 + 0.022 * behind;
                            double reach =
                                    0.074 + 0.02 * behind + thickness * Math.cos(Math.TAU * around);
                            return MIDDLE.of(
                                    reach * Math.sin(azimuth),
                                    1.497
                                            + 0.05 * Math.sqrt(behind)
                                            + thickness * Math.sin(Math.TAU * around),
                                    0.004 + reach * Math.cos(azimuth));
                        });
        shirt.ball(
                new Vector3f(0, 1.468f, -0.11f),
                new Vector3f(0.098f, 0.092f, 0.042f),
                new Quaternionf().rotationX(0.2f),
                12);
        for (Side side : Side.values()) {
            clothes.bound(Binding.to(Rig.CHEST))
                    .painted(WHITE)
                    .tube(
                            side,
                            Y,
                            5,
                            1,
                            ring(0.032, 1.5, 0.088, 0.004, 0.004),
                            ring(0.038, 1.45, 0.114, 0.004, 0.004),
                            ring(0.04, 1.39, 0.134, 0.004, 0.004),
                            ring(0.04, 1.345, 0.141, 0.005, 0.005));
        }
    }

    private void arm(Side side) {
        shirt.bound(Binding.chain(side.of(1, 0, 0), 0.055, side.bone("Arm"), side.bone("ForeArm")))
                .painted(0xffffff)
                .tube(
                        side,
                        X,
                        12,
                        1,
                        ring(0.137, 1.466, 0, 0, 0),
                        ring(0.15, 1.464, 0, 0.038, 0.046),
                        ring(0.2, 1.462, 0, 0.06, 0.066),
                        ring(0.3, 1.466, -0.004, 0.058, 0.06),
                        ring(0.41, 1.466, -0.009, 0.052, 0.053),
                        ring(0.49, 1.466, -0.009, 0.051, 0.052),
                        ring(0.62, 1.468, -0.004, 0.047, 0.048),
                        ring(0.665, 1.468, -0.002, 0.033, 0.035));
        shirt.painted(RIBBING)
                .tube(
                        side,
                        X,
                        12,
                        1,
                        ring(0.65, 1.468, -0.002, 0.035, 0.038),
                        ring(0.695, 1.469, -0.001, 0.033, 0.037),
                        ring(0.697, 1.469, -0.001, 0.02, 0.02));
    }

    private void hand(Side side) {
        int hand = side.bone("Hand");
        Vector3f outwards = side.of(1, 0, 0);
        skin.painted(0xffffff)
                .bound(Binding.chain(outwards, 0.025, side.bone("ForeArm"), hand))
                .tube(
                        side,
                        X,
                        10,
                        0.8,
                        ring(0.68, 1.469, 0, 0.022, 0.027),
                        ring(0.72, 1.469, 0, 0.021, 0.03),
                        ring(0.76, 1.468, 0.004, 0.021, 0.048),
                        ring(0.805, 1.471, 0, 0.016, 0.054),
                        ring(0.822, 1.471, 0, 0, 0.04));
        for (String finger : Rig.FINGERS) {
            int[] bones =
                    IntStream.rangeClosed(1, 4)
                            .map(joint -> side.bone("Hand" + finger + joint))
                            .toArray();
            Vector3fc knuckle = Rig.bone(bones[0]).place();
            Vector3fc tip = Rig.bone(bones[3]).place();
            boolean thumb = finger.equals("Thumb");
            double girth = thumb ? 0.015 : 0.0128;
            double start = Math.abs(knuckle.x());
            double end = Math.abs(tip.x()) - 0.008;
            skin.bound(Binding.chain(outwards, 0.012, hand, bones[0], bones[1], bones[2]))
                    .tube(
                            side,
                            X,
                            6,
                            1,
                            ring(
                                    start - 0.025,
                                    thumb ? 1.463 : knuckle.y(),
                                    knuckle.z() * (thumb ? 0.3 : 0.9),
                                    girth,
                                    girth),
                            ring(start + 0.015, knuckle.y(), knuckle.z(), girth, girth),
                            ring(end - 0.012, tip.y(), tip.z(), 0.88 * girth, 0.88 * girth),
                            ring(end, tip.y(), tip.z(), 0, 0));
        }
    }

    private void leg(Side side) {
        clothes.bound(Binding.chain(DOWN, 0.07, Rig.HIPS, side.bone("UpLeg"), side.bone("Leg")))
                .painted(DENIM)
                .tube(
                        side,
                        Y,
                        12,
                        1,
                        ring(0.07, 1.01, 0, 0.06, 0.07),
                        ring(0.08, 0.92, 0, 0.084, 0.098),
                        ring(0.087, 0.78, 0.004, 0.084, 0.092),
                        ring(0.089, 0.56, 0.01, 0.068, 0.073),
                        ring(0.089, 0.45, 0.008, 0.063, 0.067),
                        ring(0.089, 0.33, 0, 0.062, 0.067),
                        ring(0.089, 0.15, 0, 0.05, 0.054));
        clothes.painted(0x7288ad)
                .tube(
                        side,
                        Y,
                        12,
                        1,
                        ring(0.089, 0.172, 0, 0.05, 0.054),
                        ring(0.089, 0.168, 0, 0.057, 0.061),
                        ring(0.089, 0.128, 0, 0.056, 0.06),
                        ring(0.089, 0.126, 0, 0.03, 0.03));
    }

    private void shoe(Side side) {
        int foot = side.bone("Foot");
        clothes.bound(Binding.chain(DOWN, 0.04, side.bone("Leg"), foot))
                .painted(WHITE)
                .tube(
                        side,
                        Y,
                        10,
                        1,
                        ring(0.089, 0.14, 0, 0.04, 0.044),
                        ring(0.089, 0.06, 0, 0.044, 0.052));
        Binding sole = Binding.chain(new Vector3f(0, 0, 1), 0.03, foot, side.bone("ToeBase"));
        shirt.bound(sole)
                .painted(0xe0e0e0)
                .tube(
                        side,
                        Z,
                        12,
                        0.75,
                        ring(0.089, 0.055, -0.074, 0, 0),
                        ring(0.089, 0.062, -0.06, 0.038, 0.044),
                        ring(0.089, 0.068, 0.02, 0.05, 0.054),
                        ring(0.09, 0.052, 0.1, 0.055, 0.038),
                        ring(0.09, 0.044, 0.16, 0.048, 0.028));
        clothes.bound(sole)
                .painted(WHITE)
                .ball(
                        side.of(0.09, 0.04, 0.148),
                        new Vector3f(0.054f, 0.036f, 0.062f),
                        new Quaternionf(),
                        12);
        clothes.tube(
                side,
                Z,
                12,
                0.45,
                ring(0.089, 0.017, -0.082, 0, 0.012),
                ring(0.089, 0.017, -0.062, 0.043, 0.017),
                ring(0.089, 0.017, 0.02, 0.053, 0.017),
                ring(0.09, 0.017, 0.12, 0.06, 0.017),
                ring(0.09, 0.018, 0.19, 0.045, 0.016),
                ring(0.09, 0.02, 0.215, 0, 0.012));
        for (int lace = 0; lace < 3; lace++) {
            clothes.ball(
                    side.of(0.09, 0.112 - 0.01 * lace, 0.056 + 0.021 * lace),
                    new Vector3f(0.027f, 0.005f, 0.006f),
                    new Quaternionf(),
                    6);
        }
    }
}
