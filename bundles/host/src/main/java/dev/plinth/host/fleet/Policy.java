package dev.plinth.host.fleet;

import dev.plinth.host.scenes.Listing;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How scenes are packed into processes, and how failures are met.
 *
 * @param backoff the first wait, which doubles with each further failure
 * @param restartBudget failures that are forgiven within {@link #MEMORY}
 * @param silence how long a process may say nothing
 */
public record Policy(
        Isolation isolation,
        int scenesPerProcess,
        int maxProcesses,
        Duration backoff,
        int restartBudget,
        Duration quarantine,
        Duration silence) {
    static final Duration MEMORY = Duration.ofMinutes(10);
    private static final Duration LONGEST_BACKOFF = Duration.ofSeconds(60);

    /** Which scenes may share a process. */
    public enum Isolation {
        OWNER,
        SCENE,
        SHARED
    }

    String groupOf(Listing scene) {
        return switch (isolation) {
            case OWNER -> scene.owner();
            case SCENE -> scene.id();
            case SHARED -> "";
        };
    }

    Duration waitAfter(int failures) {
        Duration doubled = backoff.multipliedBy(1L << Math.min(failures - 1, Short.SIZE));
        return Collections.min(
                List.of(doubled, Collections.max(List.of(backoff, LONGEST_BACKOFF))));
    }
}
