package dev.plinth.pulse.enet;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;

/** Sends commands until they are acknowledged. Times are in milliseconds. */
final class Resender {
    static final int WINDOW_BYTES = 65_536;

    /** Well within the sequences that a receiver takes for new ones. */
    private static final int WINDOW_COMMANDS = 1024;

    private static final double FIRST_ROUND_TRIP = 100;
    private static final long SHORTEST_WAIT = 50;
    private static final long LONGEST_WAIT = 1000;

    /** Starts with the oldest that has no ack. */
    private final Queue<Pending> pending = new ArrayDeque<>();

    private final Map<Integer, Pending> inFlight = new HashMap<>();
    private long bytes;
    private double roundTrip = FIRST_ROUND_TRIP;
    private double variance = FIRST_ROUND_TRIP / 2;

    private static final class Pending {
        final Command command;
        int attempts;
        long firstSent;
        long due;
        boolean acknowledged;

        Pending(Command command) {
            this.command = command;
        }
    }

    void add(Command command) {
        pending.add(new Pending(command));
        bytes += command.size();
    }

    /** Returns whether the ack was for a command in flight. */
    boolean acknowledge(int channel, int sequence) {
        Pending answered = inFlight.remove(key(channel, sequence));
        if (answered == null) {
            return false;
        }
        answered.acknowledged = true;
        while (!pending.isEmpty() && pending.element().acknowledged) {
            bytes -= pending.remove().command.size();
        }
        return true;
    }

    /** Smooths as TCP does (RFC 6298). */
    void measure(long sample) {
        variance += (Math.abs(sample - roundTrip) - variance) / 4;
        roundTrip += (sample - roundTrip) / 8;
    }

    /** Gives what is new or overdue, as far as the window reaches. */
    void takeDue(long now, Consumer<Command> out) {
        int commands = 0;
        int window = 0;
        for (Pending next : pending) {
            window += next.command.size();
            if (++commands > WINDOW_COMMANDS || window > WINDOW_BYTES) {
                break;
            }
            if (next.attempts == 0) {
                next.firstSent = now;
                inFlight.put(key(next.command.channel(), next.command.sequence()), next);
            } else if (next.acknowledged || now < next.due) {
                continue;
            }
            double wait = Math.max(SHORTEST_WAIT, roundTrip + 4 * variance);
            next.due =
                    now
                            + (long)
                                    Math.min(
                                            Math.scalb(wait, next.attempts++),
                                            Math.max(wait, LONGEST_WAIT));
            out.accept(next.command);
        }
    }

    /** For how long the oldest command has gone unanswered. */
    long silence(long now) {
        Pending oldest = pending.peek();
        return oldest == null || oldest.attempts == 0 ? 0 : now - oldest.firstSent;
    }

    long bytes() {
        return bytes;
    }

    void clear() {
        pending.clear();
        inFlight.clear();
        bytes = 0;
    }

    private static int key(int channel, int sequence) {
        return (channel << 16) | sequence;
    }
}
