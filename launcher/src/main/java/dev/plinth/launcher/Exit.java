package dev.plinth.launcher;

import java.lang.reflect.Proxy;
import java.time.Duration;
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

    /**
     * Makes SIGINT and SIGTERM ask the command to stop. A shutdown hook would miss a second one.
     */
    void handleSignals() {
        onSignal("INT", () -> interrupt(SIGNALLED + 2));
        onSignal("TERM", () -> interrupt(SIGNALLED + 15));
        // For the other ways out, such as SIGHUP.
        Runtime.getRuntime().addShutdownHook(new Thread(container::deleteStorage));
    }

    void with(int status) {
        haltAfter(STOP_LIMIT, status);
        container.close();
        System.out.flush();
        System.exit(status);
    }

    /** Reflective, because javac's warning about sun.misc.Signal cannot be suppressed. */
    private static void onSignal(String name, Runnable action) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            Object proxy =
                    Proxy.newProxyInstance(
                            Exit.class.getClassLoader(),
                            new Class<?>[] {handler},
                            (_, _, _) -> {
                                action.run();
                                return null;
                            });
            signal.getMethod("handle", signal, handler)
                    .invoke(null, signal.getConstructor(String.class).newInstance(name), proxy);
        } catch (ReflectiveOperationException e) {
            LOG.debug("SIG{} keeps the JVM's handler", name, e);
        }
    }

    private void interrupt(int status) {
        if (signalled.getAndSet(true)) {
            halt(status);
        }
        haltAfter(INTERRUPT_LIMIT, status);
        container
                .role("interrupt", Runnable.class)
                .ifPresentOrElse(Runnable::run, () -> halt(status));
    }

    private void haltAfter(Duration limit, int status) {
        Thread.ofPlatform()
                .daemon()
                .name("plinth-exit")
                .start(
                        () -> {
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
