package dev.plinth.kernel.asset;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Sha256;
import dev.plinth.kernel.settings.Limit;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.concurrent.CompletableFuture;

/**
 * Decoded files by the digest of their bytes. One stays while it is claimed, and after that until
 * its room is needed. Thread-safe.
 */
public final class AssetCache {
    private final Limit budget;
    private final Map<String, Entry> entries = new HashMap<>();

    /** In the order in which they lost their last claim. */
    private final SequencedSet<Entry> unclaimed = new LinkedHashSet<>();

    private long bytes;

    /**
     * What decoding made.
     *
     * @param evicted lets go of whatever the value has claimed in turn
     */
    record Decoded<T>(T value, long bytes, Runnable evicted) {}

    /** Runs only if the cache lacks the file. */
    interface Decoding<T> {
        Decoded<T> run() throws IOException;
    }

    /** Keeps a value in the cache. Release it once. */
    public record Claim<T>(T value, long bytes, Runnable release) {}

    public AssetCache(Limit budget) {
        this.budget = budget;
    }

    /** Decodes on the calling thread, or waits for the thread that is decoding the same bytes. */
    <T> Claim<T> claim(Class<T> type, List<ByteString> sources, Decoding<T> decoding) {
        String key = type.getName() + digest(sources);
        Entry entry;
        boolean first;
        synchronized (this) {
            first = !entries.containsKey(key);
            entry = entries.computeIfAbsent(key, Entry::new);
            entry.claims++;
            unclaimed.remove(entry);
        }
        if (first) {
            fill(entry, decoding);
        }
        Decoded<?> decoded = entry.decoded.join();
        return new Claim<>(type.cast(decoded.value()), decoded.bytes(), () -> release(entry));
    }

    private void fill(Entry entry, Decoding<?> decoding) {
        try {
            Decoded<?> decoded = decoding.run();
            while (!reserve(decoded.bytes())) {
                // Outside the lock, since it releases other claims.
                evictOldest().evicted().run();
            }
            entry.decoded.complete(decoded);
        } catch (Throwable failure) {
            synchronized (this) {
                entries.remove(entry.key);
            }
            entry.decoded.completeExceptionally(failure);
        }
    }

    private synchronized boolean reserve(long more) {
        boolean fits = bytes + more <= budget.bytes();
        if (fits) {
            bytes += more;
        }
        return fits;
    }

    private synchronized Decoded<?> evictOldest() throws IOException {
        if (unclaimed.isEmpty()) {
            throw new IOException(
                    "the models, images and sounds in use would be past the limit of " + budget);
        }
        Entry oldest = unclaimed.removeFirst();
        entries.remove(oldest.key);
        Decoded<?> decoded = oldest.decoded.join();
        bytes -= decoded.bytes();
        return decoded;
    }

    private synchronized void release(Entry entry) {
        if (--entry.claims == 0) {
            unclaimed.add(entry);
        }
    }

    /** Not the hashes that scenes list, which one scene could forge to poison another's files. */
    private static String digest(List<ByteString> sources) {
        ByteString framed = ByteString.EMPTY;
        for (ByteString source : sources) {
            byte[] size = ByteBuffer.allocate(Integer.BYTES).putInt(source.size()).array();
            framed = framed.concat(ByteString.copyFrom(size)).concat(source);
        }
        return Sha256.of(framed).hex();
    }

    private static final class Entry {
        final String key;
        final CompletableFuture<Decoded<?>> decoded = new CompletableFuture<>();
        int claims;

        Entry(String key) {
            this.key = key;
        }
    }
}
