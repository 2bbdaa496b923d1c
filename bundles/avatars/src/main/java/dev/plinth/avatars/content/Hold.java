package dev.plinth.avatars.content;

import dev.plinth.api.asset.SharedAssets;
import java.util.ArrayList;
import java.util.List;

/** Keeps loaded things in memory until it is closed. Thread-safe. */
final class Hold {
    private final List<Runnable> releases = new ArrayList<>();
    private boolean closed;

    /** Whether something is left out that the server may yet send. */
    volatile boolean incomplete;

    /** Runs it at once if the hold has been closed. */
    void add(Runnable release) {
        synchronized (this) {
            if (!closed) {
                releases.add(release);
                return;
            }
        }
        release.run();
    }

    <T> T keep(SharedAssets.Claim<T> claim) {
        add(claim.release());
        return claim.value();
    }

    void close() {
        List<Runnable> due;
        synchronized (this) {
            closed = true;
            due = List.copyOf(releases);
            releases.clear();
        }
        due.forEach(Runnable::run);
    }
}
