package dev.plinth.api.inspect;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: watches a session at work, as a debugger does. The engine measures only while a
 * probe is attached. Unless a method says otherwise it is called on any thread, and must return at
 * once.
 */
@ConsumerType
public interface Probe {
    /**
     * Offers a session, before its first scene loads or when this bundle arrives. Frame thread.
     *
     * @return whether to attach; if not, nothing else is called for this session
     */
    boolean attach(Instruments instruments);

    /** The session has ended, or this bundle is leaving. Frame thread. */
    void detach();

    /** A script has sent these messages, or the engine has answered with them. */
    default void exchanged(Scene scene, Sender sender, List<CrdtMessage> messages) {}

    /** A scene has printed a line, or the engine has said something about it. It is untrusted. */
    default void logged(Scene scene, SceneLog.Kind kind, String text) {}

    /** A scene has cost this much more time in its script, and in the engine. */
    default void sceneWorked(Scene scene, long scriptNanos, long engineNanos) {}

    /**
     * A frame has run. Frame thread.
     *
     * @param bundleNanos by symbolic name, the time since the last call in each bundle's systems,
     *     modules and drawing
     */
    default void frameEnded(Frame frame, Map<String, Long> bundleNanos) {}

    /** Who wrote a batch. */
    enum Sender {
        /** The scene's script. */
        SCENE,
        /** The engine's systems. */
        ENGINE
    }
}
