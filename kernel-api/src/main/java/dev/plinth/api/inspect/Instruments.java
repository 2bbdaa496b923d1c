package dev.plinth.api.inspect;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Space;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ProviderType;

/** What a {@link Probe} may ask of its session. Frame thread only: use {@link Space#post}. */
@ProviderType
public interface Instruments {
    /** The session's space. Any thread. */
    Space space();

    /** Whether frames have been stopped. */
    boolean paused();

    /**
     * Stops frames and the engine's clock, or lets them go on. A window is still drawn, and posted
     * tasks and swaps still run. When the last probe detaches, frames go on.
     */
    void setPaused(boolean paused);

    /** Pauses, and runs one more frame. Completes when that has run, or the session has ended. */
    CompletionStage<Void> step();

    /** The values in a scene's store, as puts and appends. Reading them changes nothing. */
    List<CrdtMessage> store(Scene scene);

    /** The name of a component that an installed bundle provides. */
    Optional<String> nameOf(int component);

    /**
     * A component's value as its scene sees it: maps, lists, strings, numbers, booleans and {@link
     * ByteString}s. Empty if no bundle provides the component, or the data is unreadable.
     */
    Optional<Object> decode(int component, ByteString data);

    /** The bytes in memory of each model and image that a scene has loaded, by path or URL. */
    Map<String, Long> assetBytes(Scene scene);
}
