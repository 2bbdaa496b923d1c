package dev.plinth.webspace.document;

import java.util.Optional;

/**
 * What one child of the body stands for.
 *
 * @param placement without one, the object stands in front of the player who arrives
 */
public record WorldObject(
        String id,
        Optional<Placement> placement,
        boolean locked,
        StackAxis stackAxis,
        Content content) {
    /** Which of its sides an object turns away from a surface that it is put on. */
    public enum StackAxis {
        UP,
        DOWN,
        FORWARD,
        BACKWARD,
        ALONG,
        AGAINST
    }
}
