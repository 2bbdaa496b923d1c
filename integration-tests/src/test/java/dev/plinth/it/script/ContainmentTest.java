package dev.plinth.it.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.SceneLog.Kind;
import dev.plinth.api.scene.SceneState;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A scene that breaks a limit harms only itself, whichever engine runs it. */
@ParameterizedClass
@ValueSource(strings = {"graaljs", "v8"})
final class ContainmentTest {
    @Parameter String scriptEngine;

    @Test
    void scenesThatNeverYieldAreStoppedWhileTheirNeighbourTicks() {
        try (var street = new Street(builder().realTime().set("script.tick-seconds", 5))) {
            List<TestScene> offenders =
                    street.offenders("loop", "promiseChain", "stubbornRecursion");

            street.awaitTicksOf(street.neighbour);
            assertThat(offenders).allMatch(offender -> offender.state() == SceneState.RUNNING);

            offenders.forEach(
                    offender ->
                            street.expectStopped(
                                    offender,
                                    "a tick ran longer than the limit of 5 s (script.tick-seconds)"));
        }
    }

    @Test
    void scenesThatHoardMemoryAreStoppedAndOneThatMakesGarbageIsNot() {
        try (var street = new Street(patient().set("script.heap-mib", 32))) {
            TestScene wasteful = street.offender("garbage");
            street.engine.step(40);
            assertThat(wasteful.engineLog()).isEmpty();
            street.engine.unload(wasteful);

            for (String offence :
                    List.of("objects", "numbers", "buffers", "slowLeak", "promiseFanOut")) {
                street.expectStopped(
                        street.offender(offence),
                        "it holds more memory than the limit of 32 MiB (script.heap-mib)");
            }
            street.expectStopped(
                    street.offender("untakenAnswers"),
                    "the answers that wait for it hold more than the limit of 32 MiB");
        }
    }

    @Test
    void floodsAreStoppedOrThrottled() {
        try (var street =
                new Street(patient().set("script.log-lines", 10).set("crdt.store-mib", 4))) {
            street.expectStopped(
                    street.offender("recursion"), "RangeError: Maximum call stack size exceeded");
            street.expectStopped(
                    street.offender("calls"), "the limit of 10000 unanswered module calls");
            street.expectStopped(
                    street.offender("largeBatch"), "the limit of 8 MiB (crdt.batch-mib)");
            street.expectStopped(
                    street.offender("largeStore"), "the limit of 4 MiB (crdt.store-mib)");

            for (TestScene noisy : street.offenders("logs", "rejections")) {
                street.awaitTicksOf(noisy);
                assertThat(noisy.engineLog())
                        .containsOnlyOnce(
                                "Dropping log lines past the limit of 10 lines a second (script.log-lines)");
                assertThat(noisy.log(Kind.CONSOLE_LOG, Kind.ENGINE_WARNING))
                        .hasSizeBetween(100, 120);
            }
        }
    }

    @Test
    void theProcessEndsOnASignalWhileScenesAreStuck(@TempDir Path folder) throws IOException {
        // The second is stuck inside one built-in, where GraalJS cannot stop it.
        Path looping =
                PlainScene.write(folder.resolve("a"), 0, "console.log('looping'); for (;;);");
        Path powering =
                PlainScene.write(
                        folder.resolve("b"),
                        1,
                        "console.log('powering'); for (;;) globalThis.n = 7n ** 200000000n");
        Path stats = folder.resolve("stats.json");
        var environment = Map.of("PLINTH_SCRIPT_START_SECONDS", "3600");

        try (var plinth =
                Plinth.start(
                        environment,
                        "run",
                        looping,
                        powering,
                        "--headless",
                        "--script-engine",
                        scriptEngine,
                        "--stats",
                        stats)) {
            plinth.awaitLine("looping");
            plinth.awaitLine("powering");
            plinth.signal("TERM");

            // A command that is not done 5 s after the signal is cut short, and writes nothing.
            assertThat(plinth.awaitExit().err()).doesNotContain("Exception");
            assertThat(stats).content().contains('"' + scriptEngine + '"');
        }
    }

    private TestEngine.Builder builder() {
        return TestEngine.builder().scriptEngine(scriptEngine);
    }

    /** With time enough that a busy machine cannot reach the time limit first. */
    private TestEngine.Builder patient() {
        return builder().set("script.tick-seconds", 100);
    }

    /** An engine with one scene that behaves. */
    private static final class Street implements AutoCloseable {
        private final TestEngine engine;
        private final Probe probe;
        private final TestScene neighbour;

        Street(TestEngine.Builder builder) {
            engine = builder.set("script.start-seconds", 100).start();
            probe = Probe.installIn(engine);
            neighbour = load();
        }

        TestScene offender(String offence) {
            return offenders(offence).getFirst();
        }

        /** Returns once each has begun. */
        List<TestScene> offenders(String... offences) {
            List<TestScene> scenes = Stream.of(offences).map(_ -> load()).toList();
            for (int i = 0; i < offences.length; i++) {
                probe.incite(scenes.get(i), offences[i]);
            }
            engine.stepUntil(() -> scenes.stream().noneMatch(scene -> scene.log().isEmpty()));
            return scenes;
        }

        /**
         * Also checks that the script's thread has really ended, and that the neighbour goes on.
         */
        void expectStopped(TestScene offender, String reason) {
            engine.stepUntil(() -> offender.state() == SceneState.JAVASCRIPT_ERROR);
            assertThat(offender.engineLog())
                    .last()
                    .asString()
                    .startsWith("Stopped: ")
                    .contains(reason);
            engine.stepUntil(() -> scriptThreads() == running());

            awaitTicksOf(neighbour);
            assertThat(neighbour.engineLog()).isEmpty();
        }

        void awaitTicksOf(TestScene scene) {
            long ticks = scene.scene().ticks();
            engine.stepUntil(() -> scene.scene().ticks() >= ticks + 3);
        }

        private TestScene load() {
            TestScene scene = engine.load("script-offender");
            awaitTicksOf(scene);
            return scene;
        }

        private long running() {
            return engine.space().scenes().stream()
                    .filter(scene -> scene.state() == SceneState.RUNNING)
                    .count();
        }

        private long scriptThreads() {
            String name = "scene " + neighbour.scene().definition().name();
            return Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals(name))
                    .count();
        }

        @Override
        public void close() {
            engine.close();
        }
    }
}
