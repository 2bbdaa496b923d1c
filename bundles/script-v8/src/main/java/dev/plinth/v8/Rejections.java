package dev.plinth.v8;

import com.caoccao.javet.enums.JavetPromiseRejectEvent;
import com.caoccao.javet.exceptions.JavetException;
import com.caoccao.javet.interop.callback.IJavetPromiseRejectCallback;
import com.caoccao.javet.utils.JavetResourceUtils;
import com.caoccao.javet.values.V8Value;
import com.caoccao.javet.values.reference.V8ValuePromise;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The rejected promises that have no handler yet, oldest first. V8 reports them in the middle of a
 * script, perhaps with its stack full, so this runs no JavaScript. Script thread only.
 */
final class Rejections implements IJavetPromiseRejectCallback, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Rejections.class);

    /** More than this at once go unreported. The scene's log would drop their lines anyway. */
    private static final int MOST = 10_000;

    private final SequencedMap<Identity, Rejected> unhandled = new LinkedHashMap<>();

    private record Rejected(V8Value promise, V8Value reason) {}

    /** Compares by the promise itself, of which each callback gets a new handle. */
    private record Identity(V8Value promise, int hash) {
        @Override
        public boolean equals(@Nullable Object other) {
            try {
                return other instanceof Identity that
                        && hash == that.hash
                        && promise.strictEquals(that.promise);
            } catch (JavetException e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    @Override
    public void callback(JavetPromiseRejectEvent event, V8ValuePromise promise, V8Value reason) {
        try {
            if (event == JavetPromiseRejectEvent.PromiseRejectWithNoHandler
                    && unhandled.size() < MOST) {
                // Javet closes both arguments on return.
                V8Value kept = promise.toClone();
                unhandled.put(
                        new Identity(kept, promise.getIdentityHash()),
                        new Rejected(kept, reason.toClone()));
            } else if (event == JavetPromiseRejectEvent.PromiseHandlerAddedAfterReject) {
                release(unhandled.remove(new Identity(promise, promise.getIdentityHash())));
            }
        } catch (JavetException e) {
            LOG.debug("A rejection could not be tracked", e);
        }
    }

    boolean any() {
        return !unhandled.isEmpty();
    }

    /** Forgets the oldest, and returns its reason for the caller to close. */
    V8Value takeReason() throws JavetException {
        Rejected oldest = unhandled.pollFirstEntry().getValue();
        oldest.promise().close();
        return oldest.reason();
    }

    @Override
    public void close() {
        unhandled.values().forEach(Rejections::release);
        unhandled.clear();
    }

    private static void release(@Nullable Rejected rejected) {
        if (rejected != null) {
            JavetResourceUtils.safeClose(rejected.promise(), rejected.reason());
        }
    }
}
