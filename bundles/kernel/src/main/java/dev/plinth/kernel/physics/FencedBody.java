package dev.plinth.kernel.physics;

import dev.plinth.api.physics.Body;

/** A body that collides only while it is within its scene's bounds. */
public interface FencedBody extends Body {
    boolean inBounds();
}
