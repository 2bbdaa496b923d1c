package dev.plinth.component.particlesystem;

import decentraland.sdk.components.ParticleSystem.PBParticleSystem;
import java.util.List;
import java.util.SplittableRandom;

/** When an emitter gives birth: at a steady rate and in bursts, in cycles of a fixed length. */
final class Schedule {
    /** The protocol has no field for it; this is the Unity explorer's. */
    static final double CYCLE_SECONDS = 5;

    private static final int MAX_BURSTS = 32;
    private static final float SHORTEST_INTERVAL = 0.01f;

    final boolean loops;
    final boolean prewarms;
    private final double rate;
    private final List<Burst> bursts;

    private record Burst(double time, int count, int repeats, double interval, float chance) {
        static Burst of(PBParticleSystem.Burst burst) {
            int cycles = burst.hasCycles() ? burst.getCycles() : 1;
            double time = Math.max(0, Recipe.number(true, burst.getTime(), 0));
            double interval =
                    Math.max(SHORTEST_INTERVAL, Recipe.number(true, burst.getInterval(), 0));
            int fitting = Math.max(0, (int) Math.ceil((CYCLE_SECONDS - time) / interval));
            return new Burst(
                    time,
                    Recipe.unsigned(burst.getCount()),
                    cycles <= 0 ? fitting : Math.min(cycles, fitting),
                    interval,
                    Recipe.number(burst.hasProbability(), burst.getProbability(), 1));
        }
    }

    /** Hears of births. */
    interface Births {
        /** Returns whether there is room for more. */
        boolean bear(double time);
    }

    Schedule(PBParticleSystem value) {
        boolean active = !value.hasActive() || value.getActive();
        loops = !value.hasLoop() || value.getLoop();
        prewarms = loops && value.getPrewarm();
        rate = active ? Math.max(0, Recipe.number(value.hasRate(), value.getRate(), 10)) : 0;
        bursts =
                value.getBursts().getValuesList().stream()
                        .limit(active ? MAX_BURSTS : 0)
                        .map(Burst::of)
                        .toList();
    }

    /** The most births in a stretch of time, if all of a cycle's bursts come together. */
    double most(double seconds) {
        double span = loops ? seconds : Math.min(seconds, CYCLE_SECONDS);
        double total = Math.ceil(rate * span);
        for (Burst burst : bursts) {
            double repeats = Math.min(burst.repeats(), Math.ceil(span / burst.interval()));
            total += burst.count() * repeats * Math.ceil(span / CYCLE_SECONDS);
        }
        return total;
    }

    /**
     * Tells of the births from one time up to another.
     *
     * @param share of the births to keep
     * @param owed the part of a birth that the rate has left over before
     * @return the part that it leaves over now
     */
    double run(
            double from,
            double until,
            double share,
            double owed,
            SplittableRandom random,
            Births births) {
        double to = loops ? until : Math.min(until, CYCLE_SECONDS);
        if (to <= from) {
            return owed;
        }
        for (long cycle = (long) (from / CYCLE_SECONDS); cycle * CYCLE_SECONDS < to; cycle++) {
            for (Burst burst : bursts) {
                fire(burst, cycle * CYCLE_SECONDS + burst.time(), from, to, share, random, births);
            }
        }
        double pace = rate * share;
        double due = owed + pace * (to - from);
        long born = 1;
        while (born <= due && births.bear(from + (born - owed) / pace)) {
            born++;
        }
        return due % 1;
    }

    private static void fire(
            Burst burst,
            double start,
            double from,
            double to,
            double share,
            SplittableRandom random,
            Births births) {
        int first = (int) Math.max(0, Math.floor((from - start) / burst.interval()));
        for (int i = first; i < burst.repeats() && start + i * burst.interval() < to; i++) {
            double time = start + i * burst.interval();
            if (time >= from && random.nextFloat() < burst.chance()) {
                long left = (long) Math.ceil(burst.count() * share);
                while (left > 0 && births.bear(time)) {
                    left--;
                }
            }
        }
    }
}
