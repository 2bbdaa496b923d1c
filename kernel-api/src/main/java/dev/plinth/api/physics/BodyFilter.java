package dev.plinth.api.physics;

import java.util.function.Predicate;

/**
 * Which bodies a query may find.
 *
 * @param layers a mask of {@link ColliderLayers}
 * @param accepts asked only about bodies on those layers; it must not query or change a world
 */
public record BodyFilter(int layers, Predicate<Body> accepts) {
    /** Accepts every body on these layers. */
    public static BodyFilter of(int layers) {
        return new BodyFilter(layers, _ -> true);
    }
}
