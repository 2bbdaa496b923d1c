package dev.plinth.api.quad;

/**
 * A rounded rectangle that cuts a sheet, with a smooth edge. Immutable.
 *
 * @param area in pixels from the picture's corner
 * @param topLeft that corner's radius, at most half the shorter side; the others follow clockwise
 * @param hole whether it hides what is inside it, rather than what is outside
 */
public record Mask(
        Rect area,
        float topLeft,
        float topRight,
        float bottomRight,
        float bottomLeft,
        boolean hole) {}
