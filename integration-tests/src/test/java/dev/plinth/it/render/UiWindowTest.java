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

/** A form in a real window, worked through the X server. */
@EnabledOnOs(OS.LINUX)
class UiWindowTest {
    @Test
    void theSceneHearsAFieldADropdownAndAButton(@TempDir Path folder) throws Exception {
        try (var desktop = new Desktop(folder);
                var plinth =
                        Plinth.start(
                                Map.of("DISPLAY", desktop.display(), "LC_ALL", "C.UTF-8"),
                                "run",
                                Scenes.built("ui-form"),
                                "--size=320x240",
                                "--script-engine=v8",
                                "--set=renderer.draw-unfocused=true")) {
            desktop.await(() -> assertThat(desktop.pixel(300, 200)).isEqualTo(Rgb.BLUE));
            desktop.xdotool("windowfocus", "--sync", desktop.xdotool("search", "--name", "Plinth"));

            desktop.xdotool("mousemove", "100", "20", "click", "1");
            // The caret, in the middle of an empty field, says that it has the keyboard.
            desktop.await(() -> assertThat(desktop.pixel(100, 20)).isEqualTo(Rgb.BLACK));
            desktop.xdotool("type", "Wasd!");
            desktop.xdotool("key", "BackSpace", "shift+Home", "ctrl+c", "End", "Left", "Delete");
            desktop.await(() -> assertThat(desktop.clipboardIsOwned()).isTrue());
            desktop.xdotool("key", "ctrl+v", "Return");
            assertThat(plinth.awaitLine("submitted")).endsWith("submitted WasWasd");

            desktop.xdotool("mousemove", "100", "60", "click", "1");
            desktop.await(() -> assertThat(desktop.pixel(180, 150).hue()).isEqualTo("W"));
            desktop.xdotool("mousemove", "100", "150", "click", "1");
            assertThat(plinth.awaitLine("chose")).endsWith("chose Juice");

            desktop.await(() -> assertThat(desktop.pixel(180, 150)).isEqualTo(Rgb.BLUE));
            desktop.xdotool("mousemove", "100", "100", "click", "1");
            plinth.awaitLine("pressed");
            desktop.await(() -> assertThat(desktop.pixel(300, 200)).isEqualTo(Rgb.GREEN));
        }
    }
}
