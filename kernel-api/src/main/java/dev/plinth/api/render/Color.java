package dev.plinth.api.render;

/** Linear light, with straight alpha. Immutable. */
public record Color(float r, float g, float b, float a) {
    /** Opaque white. */
    public static final Color WHITE = new Color(1, 1, 1, 1);

    /** Opaque black. */
    public static final Color BLACK = new Color(0, 0, 0, 1);

    /** Far past white, and small enough that no product of them overflows a shader's floats. */
    public static final float BRIGHTEST = 1000;

    /**
     * Reads an sRGB colour, as the SDK's are. A part that is no number becomes 0, or 1 for alpha.
     * Any thread.
     */
    public static Color ofSrgb(float red, float green, float blue, float alpha) {
        return new Color(
                linear(red),
                linear(green),
                linear(blue),
                Float.isNaN(alpha) ? 1 : Math.clamp(alpha, 0, 1));
    }

    /** The same light with another alpha. Any thread. */
    public Color withAlpha(float alpha) {
        return new Color(r, g, b, alpha);
    }

    private static float linear(float encoded) {
        if (!(encoded > 0)) {
            return 0;
        }
        double light =
                encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
        return (float) Math.min(light, BRIGHTEST);
    }
}
