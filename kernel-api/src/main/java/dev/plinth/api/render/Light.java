package dev.plinth.api.render;

import org.jspecify.annotations.Nullable;

/**
 * A point light or a spot light. Immutable.
 *
 * @param color what a white matte surface shows when it faces the light from 1 m; may exceed 1
 * @param range in metres; the light fades to nothing there
 * @param cone null for a point light
 * @param mask tints the light. A spot projects it; for a point light it is a cube unfolded into a
 *     cross, four squares wide and three high
 */
public record Light(
        Color color, float range, @Nullable Cone cone, boolean shadows, @Nullable Texture mask) {
    /**
     * A spot's angles from edge to edge, in radians and below pi. The light is full within the
     * inner one, and none beyond the outer.
     */
    public record Cone(float inner, float outer) {}
}
