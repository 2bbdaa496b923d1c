package dev.plinth.api.engine;

import dev.plinth.api.scene.Scene;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Receives what scenes print, and what the engine says about them. A session has one, and so may
 * any bundle, as a service. Called on any thread, and must not block.
 */
@FunctionalInterface
@ConsumerType
public interface SceneLog {
    /** Takes a message, which is untrusted and may hold line breaks and control characters. */
    void write(Scene scene, Kind kind, String text);

    /** Who speaks, and how gravely. */
    enum Kind {
        /** The script's ordinary output. */
        CONSOLE_LOG,
        /** The script's {@code console.warn}. */
        CONSOLE_WARNING,
        /** The script's {@code console.error}. */
        CONSOLE_ERROR,
        /** News of the scene from the engine. */
        ENGINE_NOTICE,
        /** Something that the engine has worked around or left out. */
        ENGINE_WARNING,
        /** A failure in the scene. */
        ENGINE_ERROR
    }
}
