package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The client as a process, played with a desktop's own key and mouse events. */
@EnabledOnOs(OS.LINUX)
class WalkingTest {
    @Test
    void aUserWalksUpARampRidesALiftAndClicksADoorOpen(@TempDir Path folder) throws Exception {
        try (var desktop = new Desktop(folder);
                var plinth =
                        Plinth.start(
                                Map.of("DISPLAY", desktop.display()),
                                "run",
                                Scenes.built("player-course"),
                                "--size",
                                "160x120",
                                "--script-engine",
                                "v8")) {
            plinth.awaitLine("ready");
            desktop.xdotool("mousemove", "110", "50", "keydown", "w");
            plinth.awaitLine("on the ramp");
            assertThat(plinth.awaitLine("on the lift")).endsWith("height 2.0");

            desktop.xdotool("keyup", "w", "key", "e");
            assertThat(plinth.awaitLine("rode to")).endsWith("12,4");

            desktop.xdotool("click", "1");
            plinth.awaitLine("door opened");
            desktop.xdotool("keydown", "w");
            assertThat(plinth.awaitLine("through the door")).endsWith("height 4.0");

            desktop.xdotool("keyup", "w", "key", "v", "click", "3");
            plinth.awaitLine("camera mode 0");
            plinth.awaitLine("pointer locked");
            assertThat(plinth.out()).doesNotContain("turned");
            desktop.await(
                    () -> {
                        desktop.xdotool("mousemove_relative", "20", "0");
                        assertThat(plinth.out()).contains("turned");
                    });
        }
    }
}
