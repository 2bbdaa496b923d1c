package dev.plinth.comms;

/** The two times of a participant, in seconds. They move at each {@link #advance}. */
final class Clock {
    private double real;
    private volatile double fastest;

    /** Takes the real time, and how much of the engine's has passed since the call before. */
    void advance(double realSeconds, double engineDelta) {
        double next = fastest + Math.max(realSeconds - real, engineDelta);
        fastest = next;
        real = realSeconds;
    }

    /** For what servers and sockets do, which a fixed step does not hurry. */
    double real() {
        return real;
    }

    /** For allowances, which must keep up with scenes that a fixed step hurries. Any thread. */
    double fastest() {
        return fastest;
    }
}
