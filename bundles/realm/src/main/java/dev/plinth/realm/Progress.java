package dev.plinth.realm;

import com.google.protobuf.ByteString;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Counts a spell of downloads, and tells the terminal about one that takes a while. Thread-safe.
 */
final class Progress {
    private static final Logger LOG = LoggerFactory.getLogger(Progress.class);
    private static final Executor IN_A_SECOND =
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Thread::startVirtualThread);

    private int begun;
    private int ended;
    private int failed;
    private long bytes;
    private String told = "";

    synchronized void begin() {
        if (begun++ == 0) {
            IN_A_SECOND.execute(this::report);
        }
    }

    synchronized void end(Optional<ByteString> content) {
        ended++;
        failed += content.isPresent() ? 0 : 1;
        bytes += content.map(ByteString::size).orElse(0);
    }

    /** A few words, while there are downloads. */
    synchronized Optional<String> status() {
        return ended == begun
                ? Optional.empty()
                : Optional.of(
                        "Downloading: %d of %d files, %s".formatted(ended, begun, mebibytes()));
    }

    private synchronized void report() {
        Optional<String> status = status();
        if (status.isPresent()) {
            if (!status.get().equals(told)) {
                told = status.get();
                LOG.info("{}", told);
            }
            IN_A_SECOND.execute(this::report);
            return;
        }
        if (!told.isEmpty()) {
            LOG.info("Downloaded {} of {} files, {}", ended - failed, ended, mebibytes());
        }
        begun = 0;
        ended = 0;
        failed = 0;
        bytes = 0;
        told = "";
    }

    private String mebibytes() {
        return String.format(Locale.ROOT, "%.1f MiB", bytes / (double) (1 << 20));
    }
}
