package dev.plinth.server;

import java.time.Duration;

/** Something that is due at even intervals of real time. It does not make up for missed ones. */
final class Cadence {
    private final long period;
    private long due;

    /** It is first due a period from now. */
    Cadence(Duration period) {
        this.period = period.toNanos();
        due = System.nanoTime() + this.period;
    }

    boolean takeDue() {
        long now = System.nanoTime();
        if (now - due < 0) {
            return false;
        }
        due = now - due < period ? due + period : now + period;
        return true;
    }
}
