package dev.plinth.testkit;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Spares tests the checked exceptions of steps that they expect to work. */
final class Unchecked {
    private Unchecked() {}

    static <T extends @Nullable Object> T get(Callable<T> step) {
        try {
            return step.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    static void run(Step step) {
        get(
                () -> {
                    step.run();
                    return true;
                });
    }

    interface Step {
        void run() throws Exception;
    }
}
