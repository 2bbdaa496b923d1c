package dev.plinth.api.engine;

import dev.plinth.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/** Receives what scenes print, and what the engine says about them. Called on any thread. */
@FunctionalInterface
@ConsumerType
public interface SceneLog {
    /** Takes a message, which is untrusted and may hold line breaks and control characters. */
    void write(Scene scene, Kind kind, String text);

    /** Who speaks, and how gravely. */
    enum Kind {
        CONSOLE_LOG,
        CONSOLE_WARNING,
        CONSOLE_ERROR,
        ENGINE_NOTICE,
        ENGINE_WARNING,
        ENGINE_ERROR
    }
}
