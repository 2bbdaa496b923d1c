package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Checkout;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scene that a new user sees first. */
class ShowcaseTest {
    @Test
    void theShowcaseBuildsAndDrawsWithoutAComplaint(@TempDir Path folder) throws IOException {
        Path source = Checkout.root().resolve("examples/showcase");
        Path scene = folder.resolve("showcase");
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.toList()) {
                Path name = source.relativize(file);
                if (!name.startsWith("bin") && !name.startsWith("node_modules")) {
                    Files.copy(file, scene.resolve(name));
                }
            }
        }
        Path builder = Checkout.root().resolve("tools/build-scene.mjs");
        try (var build = Plinth.startProgram(Path.of("node"), Map.of(), builder, scene)) {
            assertThat(build.awaitExit().exit()).as(build.err()).isZero();
        }
        Path picture = folder.resolve("picture.png");

        Plinth.Result result =
                Plinth.run(
                        Map.of("PLINTH_RENDERER_VALIDATE", "true"),
                        "run",
                        scene,
                        "--headless",
                        "--ticks=3",
                        "--fixed-step=0.03",
                        "--size=160x120",
                        "--script-engine=" + Validated.SCRIPT_ENGINE,
                        "--camera=8,8.85,10",
                        "--look-at=8,8.85,13",
                        "--screenshot",
                        picture);

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.out()).isEmpty();
        assertThat(result.err().lines()).singleElement().asString().contains("layer is on");
        int[] pixels = ImageIO.read(picture.toFile()).getRGB(0, 0, 160, 120, null, 0, 160);
        assertThat(
                        IntStream.of(pixels)
                                .filter(pixel -> Rgb.of(pixel).distance(Rgb.of(0xfff4dc)) < 4)
                                .count())
                .as("the pixels of the sign's letters")
                .isBetween(1000L, 6000L);
    }
}
