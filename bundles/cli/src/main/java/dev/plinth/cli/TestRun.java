package dev.plinth.cli;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.engine.Session;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.testing.TestReport;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Turns the frame loop until each of one scene's tests has a result, or never will. */
final class TestRun implements SceneLog {
    /** The SDK plans on its first tick; the rest is slack for a scene that calls plan itself. */
    static final int TICKS_TO_PLAN = 30;

    /** Starting a script takes seconds, and a short timeout should still name the tests. */
    private static final Duration MIN_TIME_TO_PLAN = Duration.ofSeconds(30);

    private static final String NO_PLAN =
            "The scene planned no tests. Define them with test() from @dcl/sdk/testing in a file that"
                    + " src/index.ts imports, and build without --production, which drops test().";

    private final Suite suite;
    private final Terminal terminal;
    private final Duration timeout;
    private final long tickLimit;
    private volatile String lastEngineError = "";
    private volatile String whyStopped = "Interrupted";

    TestRun(Suite suite, Terminal terminal, Duration timeout, long tickLimit) {
        this.suite = suite;
        this.terminal = terminal;
        this.timeout = timeout;
        this.tickLimit = tickLimit;
    }

    @Override
    public void write(Scene scene, Kind kind, String text) {
        if (kind == Kind.ENGINE_ERROR) {
            lastEngineError = text;
        }
        terminal.write(scene, kind, text);
    }

    void complete(Session session, Scene scene, Pilot pilot) throws RenderException {
        TestReport report = TestReport.of(scene);
        // A frame waits for the script, so only another thread can end one that hangs.
        Thread alarm = Thread.startVirtualThread(() -> stopAtTimeout(session, report));
        try {
            Optional<String> obstacle = Optional.empty();
            while (obstacle.isEmpty() && !report.complete()) {
                pilot.steer();
                session.frame();
                takeResults(report);
                obstacle = obstacle(session, scene, report);
            }
            takeResults(report);
            obstacle.ifPresent(reason -> failUnfinished(report, reason));
        } finally {
            alarm.interrupt();
        }
    }

    private void stopAtTimeout(Session session, TestReport report) {
        try {
            Duration timeToPlan = Collections.max(List.of(timeout, MIN_TIME_TO_PLAN));
            if (report.awaitPlan(timeToPlan)) {
                Thread.sleep(timeout);
                whyStopped = "Unfinished at the timeout of " + spelled(timeout);
            } else {
                whyStopped = "The scene planned no tests within " + spelled(timeToPlan);
            }
            session.stop();
        } catch (InterruptedException e) {
            // The tests ended in time.
        }
    }

    private static String spelled(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }

    private void takeResults(TestReport report) {
        report.results(suite.results().size()).forEach(suite::add);
    }

    private Optional<String> obstacle(Session session, Scene scene, TestReport report) {
        if (scene.state().failed() || scene.state() == SceneState.DISPOSED) {
            return Optional.of("The scene stopped (" + scene.state().label() + ")");
        }
        if (session.stopped()) {
            return Optional.of(whyStopped);
        }
        long ticks = scene.ticks();
        if (!report.planned() && ticks >= Math.min(TICKS_TO_PLAN, tickLimit)) {
            return Optional.of(NO_PLAN);
        }
        return ticks >= tickLimit
                ? Optional.of("Unfinished after " + ticks + " ticks")
                : Optional.empty();
    }

    private void failUnfinished(TestReport report, String reason) {
        if (!report.planned()) {
            suite.fail("(scene)", reason, lastEngineError);
        }
        // Through the report, so that a result that arrives just now is counted once.
        for (String name : report.unfinished()) {
            report.finish(new TestReport.Result(name, false, reason, lastEngineError, 0));
        }
        if (report.planned()) {
            takeResults(report);
        }
    }
}
