package dev.plinth.api.render;

/** Linear light, with straight alpha. */
public record Color(float r, float g, float b, float a) {
    public static final Color WHITE = new Color(1, 1, 1, 1);
    public static final Color BLACK = new Color(0, 0, 0, 1);
}
