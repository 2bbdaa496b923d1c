package dev.plinth.kernel.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** One script's timeouts and intervals, on the engine's clock. Script thread only. */
final class Timers {
    static final int MAX = 100_000;

    private final Map<Long, Timer> byId = new HashMap<>();
    private final TreeSet<Timer> byDue =
            new TreeSet<>(Comparator.comparingLong(Timer::due).thenComparingLong(Timer::id));

    private record Timer(long id, long due, long delay, boolean repeats) {}

    /** Returns false if there are too many. */
    boolean set(long id, long now, long delay, boolean repeats) {
        cancel(id);
        if (byId.size() >= MAX) {
            return false;
        }
        add(new Timer(id, now + delay, delay, repeats));
        return true;
    }

    void cancel(long id) {
        Timer timer = byId.remove(id);
        if (timer != null) {
            byDue.remove(timer);
        }
    }

    /**
     * Returns the ids that are due, earliest first. An interval is among them once, however late.
     */
    List<Long> takeDue(long now) {
        var due = new ArrayList<Timer>();
        while (!byDue.isEmpty() && byDue.first().due() <= now) {
            due.add(byDue.removeFirst());
        }
        var ids = new ArrayList<Long>();
        for (Timer timer : due) {
            ids.add(timer.id());
            byId.remove(timer.id());
            if (timer.repeats()) {
                // From when it was due, so that frames between two beats cause no drift.
                long next = timer.due() + timer.delay();
                add(
                        new Timer(
                                timer.id(),
                                next > now ? next : now + timer.delay(),
                                timer.delay(),
                                true));
            }
        }
        return ids;
    }

    private void add(Timer timer) {
        byId.put(timer.id(), timer);
        byDue.add(timer);
    }
}
