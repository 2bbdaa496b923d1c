package dev.plinth.cli;

import dev.plinth.api.engine.Session;
import org.jspecify.annotations.Nullable;

/** Turns SIGINT and SIGTERM into an orderly end of the session, even of one that is yet to open. */
final class Interrupt implements Runnable {
    private boolean requested;
    private @Nullable Session session;

    @Override
    public synchronized void run() {
        requested = true;
        if (session != null) {
            session.stop();
        }
    }

    synchronized boolean requested() {
        return requested;
    }

    synchronized void watch(@Nullable Session current) {
        session = current;
        if (requested) {
            run();
        }
    }
}
