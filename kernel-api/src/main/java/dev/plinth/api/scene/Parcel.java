package dev.plinth.api.scene;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A 16 m square of land, whose corner lies at (16x, 0, 16y) in world space. Immutable. */
public record Parcel(int x, int y) {
    /** The length of a side, in metres. */
    public static final int SIZE = 16;

    private static final Pattern FORM =
            Pattern.compile("\\s*(-?\\d{1,6})\\s*,\\s*(-?\\d{1,6})\\s*");

    /** The parcel that a point in world space is over. Any thread. */
    public static Parcel under(Vector3dc point) {
        return new Parcel((int) Math.floor(point.x() / SIZE), (int) Math.floor(point.z() / SIZE));
    }

    /** Reads {@code "x,y"}, with or without spaces. */
    public static Optional<Parcel> parse(String text) {
        Matcher form = FORM.matcher(text);
        return form.matches()
                ? Optional.of(
                        new Parcel(
                                Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2))))
                : Optional.empty();
    }

    /** A new vector at the parcel's south-west corner, in world space. */
    public Vector3d corner() {
        return new Vector3d((double) SIZE * x, 0, (double) SIZE * y);
    }

    /** Its middle on the ground, in world space. Any thread. */
    public Vector3d middle() {
        return corner().add(SIZE / 2.0, 0, SIZE / 2.0);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
