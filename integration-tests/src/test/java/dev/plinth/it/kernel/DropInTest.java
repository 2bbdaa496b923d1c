package dev.plinth.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which jar runs, and what the user is told of those that do not. */
class DropInTest {
    private static final String GREETER = "test.greeter";

    private final TestEngine engine = TestEngine.headless();

    @AfterEach
    void stop() {
        engine.close();
    }

    @Test
    void aHalfWrittenJarLeavesTheRunningVersionUntilItIsWhole() {
        engine.dropIn("greeter.jar", greeter("1"));
        byte[] next = greeter("2");

        engine.dropIn("greeter.jar", Arrays.copyOf(next, next.length / 2));
        assertRefused("half written");

        engine.dropIn("greeter.jar", next);
        assertThat(rows()).containsExactly("2.0.0 active [system:Greeter]");
    }

    @Test
    void aJarThatDoesNotResolveIsRefusedUntilItsLibraryArrives() {
        engine.dropIn("greeter.jar", greeter("1"));

        engine.dropIn(
                "greeter.jar",
                FixtureBundle.of(
                        GREETER,
                        "2",
                        Map.of("Import-Package", "dev.plinth.it.launcher, *"),
                        SwapFixtures.Versioned.class));
        assertRefused("nothing exports the package dev.plinth.it.launcher");

        engine.dropIn("library.jar", library("1"));
        assertThat(rows()).containsExactly("2.0.0 active [system:Greeter]");

        engine.dropIn("library.jar", library("2"));
        assertThat(engine.processLog())
                .last()
                .asString()
                .contains("restart needed: test.greeter uses the classes of test.library");
    }

    @Test
    void aRefusedJarIsTriedAgainOnlyIfItCameLaterThanTheOneThatRuns() {
        Map<String, String> needsLibrary = Map.of("Import-Package", "dev.plinth.it.launcher, *");
        engine.dropIn(
                "greeter-1.jar",
                FixtureBundle.of(GREETER, "1", needsLibrary, SwapFixtures.Versioned.class));
        engine.dropIn("greeter-2.jar", greeter("2"));
        engine.dropIn(
                "greeter-3.jar",
                FixtureBundle.of(GREETER, "3", needsLibrary, SwapFixtures.Versioned.class));

        engine.dropIn("library.jar", library("1"));

        assertThat(rows()).first().isEqualTo("3.0.0 active [system:Greeter]");
        assertThat(engine.processLog()).doesNotContain("swapped " + GREETER + " 1.0.0");
    }

    @Test
    void aJarWhoseComponentCannotBeBuiltIsRefused() {
        engine.dropIn("greeter.jar", greeter("1"));

        engine.dropIn(
                "greeter.jar", FixtureBundle.of(GREETER, "2", SwapFixtures.Unbuildable.class));
        assertRefused(
                "Unbuildable failed to activate: java.lang.IllegalStateException: no licence key");

        engine.dropIn(
                "greeter.jar",
                FixtureBundle.of(
                        GREETER, "3", SwapFixtures.Versioned.class, SwapFixtures.Needy.class));
        assertRefused("needs a service that nothing provides: java.io.Flushable");

        engine.dropIn(
                "greeter.jar", FixtureBundle.of(GREETER, "4", SwapFixtures.Unexportable.class));
        assertRefused("ServiceConfigurationError: no provider");

        engine.takeOut("greeter.jar");
        assertThat(rows()).isEmpty();
    }

    @Test
    void ofTwoJarsWithOneNameTheLaterRunsAndTheEarlierReturns() {
        engine.dropIn("greeter 1.JAR", greeter("1"));
        engine.dropIn("greeter-2.jar", greeter("2"));
        assertThat(rows()).containsExactly("2.0.0 active [system:Greeter]", "1.0.0 refused []");

        engine.takeOut("greeter-2.jar");

        assertThat(rows()).containsExactly("1.0.0 active [system:Greeter]");
        assertThat(infos().getFirst().file())
                .isEqualTo(engine.modules().resolve("greeter 1.JAR").toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dev.plinth.kernel",
                "dev.plinth.kernel-api",
                "dev.plinth.protocol",
                "dev.plinth.cli"
            })
    void whatEverythingRestsOnNeedsARestart(String symbolicName) {
        engine.dropIn("next.jar", Shipped.jar(symbolicName));

        assertThat(engine.processLog())
                .last()
                .asString()
                .contains("next.jar was refused: restart needed");
    }

    @Test
    void aRendererThatCannotOpenIsRefusedAndTheOldOneDrawsOn() {
        try (var drawing =
                TestEngine.builder()
                        .output(SessionOptions.Output.OFFSCREEN, new Size(8, 8))
                        .start()) {
            drawing.dropIn(
                    "renderer.jar",
                    FixtureBundle.of("test.renderer", "1", SwapFixtures.NoDevice.class));
            drawing.step(1);

            assertThat(drawing.processLog())
                    .last()
                    .asString()
                    .endsWith("renderer.jar was refused: no such device");
            assertThat(drawing.session().stats().drawCalls()).isPositive();
        }
    }

    private void assertRefused(String cause) {
        assertThat(rows()).first().isEqualTo("1.0.0 active [system:Greeter]");
        assertThat(engine.processLog())
                .last()
                .asString()
                .contains("greeter.jar was refused", cause);
        assertThat(engine.service(Bundles.class).list())
                .filteredOn(info -> info.problem().contains(cause))
                .hasSize(1);
    }

    private List<Bundles.Info> infos() {
        return engine.service(Bundles.class).list().stream()
                .filter(info -> info.symbolicName().equals(GREETER))
                .toList();
    }

    private List<String> rows() {
        return infos().stream()
                .map(info -> info.version() + " " + info.state() + " " + info.provides())
                .toList();
    }

    private static byte[] greeter(String version) {
        return FixtureBundle.of(GREETER, version, SwapFixtures.Versioned.class);
    }

    private static byte[] library(String version) {
        return FixtureBundle.of(
                "test.library",
                version,
                Map.of("Export-Package", "dev.plinth.it.launcher"),
                dev.plinth.it.launcher.Greeter.class);
    }
}
