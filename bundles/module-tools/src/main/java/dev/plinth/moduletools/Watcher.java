package dev.plinth.moduletools;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs jobs when their files are saved. It polls, which works on every kind of mount. */
final class Watcher implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofMillis(40);

    private final List<Watch> watches = new ArrayList<>();
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(
                    Thread.ofPlatform().name("module dev").daemon().factory());

    interface Sources {
        Snapshot look() throws IOException;
    }

    interface Job {
        void run() throws ToolException, IOException;
    }

    /** What is saved from now on counts, even before {@link #start}. */
    void add(Sources sources, Job job) throws IOException {
        watches.add(new Watch(sources, job));
    }

    void start() {
        var _ =
                thread.scheduleWithFixedDelay(
                        () -> watches.forEach(Watch::poll),
                        0,
                        PERIOD.toMillis(),
                        TimeUnit.MILLISECONDS);
    }

    /** Waits for the job in progress, whose files the caller is about to delete. */
    @Override
    public void close() {
        thread.close();
    }

    private static final class Watch {
        private final Sources sources;
        private final Job job;
        private Snapshot built;
        private Snapshot lastSeen;

        Watch(Sources sources, Job job) throws IOException {
            this.sources = sources;
            this.job = job;
            built = sources.look();
            lastSeen = built;
        }

        void poll() {
            Snapshot before = lastSeen;
            try {
                lastSeen = sources.look();
            } catch (IOException _) {
                // An editor that saves by renaming takes files away in mid-look.
                return;
            }
            // Twice the same, since a save may be half written.
            if (lastSeen.equals(before) && !lastSeen.equals(built)) {
                built = lastSeen;
                try {
                    job.run();
                } catch (ToolException | IOException | RuntimeException e) {
                    Action.complain(
                            Action.explain(e).stripTrailing() + "\nThe last good version runs on.");
                }
            }
        }
    }
}
