package dev.plinth.launcher;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Ends the process within a bounded time, whatever its threads are stuck in. */
final class Exit {
    private static final Logger LOG = LoggerFactory.getLogger(Exit.class);

    /** For the command to write its results after a signal. */
    private static final Duration INTERRUPT_LIMIT = Duration.ofSeconds(5);

    /** For bundles and shutdown hooks to finish. */
    private static final Duration STOP_LIMIT = Duration.ofSeconds(2);

    /** A shell reports death by a signal as this plus the signal's number. */
    private static final int SIGNALLED = 128;

    private final Container container;
    private final AtomicBoolean signalled = new AtomicBoolean();

    Exit(Container container) {
        this.container = container;
    }

    /** Makes SIGINT and SIGTERM ask the command to stop. A shutdown hook would miss a second one. */
    void handleSignals() {
        for (String name : List.of("INT", "TERM")) {
            sun.misc.Signal.handle(
                    new sun.misc.Signal(name), signal -> interrupt(SIGNALLED + signal.getNumber()));
        }
        // For the other ways out, such as SIGHUP.
        Runtime.getRuntime().addShutdownHook(new Thread(container::deleteStorage));
    }

    void with(int status) {
        haltAfter(STOP_LIMIT, status);
        container.close();
        System.out.flush();
        System.exit(status);
    }

    private void interrupt(int status) {
        if (signalled.getAndSet(true)) {
            halt(status);
        }
        haltAfter(INTERRUPT_LIMIT, status);
        container.role("interrupt", Runnable.class).ifPresentOrElse(Runnable::run, () -> halt(status));
    }

    private void haltAfter(Duration limit, int status) {
        Thread.ofPlatform().daemon().name("plinth-exit").start(() -> {
            try {
                Thread.sleep(limit);
            } catch (InterruptedException e) {
                LOG.debug("Halting early", e);
            }
            halt(status);
        });
    }

    private void halt(int status) {
        container.deleteStorage();
        Runtime.getRuntime().halt(status);
    }
}
