package dev.plinth.it.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.scene.SceneState;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/** Which engine runs a scene, and what happens when that changes. */
final class EngineChoiceTest {
    /** The two word this error differently. */
    private static final String NAMES_ITS_ENGINE =
            "try { null.x } catch (e) { console.log(e.message.includes('reading') ? 'runs on v8' : 'runs on graaljs') }";

    @TempDir Path folder;

    @Test
    void theDefaultIsGraalJsAndItCompilesHotCode() throws IOException {
        Path scene =
                PlainScene.write(
                        folder,
                        0,
                        NAMES_ITS_ENGINE
                                + """

                function hot(n) { return n + 1 }
                exports.onUpdate = () => { for (let i = 0; i < 200; i++) hot(i) }
                """);
        var tracing =
                Map.of(
                        "PLINTH_JAVA_OPTS",
                        "-Dpolyglot.engine.TraceCompilation=true",
                        "PLINTH_SCRIPT_ENGINE",
                        "");

        try (var plinth = Plinth.start(tracing, "run", scene, "--headless")) {
            assertThat(plinth.awaitLine("runs on ")).contains("on graaljs");
            assertThat(plinth.awaitLine(" hot ")).contains("opt done");
            assertThat(plinth.err()).doesNotContain("interpreted");
        }
    }

    @Test
    void aSessionThatClosesAtOnceWaitsForItsEngineToFinishStarting() {
        try (var engine = TestEngine.builder().scriptEngine("graaljs").start()) {
            engine.session().close();

            assertThat(Thread.getAllStackTraces().keySet())
                    .extracting(Thread::getName)
                    .doesNotContain("script engine");
        }
    }

    @Test
    void theOptionOutranksTheEnvironmentWhichOutranksTheSettings() throws IOException {
        Path scene = PlainScene.write(folder.resolve("scene"), 0, NAMES_ITS_ENGINE);
        Path settings = Files.createDirectory(folder.resolve("home")).resolve("settings.json");
        String home = settings.getParent().toString();

        Files.writeString(settings, "{\"script.engine\": \"v8\"}");
        assertThat(runOneTick(scene, Map.of("PLINTH_HOME", home, "PLINTH_SCRIPT_ENGINE", "")).out())
                .contains("on v8");

        Files.writeString(settings, "{\"script.engine\": \"graaljs\"}");
        assertThat(
                        runOneTick(scene, Map.of("PLINTH_HOME", home, "PLINTH_SCRIPT_ENGINE", "v8"))
                                .out())
                .contains("on v8");

        var contrary = Map.of("PLINTH_HOME", home, "PLINTH_SCRIPT_ENGINE", "graaljs");
        assertThat(runOneTick(scene, contrary, "--script-engine", "v8").out()).contains("on v8");
    }

    @Test
    void anUnknownEngineIsBadUsageThatListsTheInstalledOnes() throws IOException {
        var result =
                runOneTick(PlainScene.write(folder, 0, ""), Map.of(), "--script-engine", "rhino");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("\"rhino\"", "graaljs, v8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"graaljs", "v8"})
    void aSwappedEngineRestartsItsScenesAndIsThenCollected(String name) throws IOException {
        try (var engine = TestEngine.builder().scriptEngine(name).start()) {
            TestScene scene = engine.load(PlainScene.write(folder, 0, NAMES_ITS_ENGINE));
            engine.stepUntil(() -> scene.scene().ticks() > 0);
            WeakReference<ClassLoader> first = newestLoader(engine, "dev.plinth.script-" + name);

            engine.dropIn("engine.jar", Shipped.jar("dev.plinth.script-" + name));
            awaitRun(engine, scene, 2);
            WeakReference<ClassLoader> droppedIn =
                    newestLoader(engine, "dev.plinth.script-" + name);
            engine.takeOut("engine.jar");
            awaitRun(engine, scene, 3);

            assertThat(scene.log()).containsOnly("runs on " + name);
            assertThat(scene.engineLog())
                    .hasSize(2)
                    .containsOnly("Restarting, since its script engine has changed");
            engine.stepUntil(
                    () -> {
                        System.gc();
                        return first.refersTo(null) && droppedIn.refersTo(null);
                    });
        }
    }

    private static void awaitRun(TestEngine engine, TestScene scene, int number) {
        engine.stepUntil(() -> scene.log().size() == number && scene.state() == SceneState.RUNNING);
    }

    private static WeakReference<ClassLoader> newestLoader(TestEngine engine, String symbolicName) {
        Bundle newest =
                Stream.of(engine.context().getBundles())
                        .filter(bundle -> symbolicName.equals(bundle.getSymbolicName()))
                        .max(Comparator.naturalOrder())
                        .orElseThrow();
        return new WeakReference<>(newest.adapt(BundleWiring.class).getClassLoader());
    }

    private static Plinth.Result runOneTick(
            Path scene, Map<String, String> environment, String... options) {
        return Plinth.run(
                environment,
                Stream.concat(
                                Stream.of("run", scene, "--headless", "--ticks", 1),
                                Stream.of(options))
                        .toArray());
    }
}
