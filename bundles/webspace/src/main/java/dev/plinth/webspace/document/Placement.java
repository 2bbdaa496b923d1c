package dev.plinth.webspace.document;

import dev.plinth.api.text.Letters;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Where an object stands, in metres and in Plinth's left-handed space. A document's space is
 * right-handed, so z is mirrored on the way in and out.
 */
public record Placement(Vector3fc position, Quaternionfc rotation, Vector3fc scale) {
    public static final Placement ORIGIN =
            new Placement(new Vector3f(), new Quaternionf(), new Vector3f(1));

    /** Keeps every product of a placement's numbers finite. */
    private static final double LARGEST = 1e6;

    private static final Pattern FUNCTION =
            Pattern.compile("(?<![a-z0-9])([a-z0-9]++)\\s*+\\(([^()]*+)\\)");

    public Placement {
        position = new Vector3f(position);
        rotation = new Quaternionf(rotation);
        scale = new Vector3f(scale);
    }

    /** Reads a CSS transform as Webspace does: always translation, rotation, scale. */
    public static Placement parse(String css, Consumer<String> warnings) {
        var position = new Vector3f();
        var turn = new Matrix3f();
        var scale = new Vector3f(1);
        Matcher function = FUNCTION.matcher(Letters.lower(css));
        while (function.find()) {
            String name = function.group(1);
            String[] written = function.group(2).split(",", 5);
            List<Quantity> given =
                    Stream.of(written).flatMap(part -> Quantity.parse(part).stream()).toList();
            int wanted = name.equals("rotate3d") ? 4 : 3;
            if (!List.of("translate3d", "rotate3d", "scale3d").contains(name)) {
                warnings.accept(name + "() is ignored: use translate3d, rotate3d and scale3d");
            } else if (written.length != wanted || given.size() != wanted) {
                warnings.accept(
                        name
                                + "() is ignored: it takes "
                                + wanted
                                + " numbers with commas between");
            } else if (name.equals("translate3d")) {
                position.set(
                        metres(given.get(0), warnings),
                        metres(given.get(1), warnings),
                        0 - metres(given.get(2), warnings));
            } else if (name.equals("rotate3d")) {
                turn = turn(given, warnings);
            } else {
                scale.set(plain(given.get(0)), plain(given.get(1)), plain(given.get(2)));
            }
        }
        // An axis that is not of unit length stretches the object, as it does in Webspace.
        Vector3f stretch = turn.getScale(new Vector3f());
        Quaternionf rotation = turn.getUnnormalizedRotation(new Quaternionf()).normalize();
        if (!rotation.isFinite() || !stretch.isFinite()) {
            return new Placement(position, new Quaternionf(), scale);
        }
        // An axis that was rounded to three decimals is meant to be a unit.
        if (!stretch.equals(ORIGIN.scale, 0.004f)) {
            scale.mul(stretch)
                    .min(new Vector3f((float) LARGEST))
                    .max(new Vector3f((float) -LARGEST));
        }
        return new Placement(position, rotation, scale);
    }

    public Placement at(Vector3fc place) {
        return new Placement(place, rotation, scale);
    }

    public Placement turned(Quaternionfc orientation) {
        return new Placement(position, orientation, scale);
    }

    public Placement scaled(Vector3fc size) {
        return new Placement(position, rotation, size);
    }

    /** From the object's own space to the world's. */
    public Matrix4f matrix() {
        return new Matrix4f().translationRotateScale(position, rotation, scale);
    }

    /**
     * As Webspace writes it: whole centimetres, rotation to three decimals, scale to two, and no
     * part that changes nothing. Never empty, since no transform at all means "before the player".
     */
    public String css() {
        var parts = new ArrayList<String>();
        String move =
                "translate3d(%scm, %scm, %scm)"
                        .formatted(
                                fixed(position.x() * 100.0, 0),
                                fixed(position.y() * 100.0, 0),
                                fixed(position.z() * -100.0, 0));
        var axis = new Vector3d(-rotation.x(), -rotation.y(), rotation.z());
        double angle = 2 * Math.atan2(axis.length(), rotation.w());
        if (Math.abs(Math.sin(angle / 2)) > 0.00025) {
            axis.normalize();
            parts.add(
                    "rotate3d(%s, %s, %s, %srad)"
                            .formatted(
                                    fixed(axis.x, 3),
                                    fixed(axis.y, 3),
                                    fixed(axis.z, 3),
                                    fixed(angle, 3)));
        }
        if (!scale.equals(ORIGIN.scale, 0.005f)) {
            parts.add(
                    "scale3d(%s, %s, %s)"
                            .formatted(
                                    fixed(scale.x(), 2), fixed(scale.y(), 2), fixed(scale.z(), 2)));
        }
        if (parts.isEmpty() || !position.equals(ORIGIN.position, 0.005f)) {
            parts.addFirst(move);
        }
        return String.join(" ", parts);
    }

    private static Matrix3f turn(List<Quantity> given, Consumer<String> warnings) {
        Quantity angle = given.get(3);
        if (angle.number() != 0 && angle.radians() == 0) {
            warnings.accept("an angle counts as 0 unless it is in rad or deg");
        }
        float sine = (float) Math.sin(angle.radians() / 2);
        float x = -plain(given.get(0)) * sine;
        float y = -plain(given.get(1)) * sine;
        float z = plain(given.get(2)) * sine;
        float w = (float) Math.cos(angle.radians() / 2);
        // JOML's own conversion differs for a quaternion that is not a unit.
        return new Matrix3f(
                1 - 2 * (y * y + z * z),
                2 * (x * y + w * z),
                2 * (x * z - w * y),
                2 * (x * y - w * z),
                1 - 2 * (x * x + z * z),
                2 * (y * z + w * x),
                2 * (x * z + w * y),
                2 * (y * z - w * x),
                1 - 2 * (x * x + y * y));
    }

    private static float metres(Quantity length, Consumer<String> warnings) {
        if (length.number() == 0) {
            return 0;
        }
        return switch (length.unit()) {
            case "cm" -> plain(length) / 100;
            case "mm" -> {
                warnings.accept("Webspace takes 10,000 mm for a metre: use cm");
                yield plain(length) / 10_000;
            }
            default -> {
                warnings.accept("a length counts as 0 unless it is in cm");
                yield 0;
            }
        };
    }

    private static float plain(Quantity quantity) {
        return (float) Math.clamp(quantity.number(), -LARGEST, LARGEST);
    }

    private static String fixed(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString();
    }
}
