package dev.plinth.kernel.scene;

import java.util.concurrent.CompletableFuture;

/**
 * The test that a reloaded script must pass before it replaces the running one: it has to get
 * through its first {@code onUpdate}. Thread-safe.
 */
final class Trial {
    private final boolean strict;
    private final CompletableFuture<Verdict> verdict = new CompletableFuture<>();

    /** How a trial ends. */
    sealed interface Verdict {}

    record Passed() implements Verdict {}

    record Refused(String reason) implements Verdict {}

    /** A newer version has come, or the scene is going. */
    record Abandoned() implements Verdict {}

    /**
     * @param strict whether an error that a script survives refuses it, as it should unless the
     *     running script is no better
     */
    Trial(boolean strict) {
        this.strict = strict;
    }

    CompletableFuture<Verdict> verdict() {
        return verdict;
    }

    void pass() {
        verdict.complete(new Passed());
    }

    void abandon() {
        verdict.complete(new Abandoned());
    }

    /** Returns whether the script is out, so that its errors are no longer the scene's. */
    boolean refuses(String reason, boolean fatal) {
        if (fatal || strict) {
            verdict.complete(new Refused(reason));
        }
        return verdict.isDone() && !(verdict.join() instanceof Passed);
    }
}
