package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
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
                var plinth =
                        Plinth.start(
                                Map.of(
                                        "DISPLAY",
                                        desktop.display(),
                                        "PLINTH_RENDERER_VALIDATE",
                                        "true"),
                                "run",
                                Scenes.built("render-board"),
                                "--size",
                                "160x120",
                                "--modules",
                                modules,
                                "--script-engine",
                                Validated.SCRIPT_ENGINE,
                                "--camera",
                                "8.5,3,6",
                                "--look-at",
                                "8.5,3,8",
                                "--time=14:00",
                                "--set=renderer.lose-device-after=150")) {
            plinth.awaitLine("exhibit colour 8.5 3 8");
            desktop.await(
                    () -> assertThat(desktop.pixel(80, 60).distance(PLANE)).isLessThanOrEqualTo(1));

            desktop.xdotool("windowsize", window(desktop), "400", "200");
            desktop.await(
                    () ->
                            assertThat(desktop.pixel(235, 135).distance(PLANE))
                                    .isLessThanOrEqualTo(1));
            assertThat(desktop.pixel(250, 100))
                    .as("the plane is still square")
                    .isEqualTo(Rgb.BLACK);

            Files.move(
                    Files.copy(Shipped.jar("dev.plinth.renderer-vulkan"), folder.resolve("next")),
                    modules.resolve("renderer.jar"));
            plinth.awaitLine("swapped dev.plinth.renderer-vulkan");
            desktop.await(
                    () ->
                            assertThat(
                                            plinth.err()
                                                    .lines()
                                                    .filter(line -> line.contains("layer is on")))
                                    .hasSize(2));
            desktop.await(
                    () ->
                            assertThat(desktop.pixel(235, 135).distance(PLANE))
                                    .isLessThanOrEqualTo(1));

            // Moving left leaves the board behind, and the sky ahead.
            desktop.xdotool("mousemove", "100", "10", "keydown", "a");
            desktop.await(
                    () ->
                            assertThat(desktop.pixel(200, 50))
                                    .matches(
                                            sky -> sky.red() > 100 && sky.blue() > sky.red() + 30));

            // Dragging down turns the camera to the ground.
            desktop.xdotool("keyup", "a", "mousedown", "1");
            desktop.await(
                    () -> {
                        desktop.xdotool("mousemove_relative", "0", "10");
                        assertThat(desktop.pixel(200, 50))
                                .matches(ground -> ground.green() > ground.blue() + 10);
                    });
            desktop.xdotool("mouseup", "1");

            plinth.awaitLine("the graphics device was lost");
            desktop.askToClose(Long.parseLong(window(desktop)));
            Plinth.Result result = plinth.awaitExit();
            assertThat(result.exit()).as(result.err()).isZero();
            Validated.assertSilent(result.err().lines().toList());
        }
    }

    @Test
    void aWindowThatIsHiddenOrLosesTheFocusStopsDrawingWhileItsSceneRunsOn() throws Exception {
        Path script =
                Scenes.copy("render-blinker", folder.resolve("scene")).resolve("bin/index.js");
        Path modules = Files.createDirectory(folder.resolve("modules"));
        try (var desktop = new Desktop(folder);
                var plinth =
                        Plinth.start(
                                Map.of(
                                        "DISPLAY",
                                        desktop.display(),
                                        "PLINTH_RENDERER_VALIDATE",
                                        "true"),
                                "run",
                                folder.resolve("scene"),
                                "--modules=" + modules,
                                "--size=64x48",
                                "--script-engine",
                                Validated.SCRIPT_ENGINE,
                                "--camera=8,8,6",
                                "--look-at=8,8,8")) {
            plinth.awaitLine("tick 20");
            String window = window(desktop);
            desktop.await(() -> assertThat(blinks(desktop, plinth)).isTrue());

            desktop.xdotool(
                    "windowfocus", desktop.xdotool("search", "--maxdepth", "0", "--name", ""));
            desktop.await(() -> assertThat(blinks(desktop, plinth)).isFalse());
            assertThat(desktop.pixel(32, 24).red()).as("the last picture stays").isEqualTo(255);

            // An author's editor has the focus: a swap, a broken save and a good one all show.
            String source = Files.readString(script);
            for (Callable<Path> edit :
                    List.<Callable<Path>>of(
                            () ->
                                    Files.copy(
                                            Shipped.jar("dev.plinth.component.billboard"),
                                            modules.resolve("a.jar")),
                            () -> Files.writeString(script, "{" + source),
                            () ->
                                    Files.writeString(
                                            script,
                                            source.replace("tick ${ticks}", "tock ${ticks}")))) {
                desktop.await(() -> assertThat(blinks(desktop, plinth)).isFalse());
                Rgb before = desktop.pixel(32, 24);
                edit.call();
                desktop.await(() -> assertThat(desktop.pixel(32, 24)).isNotEqualTo(before));
            }

            desktop.xdotool("windowfocus", window);
            desktop.await(() -> assertThat(blinks(desktop, plinth)).isTrue());

            desktop.xdotool("windowunmap", "--sync", window);
            assertThat(blinks(desktop, plinth)).isFalse();
            desktop.xdotool("windowmap", "--sync", window, "windowfocus", window);
            desktop.await(() -> assertThat(blinks(desktop, plinth)).isTrue());
            Validated.assertSilent(plinth.err().lines().toList());
        }
    }

    /** Whether the picture changes while the scene runs at least 20 more ticks. */
    private static boolean blinks(Desktop desktop, Plinth plinth)
            throws IOException, InterruptedException {
        Rgb before = desktop.pixel(32, 24);
        long lines = plinth.out().lines().count();
        desktop.await(() -> assertThat(plinth.out().lines().count()).isGreaterThan(lines + 1));
        return !desktop.pixel(32, 24).equals(before);
    }

    @Test
    void noDriverIsSaidInOneLine() {
        Plinth.Result result =
                screenshot(
                        Map.of("VK_ICD_FILENAMES", folder.resolve("none.json").toString()),
                        "--headless");

        assertThat(result.exit()).isNotZero();
        assertThat(result.err().lines())
                .singleElement()
                .asString()
                .contains("No Vulkan 1.3 driver was found");
    }

    @Test
    void noVulkanLibraryIsSaidInOneLine() {
        Plinth.Result result =
                screenshot(
                        Map.of("PLINTH_JAVA_OPTS", "-Dorg.lwjgl.vulkan.libname=libabsent.so"),
                        "--headless");

        assertThat(result.exit()).isNotZero();
        assertThat(result.err().lines())
                .singleElement()
                .asString()
                .contains("No Vulkan 1.3 driver was found");
    }

    @Test
    void aDisplayThatDoesNotOpenIsNamedAndAPictureIsTakenInstead() {
        Plinth.Result result = screenshot(Map.of("DISPLAY", "nonsense"), "--size=64x48");

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.err().lines().findFirst().orElseThrow())
                .contains("There is no display", "nonsense");
        assertThat(folder.resolve("picture.png")).isNotEmptyFile();
    }

    private Plinth.Result screenshot(Map<String, String> environment, String option) {
        return Plinth.run(
                environment,
                "run",
                Scenes.built("harness-counter"),
                option,
                "--script-engine",
                Validated.SCRIPT_ENGINE,
                "--ticks",
                1,
                "--screenshot",
                folder.resolve("picture.png"));
    }

    private static String window(Desktop desktop) throws IOException, InterruptedException {
        return desktop.xdotool("search", "--class", "Plinth");
    }
}
