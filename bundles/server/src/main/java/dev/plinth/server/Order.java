package dev.plinth.server;

import java.util.Optional;

/** A line from the parent process. */
sealed interface Order {
    /** Lines name a scene by it, so it must be short. */
    int MAX_SCENE_ID = 4096;

    /**
     * Serves a scene, or gives one that is served another room.
     *
     * @param realm its realm's name, or that realm's URL
     */
    record Add(
            String scene,
            String urn,
            Optional<String> adapter,
            Optional<String> delegation,
            Optional<String> realm)
            implements Order {
        /** Without the adapter's token or the delegation. */
        @Override
        public String toString() {
            return "add-scene " + scene;
        }
    }

    record Remove(String scene) implements Order {}

    record Status() implements Order {}

    /** A parent that cannot mint one answers with no delegation. */
    record Renew(String scene, Optional<String> delegation) implements Order {}

    record Unreadable(Optional<String> scene, String problem) implements Order {}

    record End() implements Order {}
}
