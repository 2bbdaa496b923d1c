package dev.plinth.it.render;

import dev.plinth.api.asset.Image;
import dev.plinth.api.render.Color;
import java.util.Map;
import org.joml.Vector3f;

/** The sRGB colour of a pixel. */
record Rgb(int red, int green, int blue) {
    static final Rgb BLACK = of(0x000000);
    static final Rgb RED = of(0xff0000);
    static final Rgb GREEN = of(0x00ff00);
    static final Rgb BLUE = of(0x0000ff);

    private static final Map<Rgb, String> INITIALS =
            Map.of(
                    BLACK,
                    ".",
                    RED,
                    "R",
                    GREEN,
                    "G",
                    BLUE,
                    "B",
                    of(0xffff00),
                    "Y",
                    of(0xffffff),
                    "W");

    static Rgb of(int packed) {
        return new Rgb((packed >> 16) & 0xff, (packed >> 8) & 0xff, packed & 0xff);
    }

    static Rgb of(Image image, int x, int y) {
        return of(
                image.rgba().asReadOnlyByteBuffer().getInt(4 * (y * image.size().width() + x))
                        >> 8);
    }

    /** The largest difference in any channel. */
    int distance(Rgb other) {
        return Math.max(
                Math.abs(red - other.red),
                Math.max(Math.abs(green - other.green), Math.abs(blue - other.blue)));
    }

    /** Linear, from 0 to 1. */
    Vector3f light() {
        Color color = Color.ofSrgb(red / 255f, green / 255f, blue / 255f, 1);
        return new Vector3f(color.r(), color.g(), color.b());
    }

    /** The initial of the nearest pure colour, with anything dim counted as black. */
    String hue() {
        int least = Math.max(130, Math.max(red, Math.max(green, blue)) * 3 / 4);
        return new Rgb(red > least ? 255 : 0, green > least ? 255 : 0, blue > least ? 255 : 0)
                .initial();
    }

    /** One character for a pure colour, with a dot for black; any other is spelled out. */
    String initial() {
        return INITIALS.getOrDefault(this, toString());
    }
}
