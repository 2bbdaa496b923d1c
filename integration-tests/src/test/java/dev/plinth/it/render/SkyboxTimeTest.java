package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Sky;
import dev.plinth.it.Puppets;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who decides the time of day, and how the sky gets there. */
class SkyboxTimeTest {
    private static final int HOUR = 3600;

    private static TestEngine engine;
    private static Puppets puppets;
    private static TestScene scene;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        engine = TestEngine.builder().without("dev.plinth.player").start();
        puppets = new Puppets(engine);
        Path root = Scenes.copy("kernel-puppet", folder);
        Files.writeString(
                root.resolve("scene.json"),
                """
                {"main": "bin/index.js", "runtimeVersion": "7", "scene": {"base": "0,0", "parcels": ["0,0"]}, "skyboxConfig": {"fixedTime": 36000}}
                """);
        scene = puppets.running(engine.load(root));
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @BeforeEach
    void standInTheScene() {
        engine.service(Settings.class).override("sky.time", "auto");
        engine.space().player().position().set(8, 0, 8);
        puppets.run(scene, "SkyboxTime.deleteFrom(engine.RootEntity)");
        engine.stepUntil(() -> sky().seconds() == 10 * HOUR);
    }

    @Test
    void theComponentBeatsSceneJsonWhichBeatsTheSettingWhichBeatsTheClock() {
        engine.service(Settings.class).override("sky.time", " 7:30 ");
        set("{fixedTime: 86400 + 7200}");
        assertThat(sky().stillSeconds()).isEqualTo(2 * HOUR);

        puppets.run(
                scene,
                "SkyboxTime.deleteFrom(engine.RootEntity); SkyboxTime.create(engine.addEntity(), {fixedTime: 5})");
        assertThat(sky().stillSeconds()).isEqualTo(10 * HOUR);

        set("{fixedTime: 7200}");
        engine.space().player().position().set(-8, 0, 8);
        engine.step(1);
        assertThat(sky().stillSeconds()).as("outside the scene").isEqualTo(7.5 * HOUR);

        engine.service(Settings.class).override("sky.time", "AUTO");
        engine.step(70);
        assertThat(sky().stillSeconds()).isEqualTo(14 * HOUR);
        assertThat(sky().seconds())
                .isCloseTo(engine.space().epochSeconds() % 7200 * 12, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({
        "8, TM_FORWARD, 1",
        "8, TM_BACKWARD, -1",
        "12, TM_FORWARD, 1",
        "12, TM_BACKWARD, -1"
    })
    void aTransitionGoesTheWayThatIsAskedAndStops(int hour, String mode, int sign) {
        set("{fixedTime: %d, transitionMode: TransitionMode.%s}".formatted(hour * HOUR, mode));
        engine.step(2);
        assertThat(sign * (sky().seconds() - 10 * HOUR)).isStrictlyBetween(0.0, 1.0 * HOUR);

        engine.stepUntil(() -> sky().seconds() == hour * HOUR);
        engine.step(2);
        assertThat(sky().seconds()).isEqualTo(hour * HOUR);
    }

    @ParameterizedTest
    @CsvSource({"--time, 25:00, 18:30", "--quality, best, 'low, medium, high or ultra'"})
    void aBadFlagIsRefusedWithWhatWouldDo(String flag, String value, String advice) {
        Plinth.Result result =
                Plinth.run(
                        "run",
                        Scenes.built("harness-counter"),
                        "--headless",
                        "--ticks=1",
                        flag,
                        value);

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err().lines()).singleElement().asString().contains(flag, value, advice);
    }

    private static void set(String value) {
        puppets.run(scene, "SkyboxTime.createOrReplace(engine.RootEntity, " + value + ")");
    }

    private static Sky sky() {
        return Sky.of(engine.space());
    }
}
