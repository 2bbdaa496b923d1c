package dev.plinth.kernel.scene;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.scene.SceneState;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.extension.Origin;
import dev.plinth.kernel.frame.EngineClock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The state of one run of a scene, and the errors that change it. Thread-safe. */
final class Lifecycle {
    private static final int SCRIPT_ERRORS = 30;
    private static final int ENGINE_ERRORS = 3;

    private final SceneLogger log;
    private final EngineClock clock;
    private final ExtensionRegistry registry;
    private final Tolerance scriptErrors = new Tolerance(SCRIPT_ERRORS);
    private final Tolerance engineErrors = new Tolerance(ENGINE_ERRORS);
    private SceneState progress = SceneState.NOT_STARTED;
    private @Nullable Suspension suspension;
    private volatile SceneState state = progress;
    private String lastError = "";
    private volatile Optional<String> problem = Optional.empty();

    /** The culprit is absent where a bundle is missing rather than at fault. */
    private record Suspension(SceneState state, @Nullable Origin culprit) {}

    Lifecycle(SceneLogger log, EngineClock clock, ExtensionRegistry registry) {
        this.log = log;
        this.clock = clock;
        this.registry = registry;
    }

    SceneState state() {
        return state;
    }

    Optional<String> problem() {
        return problem;
    }

    /** Keeps the first thing that went wrong as the script started. */
    synchronized void stumbled(String reason) {
        problem = problem.or(() -> Optional.of(reason));
    }

    /** Whether the script may still run, now or after a suspension. */
    synchronized boolean alive() {
        return progress.compareTo(SceneState.RUNNING) <= 0;
    }

    /** Moves on to a later state; never back. */
    synchronized void advance(SceneState next) {
        if (next.compareTo(progress) > 0) {
            progress = next;
            publish();
        }
    }

    /** Returns false if the scene had already ended. */
    synchronized boolean fail(String reason) {
        if (!alive()) {
            return false;
        }
        log.always(SceneLog.Kind.ENGINE_ERROR, "Stopped: " + reason);
        problem = Optional.of("Stopped: " + reason);
        advance(SceneState.JAVASCRIPT_ERROR);
        return true;
    }

    /** Returns why the scene must stop, if it must. */
    synchronized Optional<String> scriptError(String message) {
        if (!alive()) {
            return Optional.empty();
        }
        report(message);
        return scriptErrors.exceededAt(clock.seconds())
                ? Optional.of(
                        "it had more than the limit of %d script errors in a minute. The last: %s"
                                .formatted(SCRIPT_ERRORS, message.lines().findFirst().orElse("")))
                : Optional.empty();
    }

    synchronized void engineError(SceneState kind, Origin culprit, String message) {
        if (alive() && suspension == null) {
            report(message);
            // A bundle that has been replaced may still fail, and no swap could lift that
            // suspension.
            if (registry.current().has(culprit) && engineErrors.exceededAt(clock.seconds())) {
                suspend(
                        kind,
                        culprit,
                        "more than the limit of %d engine errors in a minute. Swapping in a mended %s resumes it"
                                .formatted(ENGINE_ERRORS, culprit.bundle()));
            }
        }
    }

    synchronized void suspend(SceneState kind, @Nullable Origin culprit, String reason) {
        log.always(SceneLog.Kind.ENGINE_ERROR, "Suspended as " + kind.label() + ": " + reason);
        suspension = new Suspension(kind, culprit);
        publish();
    }

    synchronized void resumeIfMended(Extensions extensions) {
        Origin culprit = suspension == null ? null : suspension.culprit();
        if (culprit != null && alive() && !extensions.has(culprit)) {
            log.always(
                    SceneLog.Kind.ENGINE_NOTICE,
                    "Resumed, now that " + culprit.bundle() + " has changed");
            suspension = null;
            lastError = "";
            engineErrors.forgive();
            publish();
        }
    }

    /** An error that comes on every tick is told once. */
    private void report(String message) {
        if (!message.equals(lastError)) {
            log.always(SceneLog.Kind.ENGINE_ERROR, message);
        }
        lastError = message;
    }

    private void publish() {
        state = suspension != null && alive() ? suspension.state() : progress;
    }
}
