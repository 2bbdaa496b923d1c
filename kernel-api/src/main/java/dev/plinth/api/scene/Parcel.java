package dev.plinth.api.scene;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3d;

/** A 16 m square of land, whose corner lies at (16x, 0, 16y) in world space. */
public record Parcel(int x, int y) {
    public static final int SIZE = 16;

    private static final Pattern FORM =
            Pattern.compile("\\s*(-?\\d{1,6})\\s*,\\s*(-?\\d{1,6})\\s*");

    /** Reads {@code "x,y"}, with or without spaces. */
    public static Optional<Parcel> parse(String text) {
        Matcher form = FORM.matcher(text);
        return form.matches()
                ? Optional.of(
                        new Parcel(
                                Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2))))
                : Optional.empty();
    }

    public Vector3d corner() {
        return new Vector3d((double) SIZE * x, 0, (double) SIZE * y);
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
