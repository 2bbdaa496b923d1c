package dev.plinth.api.crdt;

import com.google.protobuf.ByteString;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ProviderType;

/** A script's end of its scene's store. Thread-safe. */
@ProviderType
public interface CrdtChannel {
    /**
     * Merges a batch of CRDT messages. Completes with the engine's writes since the last reply,
     * once the frame has applied the whole batch and run its systems (ADR-148).
     */
    CompletionStage<ByteString> exchange(ByteString batch);

    /** Completes with everything the store holds, components that no bundle knows included. */
    CompletionStage<State> state();

    /**
     * A whole store as CRDT messages.
     *
     * @param preloaded whether a {@code main.crdt} gave it entities
     */
    record State(ByteString messages, boolean preloaded) {}
}
