package dev.plinth.api.scene;

import java.util.List;

/**
 * What came of {@link Scene#reload}. Immutable.
 *
 * @param restarted whether a new run of the script has taken over
 * @param problems a message for the author about each thing whose last good version was kept
 */
public record Reload(boolean restarted, List<String> problems) {
    /** Copies the list. */
    public Reload {
        problems = List.copyOf(problems);
    }
}
