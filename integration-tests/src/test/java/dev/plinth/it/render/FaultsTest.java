package dev.plinth.it.render;

import static dev.plinth.it.render.Squares.square;
import static dev.plinth.it.render.Squares.texture;
import static dev.plinth.it.render.Squares.unlit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.render.View;
import dev.plinth.testkit.TestEngine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A device that is lost or too small, and a cache that is damaged. */
class FaultsTest {
    private static final Size SIZE = new Size(32, 32);

    private TestEngine engine;

    @AfterEach
    void theValidationLayerSaidNothing() {
        Validated.closeInSilence(engine);
    }

    @Test
    void aSceneRunsOnThroughLostDevicesAndLooksTheSame() {
        engine =
                Validated.engine()
                        .output(SessionOptions.Output.OFFSCREEN, SIZE)
                        .set("renderer.quality", "low")
                        .set("renderer.lose-device-after", 15)
                        .start();
        var board = new Board(engine);
        Image before = board.look("box").image();
        long ticks = board.scene().scene().ticks();

        engine.step(35);

        assertThat(engine.processLog())
                .filteredOn(line -> line.contains("device was lost. Drawing starts over"))
                .hasSize(2);
        assertThat(board.scene().scene().ticks()).isEqualTo(ticks + 35);
        assertThat(engine.session().stats().drawCalls()).isGreaterThan(1);
        for (int i = 0; i < 15; i++) {
            assertThat(board.look("box").image().rgba()).isEqualTo(before.rgba());
        }
        assertThat(engine.processLog())
                .anyMatch(line -> line.contains("The picture is drawn again"));
    }

    @Test
    void whatDoesNotFitInMemoryIsDrawnMorePlainlyOrLeftOut() throws RenderException {
        engine =
                Validated.engine()
                        .set("renderer.memory-mib", 16)
                        .set("renderer.quality", "ultra")
                        .start();
        var red = new Squares(square(), unlit(texture("ff0000ff", 4)), 1);
        try (Display display = engine.service(Renderer.class).openOffscreen(SIZE)) {
            long deadline = System.nanoTime() + Duration.ofSeconds(60).toNanos();
            while (display.draw(red) == 0) {
                assertThat(System.nanoTime() - deadline).isNegative();
            }
            assertThat(engine.processLog())
                    .anyMatch(
                            line ->
                                    line.contains(
                                            "out of graphics memory. Drawing starts over at medium"));

            assertThatThrownBy(() -> display.capture(red, new Size(4096, 4096)))
                    .hasMessageContaining("out of graphics memory");
            assertThat(centre(display, red)).isEqualTo(Rgb.RED);
        }
        engine.service(Settings.class).override("renderer.quality", "low");
        try (Display display = engine.service(Renderer.class).openOffscreen(SIZE)) {
            assertThat(
                            centre(
                                            display,
                                            new Squares(
                                                    square(), unlit(texture("ff0000ff", 2048)), 1))
                                    .initial())
                    .isEqualTo("W");
            assertThat(
                            centre(
                                    display,
                                    new Squares(square(600_000), unlit(texture("ff0000ff", 4)), 1)))
                    .isNotEqualTo(Rgb.RED);
            assertThat(centre(display, red)).isEqualTo(Rgb.RED);
        }
        assertThat(engine.processLog())
                .anyMatch(line -> line.contains("textures are left out"))
                .anyMatch(line -> line.contains("meshes are left out"));
    }

    @Test
    void shadersAndPipelinesAreCachedAndADamagedCacheIsMadeAgain() throws Exception {
        engine = Validated.engine().set("renderer.quality", "low").start();
        assertThat(redSquare()).isEqualTo(Rgb.RED);
        List<Path> files;
        try (Stream<Path> listed =
                Files.list(engine.service(Settings.class).cacheFolder().resolve("renderer-1"))) {
            files = listed.toList();
        }
        List<Path> shaders =
                files.stream().filter(file -> file.toString().endsWith(".spv")).toList();
        assertThat(files).anyMatch(file -> file.getFileName().toString().startsWith("pipelines-"));
        Object written = Files.getLastModifiedTime(shaders.getFirst());

        assertThat(redSquare()).isEqualTo(Rgb.RED);
        assertThat(Files.getLastModifiedTime(shaders.getFirst())).isEqualTo(written);

        byte[] whole = Files.readAllBytes(shaders.getFirst());
        for (Path file : files) {
            Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 24));
        }
        assertThat(redSquare()).isEqualTo(Rgb.RED);
        assertThat(shaders.getFirst()).hasBinaryContent(whole);
    }

    private Rgb redSquare() throws RenderException {
        try (Display display = engine.service(Renderer.class).openOffscreen(SIZE)) {
            return centre(display, new Squares(square(), unlit(texture("ff0000ff", 4)), 1));
        }
    }

    private static Rgb centre(Display display, View view) throws RenderException {
        return Rgb.of(display.capture(view, SIZE).image(), 16, 16);
    }
}
