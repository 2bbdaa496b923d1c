package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.SceneContent;
import java.util.ArrayList;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What the files of a scene under development held when they were read, by the path that was asked
 * for. A preview's hashes follow file times, so only the bytes can tell an edit from a mere save.
 * Thread-safe.
 */
final class Readings {
    /** A script may ask for any number of files that do not exist. */
    private static final int MAX_PATHS = 200_000;

    private static final Reading ABSENT = new Reading("", -1);
    private static final Reading DISTRUSTED = new Reading("", -2);
    private static final long UNREADABLE = -3;

    private final Map<String, Reading> readings = new ConcurrentHashMap<>();

    private record Reading(String hash, long checksum) {}

    void absent(String path) {
        note(path, ABSENT);
    }

    /** The bytes are null if they could not be read. */
    void read(String path, ContentFile file, @Nullable ByteString bytes) {
        note(path, new Reading(file.hash(), checksum(bytes)));
    }

    /** Makes the path count as changed until it is read again. */
    void distrust(String path) {
        readings.put(path, DISTRUSTED);
    }

    void forget(String path) {
        readings.remove(path);
    }

    private void note(String path, Reading reading) {
        if (readings.size() < MAX_PATHS || readings.containsKey(path)) {
            readings.put(path, reading);
        }
    }

    /** The paths whose bytes differ in this list. Only files with a new hash are read. */
    CompletableFuture<Set<String>> changes(
            SceneContent next, Function<ContentFile, CompletableFuture<ByteString>> reader) {
        Set<String> changed = new ConcurrentSkipListSet<>();
        var comparisons = new ArrayList<CompletableFuture<?>>();
        readings.forEach(
                (path, before) -> {
                    ContentFile file = next.find(path).orElse(null);
                    if (file == null) {
                        if (!before.equals(ABSENT)) {
                            changed.add(path);
                        }
                    } else if (!file.hash().equals(before.hash())) {
                        comparisons.add(
                                reader.apply(file)
                                        .handle(
                                                (bytes, _) ->
                                                        differs(path, before, file, bytes)
                                                                && changed.add(path)));
                    }
                });
        return CompletableFuture.allOf(comparisons.toArray(CompletableFuture<?>[]::new))
                .thenApply(_ -> changed);
    }

    private boolean differs(
            String path, Reading before, ContentFile file, @Nullable ByteString bytes) {
        if (bytes == null || checksum(bytes) != before.checksum()) {
            return true;
        }
        readings.replace(path, before, new Reading(file.hash(), before.checksum()));
        return false;
    }

    /** The author is no adversary, so a sum that costs a millisecond for a bundle is enough. */
    private static long checksum(@Nullable ByteString bytes) {
        if (bytes == null) {
            return UNREADABLE;
        }
        var sum = new CRC32C();
        bytes.asReadOnlyByteBufferList().forEach(sum::update);
        return (long) bytes.size() << Integer.SIZE | sum.getValue();
    }
}
