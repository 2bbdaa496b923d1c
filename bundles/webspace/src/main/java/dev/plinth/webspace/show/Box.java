package dev.plinth.webspace.show;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What an object fills at scale 1, in its own space. Immutable. */
public record Box(Vector3fc centre, Vector3fc size) {
    static Box centred(float width, float height, float depth) {
        return new Box(new Vector3f(), new Vector3f(width, height, depth));
    }
}
