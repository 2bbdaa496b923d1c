package dev.plinth.api.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.space.Space;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ProviderType;

/** A loaded scene. Thread-safe. */
@ProviderType
public interface Scene {
    /** What the scene consists of. A {@link #reload} changes its manifest and its content. */
    SceneDefinition definition();

    /** Where it is in its life at this moment. */
    SceneState state();

    /** Why the script has stopped, or else what went wrong as it started. Any thread. */
    Optional<String> problem();

    /** The space the scene stands in. */
    Space space();

    /** The script's end of the scene's store. */
    CrdtChannel crdt();

    /**
     * Reads one of the scene's files off the frame. Fails with a {@link NoSuchFileException} if it
     * has no such file, and with an {@link IOException} if the file is unreadable or too large.
     */
    CompletionStage<ByteString> readFile(String path);

    /**
     * Takes up a newer manifest and list of files, in a preview. Files with a new hash are compared
     * with the bytes that the scene has read. Models and images that differ are exchanged in place.
     * If the manifest differs, or anything that the script has read, a new run of the script starts
     * beside the old one and takes over, with an empty store and no ticks, once it has started
     * well. A later reload ends one that is still in progress. Frame thread.
     *
     * @return completes on the frame thread, and needs frames to do so
     */
    CompletionStage<Reload> reload(SceneDefinition next);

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

    /** What it has cost so far. */
    SceneStats stats();

    /** How many ticks have finished. */
    default long ticks() {
        return stats().ticks();
    }
}
