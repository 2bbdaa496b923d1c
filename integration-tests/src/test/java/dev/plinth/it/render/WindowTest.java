package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Plinth;
import dev.plinth.it.Scenes;
import dev.plinth.it.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The client as a process, on a desktop and on machines that lack something. */
@EnabledOnOs(OS.LINUX)
class WindowTest {
    /** That of the board's exhibit at 8.5,3,8. */
    private static final Rgb PLANE = Rgb.of(0x336699);

    @TempDir private Path folder;

    @Test
    void aWindowShowsTheSceneFollowsTheUserSurvivesARendererSwapAndCloses() throws Throwable {
        Path modules = Files.createDirectory(folder.resolve("modules"));
        try (var desktop = new Desktop(folder);
                var plinth = Plinth.start(
                        Map.of("DISPLAY", desktop.display(), "PLINTH_RENDERER_VALIDATE", "true"),
                        "run", Scenes.built("render-board"), "--size", "160x120", "--modules", modules,
                        "--camera", "8.5,3,6", "--look-at", "8.5,3,8")) {
            plinth.awaitLine("exhibit colour 8.5 3 8");
            desktop.await(() -> assertThat(desktop.pixel(80, 60).distance(PLANE)).isLessThanOrEqualTo(1));

            desktop.xdotool("windowsize", window(desktop), "400", "200");
            desktop.await(() -> assertThat(desktop.pixel(235, 135).distance(PLANE)).isLessThanOrEqualTo(1));
            assertThat(desktop.pixel(250, 100)).as("the plane is still square").isEqualTo(Rgb.BLACK);

            Files.move(Files.copy(Shipped.jar("dev.plinth.renderer-vulkan"), folder.resolve("next")), modules.resolve("renderer.jar"));
            plinth.awaitLine("swapped dev.plinth.renderer-vulkan");
            desktop.await(() -> assertThat(plinth.err().lines().filter(line -> line.contains("layer is on"))).hasSize(2));
            desktop.await(() -> assertThat(desktop.pixel(235, 135).distance(PLANE)).isLessThanOrEqualTo(1));

            // Each drag turns the camera a little to the right, until the plane reaches this pixel.
            desktop.await(() -> {
                desktop.xdotool("mousemove", "100", "100", "sleep", "0.2", "mousedown", "1", "mousemove", "120", "100", "sleep", "0.2", "mouseup", "1", "sleep", "0.2");
                assertThat(desktop.pixel(145, 100).distance(PLANE)).isLessThanOrEqualTo(1);
            });

            // Rising leaves the board below, and nothing but sky ahead.
            desktop.xdotool("keydown", "e");
            desktop.await(() -> assertThat(desktop.pixel(200, 50)).matches(sky -> sky.red() > 100 && sky.blue() > sky.red() + 30));
            desktop.xdotool("keyup", "e");

            desktop.askToClose(Long.parseLong(window(desktop)));
            Plinth.Result result = plinth.awaitExit();
            assertThat(result.exit()).as(result.err()).isZero();
            Validated.assertSilent(result.err().lines().toList());
        }
    }

    @Test
    void noDriverIsSaidInOneLine() {
        Plinth.Result result = screenshot(Map.of("VK_ICD_FILENAMES", folder.resolve("none.json").toString()));

        assertThat(result.exit()).isNotZero();
        assertThat(result.err().lines()).singleElement().asString().contains("No Vulkan 1.3 driver was found");
    }

    @Test
    void noVulkanLibraryIsSaidInOneLine() {
        Plinth.Result result = screenshot(Map.of("PLINTH_JAVA_OPTS", "-Dorg.lwjgl.vulkan.libname=libabsent.so"));

        assertThat(result.exit()).isNotZero();
        assertThat(result.err().lines()).singleElement().asString().contains("No Vulkan 1.3 driver was found");
    }

    @Test
    void aDisplayThatDoesNotOpenIsNamedAndAPictureIsTakenInstead() {
        Plinth.Result result = Plinth.run(Map.of("DISPLAY", "nonsense"), "run", Scenes.built("harness-counter"), "--ticks", 1, "--screenshot", folder.resolve("picture.png"));

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.err().lines().findFirst().orElseThrow()).contains("There is no display", "nonsense");
        assertThat(folder.resolve("picture.png")).isNotEmptyFile();
    }

    private Plinth.Result screenshot(Map<String, String> environment) {
        return Plinth.run(environment, "run", Scenes.built("harness-counter"), "--headless", "--ticks", 1, "--screenshot", folder.resolve("picture.png"));
    }

    private static String window(Desktop desktop) throws IOException, InterruptedException {
        return desktop.xdotool("search", "--class", "Plinth");
    }
}
