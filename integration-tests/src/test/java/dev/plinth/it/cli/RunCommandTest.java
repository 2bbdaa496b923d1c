package dev.plinth.it.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.Plinth;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code plinth run}, as a process. */
class RunCommandTest {
    private static final String COUNTER =
            "let n = 0; exports.onUpdate = (dt) => console.log(`tick ${++n} ${dt.toFixed(2)}`)";
    private static final int GREEN = 0xff00ff00;

    @TempDir Path temp;

    @Test
    void drawsARealSceneFromTheGivenCameraAndWritesTheStatistics() throws IOException {
        Path picture = temp.resolve("new folder/cube.png");

        Plinth.Result result =
                Plinth.run(
                        "run",
                        Scenes.built("cli-cube"),
                        "--headless",
                        "--ticks",
                        5,
                        "--fixed-step",
                        "1/30",
                        "--screenshot",
                        picture,
                        "--size",
                        "80x60",
                        "--camera",
                        "0,1,4",
                        "--look-at=4,1,4",
                        "--stats",
                        temp.resolve("stats.json"),
                        "--offline");

        assertEquals(new Plinth.Result(0, "[cli-cube] ready é😀\n", ""), result);
        BufferedImage image = ImageIO.read(picture.toFile());
        assertEquals(
                List.of(80, 60, GREEN),
                List.of(image.getWidth(), image.getHeight(), image.getRGB(40, 30)));
        assertNotEquals(GREEN, image.getRGB(5, 30));

        JsonNode stats = stats();
        JsonNode scene = stats.at("/scenes/0");
        assertThat(stats.fieldNames())
                .toIterable()
                .containsExactly("scriptEngine", "firstTickMs", "frames", "scenes");
        assertThat(stats.path("frames").fieldNames())
                .toIterable()
                .containsExactly("count", "p50Ms", "p99Ms", "drawCalls");
        assertThat(scene.fieldNames())
                .toIterable()
                .containsExactly("id", "base", "state", "ticks", "entities", "scriptMs", "hostMs");
        assertThat(
                        Stream.of("base", "state", "ticks", "entities")
                                .map(field -> scene.path(field).asText()))
                .containsExactly("-7,12", "Running", "5", "1");
        assertEquals("v8", stats.path("scriptEngine").asText());
        assertThat(
                        List.of(
                                "/firstTickMs",
                                "/frames/count",
                                "/frames/p99Ms",
                                "/frames/drawCalls",
                                "/scenes/0/scriptMs/p50",
                                "/scenes/0/scriptMs/p99",
                                "/scenes/0/hostMs/p50",
                                "/scenes/0/hostMs/p99"))
                .allMatch(figure -> stats.at(figure).asDouble() > 0);
    }

    @Test
    void aSyntaxErrorFailsItsSceneAloneWithOneMessage() throws IOException {
        Path broken =
                PlainScene.write(temp.resolve("broken"), 0, "let sound = 1\nlet broken = = 2\n");
        Path sound = PlainScene.write(temp.resolve("sound"), 1, COUNTER);

        Plinth.Result result =
                Plinth.run(
                        "run",
                        broken,
                        sound,
                        "--headless",
                        "--ticks",
                        3,
                        "--fixed-step",
                        0.25,
                        "--stats",
                        temp.resolve("stats.json"));

        assertEquals(1, result.exit());
        assertEquals(
                "[sound] tick 1 0.00\n[sound] tick 2 0.25\n[sound] tick 3 0.25\n", result.out());
        assertThat(result.err())
                .startsWith("error: [broken] ")
                .containsOnlyOnce("SyntaxError")
                .contains("bin/index.js:2")
                .doesNotContain(".java", "Exception");
        assertThat(stats().findValuesAsText("state")).containsExactly("JavaScriptError", "Running");
    }

    @Test
    void eachUnreadableSceneGetsOneLineAndTheRestOfItsWorkspaceRuns() throws IOException {
        PlainScene.write(temp.resolve("sound"), 0, COUNTER);
        Files.delete(PlainScene.write(temp.resolve("unbuilt"), 1, "").resolve("bin/index.js"));
        Files.writeString(
                PlainScene.write(temp.resolve("malformed"), 2, "").resolve("scene.json"),
                "{\n\"main\" 1}");
        Files.writeString(
                temp.resolve("dcl-workspace.json"),
                """
                {"folders": [{"path": "unbuilt"}, {"path": "malformed"}, {"path": "sound"}]}""");
        Path empty = Files.createDirectory(temp.resolve("empty"));

        Plinth.Result result = Plinth.run("run", empty, temp, "--headless", "--ticks", 1);

        assertEquals(2, result.exit());
        assertEquals("[sound] tick 1 0.00\n", result.out());
        assertThat(result.err().lines())
                .satisfiesExactly(
                        line ->
                                assertThat(line)
                                        .startsWith(
                                                "error: " + empty + "/scene.json does not exist"),
                        line ->
                                assertThat(line)
                                        .startsWith("error: " + temp + "/unbuilt/bin/index.js")
                                        .contains("npm run build"),
                        line ->
                                assertThat(line)
                                        .startsWith(
                                                "error: "
                                                        + temp
                                                        + "/malformed/scene.json is not valid JSON at line 2"));
    }

    @Test
    void accentedFileNamesWorkInTheAsciiLocaleOfABareContainer() throws IOException {
        Path scene =
                PlainScene.write(
                        temp.resolve("café"),
                        0,
                        """
                exports.onUpdate = async () =>
                  console.log(...(await require('~system/Runtime').readFile({ fileName: 'été.txt' })).content)
                """);
        Files.writeString(scene.resolve("Été.txt"), "A");

        Plinth.Result result =
                Plinth.run(Map.of("LC_ALL", "C"), "run", scene, "--headless", "--ticks", 1);

        assertEquals(new Plinth.Result(0, "[café] 65\n", ""), result);
    }

    @Test
    void withNoDisplayItWritesAPictureAndSaysWhere() throws IOException {
        Path scene = PlainScene.write(temp.resolve("quiet"), 0, "exports.onUpdate = () => {}");

        Plinth.Result result =
                Plinth.run(
                        Map.of("PLINTH_HOME", temp.resolve("home").toString()),
                        "run",
                        scene,
                        "--size",
                        "32x16");

        assertEquals(0, result.exit(), result.err());
        assertThat(result.out()).startsWith("Wrote " + temp.resolve("home"));
        assertEquals(
                32,
                ImageIO.read(new File(result.out().substring("Wrote ".length()).strip()))
                        .getWidth());
    }

    @Test
    void aSignalEndsAHangingSceneInGoodOrder() throws IOException {
        Path scene =
                PlainScene.write(
                        temp.resolve("hangs"),
                        0,
                        "exports.onUpdate = () => { console.log('a\\u001b[2J\\nb'); for (;;); }");

        try (var plinth =
                Plinth.start(
                        "run",
                        scene,
                        "--headless",
                        "--fixed-step",
                        0.1,
                        "--stats",
                        temp.resolve("stats.json"))) {
            plinth.awaitLine("[hangs] b");
            // Ctrl-C takes the same path, but a build in a shell's background would ignore it.
            plinth.signal("TERM");

            // A process that missed its five seconds would end with 143.
            assertEquals(
                    new Plinth.Result(0, "[hangs] a\\u001b[2J\n[hangs] b\n", ""),
                    plinth.awaitExit());
        }
        assertEquals("Running", stats().at("/scenes/0/state").asText());
    }

    private JsonNode stats() throws IOException {
        return new ObjectMapper().readTree(temp.resolve("stats.json").toFile());
    }
}
