package dev.plinth.api.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.space.Space;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ProviderType;

/** A loaded scene. Thread-safe. */
@ProviderType
public interface Scene {
    SceneDefinition definition();

    SceneState state();

    /** The space the scene stands in. */
    Space space();

    CrdtChannel crdt();

    /**
     * Reads one of the scene's files off the frame. Fails with a {@link NoSuchFileException} if it
     * has no such file, and with an {@link IOException} if the file is unreadable or too large.
     */
    CompletionStage<ByteString> readFile(String path);

    /** Returns what the scene keeps under this key. It goes when the scene does. */
    <T> T kept(StateKey<T> key);

    /**
     * Runs an action once, on the frame thread, when the scene's script has ended for good or the
     * scene is unloaded. Whoever opens something for a scene closes it here.
     *
     * @return cancels the action, and so lets go of the bundle that it came from
     */
    Runnable whenEnded(Runnable action);

    /** Tells the user something about this scene, in the engine's log. */
    void warn(String message);

    /** Rewrites a stack trace from the script so that it names the author's files and lines. */
    String sourceMapped(String stack);

    SceneStats stats();

    /** How many ticks have finished. */
    default long ticks() {
        return stats().ticks();
    }
}
