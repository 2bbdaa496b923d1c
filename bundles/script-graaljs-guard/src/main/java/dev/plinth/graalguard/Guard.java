package dev.plinth.graalguard;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;

/** The instrument's service. Looking it up also limits the call depth of the engine's contexts. */
public interface Guard {
    /** The instrument's id. */
    String ID = "plinth-guard";

    /** A meter for the context that this thread has entered. */
    HeapMeter meterEnteredContext();

    /** Weighs one context. */
    interface HeapMeter {
        /**
         * Pauses the context and adds up what it can reach, which takes time in proportion to the
         * number of objects. Does not block: each count has a thread of its own.
         *
         * @param enough the count ends once it is above this
         * @param cancelled makes the count end in a {@link CancellationException}
         */
        CompletionStage<Long> retainedBytes(long enough, AtomicBoolean cancelled);
    }
}
