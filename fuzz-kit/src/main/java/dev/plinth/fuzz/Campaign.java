package dev.plinth.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One run of a fuzz test. The parser has a thread of its own, so that a hang can be reported. */
final class Campaign {
    /** Of the thread's own CPU time, which a busy machine does not lengthen. */
    private static final Duration HANG = Duration.ofSeconds(4);

    private static final int ROUNDS_A_PUMP = 250;
    private static final int MAX_KEPT = 400;
    private static final int MAX_KEPT_BYTES = 1 << 13;
    private static final Duration SHRINKING = Duration.ofSeconds(2);
    private static final int MAX_SHOWN = 1500;
    private static final Pattern UNPRINTABLE = Pattern.compile("[^ -\\[\\]-~]");
    private static final Pattern REPEATED = Pattern.compile("(?s)(.{1,24}?)\\1{40,}+");

    private final Trial trial;
    private final Mutator mutator;
    private final List<byte[]> samples;

    /** Inputs that were accepted, or refused for a new reason, and so lead somewhere else. */
    private final List<byte[]> kept;

    private final Set<String> reasons = new HashSet<>();
    private final Map<String, AssertionError> faults = new ConcurrentHashMap<>();
    private volatile Attempt current = new Attempt(new byte[0], 0);
    private volatile boolean abandoned;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Attempt(byte[] input, long cpuBefore) {}

    Campaign(Trial trial, Mutator mutator, List<byte[]> samples) {
        this.trial = trial;
        this.mutator = mutator;
        this.samples = samples;
        kept = new ArrayList<>(samples);
    }

    /** Runs for both the rounds and the time, and then throws each different fault. */
    void run(int rounds, Duration time) {
        var work = new FutureTask<>(() -> fuzz(rounds, time), true);
        watch(Thread.ofPlatform().daemon().name("fuzz").start(work), work);
        if (!faults.isEmpty()) {
            var all =
                    new AssertionError(
                            "With the seed %d:%n%s"
                                    .formatted(
                                            Fuzz.seed(),
                                            String.join(
                                                    "\n",
                                                    faults.values().stream()
                                                            .map(Throwable::getMessage)
                                                            .toList())));
            faults.values().forEach(all::addSuppressed);
            throw all;
        }
    }

    private void watch(Thread worker, FutureTask<?> work) {
        while (!abandoned) {
            try {
                work.get(200, TimeUnit.MILLISECONDS);
                return;
            } catch (TimeoutException _) {
                long cpu = Trial.THREADS.getThreadCpuTime(worker.threadId());
                Attempt attempt = current;
                if (cpu - attempt.cpuBefore > HANG.toNanos()) {
                    abandoned = true;
                    var hang = new AssertionError("it took over " + HANG.toSeconds() + " s");
                    hang.setStackTrace(worker.getStackTrace());
                    record(new Trial.Fault("time", hang), attempt.input);
                }
            } catch (ExecutionException | InterruptedException e) {
                abandoned = true;
                throw new AssertionError(e.getMessage(), e);
            }
        }
    }

    private void fuzz(int rounds, Duration time) {
        for (byte[] sample : samples) {
            // The first loads classes, which allocates.
            attempt(sample);
            switch (attempt(sample)) {
                case Trial.Accepted _ -> {}
                case Trial.Fault fault -> record(fault, sample);
                case Trial.Refused(String reason) ->
                        throw new AssertionError(
                                "a sample is refused (" + reason + "): " + show(sample));
            }
        }
        long end = System.nanoTime() + time.toNanos();
        int accepted = 0;
        int round = 1;
        for (; !abandoned && (round <= rounds || System.nanoTime() < end); round++) {
            byte[] input =
                    mutator.damage(
                            mutator.pick(round % 2 == 0 ? samples : kept), mutator.pick(kept));
            accepted += judge(round % ROUNDS_A_PUMP == 0 ? mutator.pump(input) : input) ? 1 : 0;
        }
        if (faults.isEmpty() && accepted < round / 200) {
            throw new AssertionError(
                    "only %d of %d inputs were accepted, which tests little"
                            .formatted(accepted, round));
        }
        if (time.isPositive()) {
            System.out.printf(
                    "Fuzzed with %d inputs, of which %d were accepted%n", round - 1, accepted);
        }
    }

    /** Returns whether it was accepted. */
    private boolean judge(byte[] input) {
        Trial.Outcome outcome = attempt(input);
        if (outcome instanceof Trial.Fault fault) {
            if (!faults.containsKey(fault.place())) {
                shrink(input, fault);
            }
        } else if (input.length <= MAX_KEPT_BYTES
                && (!(outcome instanceof Trial.Refused(String reason))
                        || (reasons.size() < MAX_KEPT && reasons.add(reason)))) {
            kept.add(input);
            if (kept.size() > MAX_KEPT) {
                kept.remove(mutator.pick(kept));
            }
        }
        return outcome instanceof Trial.Accepted;
    }

    private Trial.Outcome attempt(byte[] input) {
        current = new Attempt(input, Trial.THREADS.getCurrentThreadCpuTime());
        return trial.run(input);
    }

    /** Cuts out ever smaller parts, for as long as the fault stays. */
    private void shrink(byte[] input, Trial.Fault fault) {
        record(fault, input);
        long end = System.nanoTime() + SHRINKING.toNanos();
        byte[] least = input;
        for (int part = input.length / 2; part > 0; part /= 2) {
            for (int at = 0; at + part <= least.length && System.nanoTime() < end; ) {
                byte[] less = Arrays.copyOf(least, least.length - part);
                System.arraycopy(least, at + part, less, at, less.length - at);
                if (attempt(less) instanceof Trial.Fault again
                        && again.place().equals(fault.place())) {
                    least = less;
                    record(again, less);
                } else {
                    at += part;
                }
            }
        }
    }

    private void record(Trial.Fault fault, byte[] input) {
        String problem = cut(String.valueOf(fault.cause().getMessage()));
        faults.put(
                fault.place(),
                new AssertionError(
                        "%s: %s%n  on %d bytes: %s"
                                .formatted(fault.place(), problem, input.length, show(input)),
                        fault.cause()));
    }

    /** With Java's octal escapes, so that it can be pasted into a test and read as Latin-1. */
    private static String show(byte[] input) {
        String brief =
                REPEATED.matcher(new String(input, ISO_8859_1))
                        .replaceAll(
                                run ->
                                        "{$1 x "
                                                + run.group().length() / run.group(1).length()
                                                + "}");
        return cut(
                UNPRINTABLE
                        .matcher(brief)
                        .replaceAll(
                                found ->
                                        Matcher.quoteReplacement(
                                                "\\%03o"
                                                        .formatted(
                                                                (int) found.group().charAt(0)))));
    }

    private static String cut(String text) {
        return text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text;
    }
}
