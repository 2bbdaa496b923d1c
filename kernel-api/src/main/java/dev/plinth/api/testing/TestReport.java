package dev.plinth.api.testing;

import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The tests that a scene planned, and their results so far. Thread-safe. */
public final class TestReport {
    /** The most tests that one scene may plan. */
    public static final int MAX_TESTS = 10_000;

    private static final StateKey<TestReport> KEY =
            new StateKey<>("dev.plinth.testing", TestReport::new);

    private final Set<String> unfinished = new LinkedHashSet<>();
    private final List<Result> results = new ArrayList<>();
    private final Set<String> known = new HashSet<>();

    private TestReport() {}

    /** The scene's one report. */
    public static TestReport of(Scene scene) {
        return scene.kept(KEY);
    }

    /** Adds tests to the plan, or returns false if they would be more than {@link #MAX_TESTS}. */
    public synchronized boolean plan(List<String> names) {
        List<String> fresh =
                names.stream().distinct().filter(name -> !known.contains(name)).toList();
        if (known.size() + fresh.size() > MAX_TESTS) {
            return false;
        }
        known.addAll(fresh);
        unfinished.addAll(fresh);
        notifyAll();
        return true;
    }

    /** Records a result, or returns false if no planned test awaits it. */
    public synchronized boolean finish(Result result) {
        return unfinished.remove(result.name()) && results.add(result);
    }

    /** Whether the scene has planned any test. */
    public synchronized boolean planned() {
        return !known.isEmpty();
    }

    /** Waits until there is a plan, and returns whether one came in time. */
    public synchronized boolean awaitPlan(Duration limit) throws InterruptedException {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!planned() && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return planned();
    }

    /** The planned tests that have no result yet, in the plan's order. */
    public synchronized List<String> unfinished() {
        return List.copyOf(unfinished);
    }

    /** Whether there is a plan, and each test in it has its result. */
    public synchronized boolean complete() {
        return planned() && unfinished.isEmpty();
    }

    /** The results in the order of their arrival, leaving out the first {@code skip}. */
    public synchronized List<Result> results(int skip) {
        return List.copyOf(results.subList(skip, results.size()));
    }

    /**
     * How one test ended.
     *
     * @param error why it failed; otherwise empty
     * @param stack where it failed; may be empty
     * @param seconds on the scene's clock
     */
    public record Result(String name, boolean passed, String error, String stack, double seconds) {}
}
