package dev.plinth.it.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.testing.TestReport;
import dev.plinth.api.testing.TestSettings;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code ~system/Testing}, called by the real {@code @dcl/sdk/testing}. */
class TestingModuleTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int GREEN = 0xff00ff00;

    private static TestEngine engine;
    private static List<String> planned;
    private static List<TestReport.Result> results;
    private static Vector3d cameraAfterTests;

    @TempDir Path temp;
    private Path folder;
    private List<String> engineLog;

    @BeforeAll
    static void runTheMixedScene() {
        engine = TestEngine.headless();
        TestScene scene = engine.load("testing-mixed");
        TestReport report = TestReport.of(scene.scene());
        engine.stepUntil(report::planned);
        planned = report.unfinished();
        engine.stepUntil(report::complete);
        results = report.results(0);
        cameraAfterTests = new Vector3d(engine.space().camera().position());
        engine.unload(scene);
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @BeforeEach
    void copyTheSnapshotScene() {
        folder = Scenes.copy("testing-snapshots", temp.resolve("cube"));
        set(TestSettings.DIFFS, temp.resolve("diffs"));
        set(TestSettings.UPDATE_SNAPSHOTS, false);
    }

    @Test
    void aSnapshotThatAnEarlierReleaseStoredIsStillFoundAndCompared() throws IOException {
        Files.copy(
                Path.of(System.getProperty("plinth.root"), "compatibility/formats/snapshot.png"),
                Files.createDirectory(folder.resolve("shots")).resolve("cube.png"));

        // Not 1, since drivers differ at the edges of shapes.
        assertThat(similarity(photograph(8, 64, "shots/cube.png").getFirst())).isGreaterThan(0.98);
    }

    @Test
    void planRecordsTheTestsInOrder() {
        assertThat(planned)
                .hasSize(4)
                .startsWith("waits thirty ticks", "moves the camera", "compares");
    }

    @Test
    void logTestResultRecordsOutcomeReasonAndTime() {
        assertThat(results)
                .extracting(TestReport.Result::passed)
                .containsExactly(true, true, false, false);
        assertEquals(1, results.get(0).seconds(), 0.001);
        assertEquals("Error: sums differ - 2 != 3", results.get(2).error());
        assertThat(results.get(2).stack()).contains("assertEquals", "src/index.ts:15");
        // For what is no Error, the SDK sends false as the stack.
        assertEquals("", results.get(3).stack());
    }

    @Test
    void setCameraTransformMovesTheCameraRelativeToTheScene() {
        assertEquals("", results.get(1).error());
        assertEquals(new Vector3d(-20 * 16 + 1.5, 2, 31 * 16 - 3), cameraAfterTests);
    }

    @Test
    void takeAndCompareScreenshotMatchesWhatWasStoredAndShowsWhatDiffers() throws IOException {
        Path evidence = temp.resolve("diffs/cube/shots");
        Vector3d camera = engine.space().camera().position().set(1, 2, 3);

        assertFalse(
                photograph(8, 64, "shots/cube.png")
                        .getFirst()
                        .path("storedSnapshotFound")
                        .asBoolean());
        assertThat(engineLog)
                .singleElement()
                .asString()
                .contains("--update-snapshots", "cube.actual.png");
        assertEquals(GREEN, picture(evidence.resolve("cube.actual.png")).getRGB(32, 32));
        assertEquals(new Vector3d(1, 2, 3), camera);

        Files.copy(
                evidence.resolve("cube.actual.png"),
                Files.createDirectory(folder.resolve("Shots")).resolve("Cube.png"));
        assertEquals(1, similarity(photograph(8, 64, "shots/cube.png").getFirst()));
        assertThat(evidence).isEmptyDirectory();

        assertThat(similarity(photograph(8.5, 64, "shots/cube.png").getFirst()))
                .isBetween(0.9, 0.999);
        BufferedImage diff = picture(evidence.resolve("cube.diff.png"));
        assertThat(List.of(isRed(diff, 25), isRed(diff, 37), isRed(diff, 48), isRed(diff, 2)))
                .containsExactly(true, false, true, false);

        assertEquals(0, similarity(photograph(8, 32, "shots/cube.png").getFirst()));
        assertThat(engineLog)
                .singleElement()
                .asString()
                .contains("is 64x64, but the screenshot is 32x32");
    }

    @Test
    void aScreenshotTakesTheSameVirtualTimeHoweverLongItTakesToCompare() throws IOException {
        int small = photograph(8, 8, "a.png").getFirst().path("ticks").asInt();
        int large = photograph(8, 1024, "a.png").getFirst().path("ticks").asInt();

        assertThat(large).isEqualTo(small).isLessThan(10);
    }

    @Test
    void updatingWritesPicturesInsideTheSceneAndNothingElse() throws IOException {
        Path outside = Files.createDirectory(temp.resolve("outside"));
        Path precious = Files.writeString(outside.resolve("precious.png"), "precious");
        Files.createSymbolicLink(folder.resolve("out"), outside);
        Files.createSymbolicLink(folder.resolve("link.png"), precious);
        Files.writeString(folder.resolve("Old.PNG"), "no picture");
        set(TestSettings.UPDATE_SNAPSHOTS, true);

        List<JsonNode> answers =
                photograph(
                        8,
                        16,
                        "old.png",
                        "link.png",
                        "../outside/a.png",
                        outside + "/b.png",
                        "out/c.png",
                        "bin/index.js");

        assertThat(answers)
                .map(answer -> answer.has("rejected"))
                .containsExactly(false, false, true, true, true, true);
        assertEquals(GREEN, picture(folder.resolve("Old.PNG")).getRGB(8, 8));
        assertThat(outside.toFile().list()).containsExactly("precious.png");
        assertThat(precious).hasContent("precious");
    }

    @Test
    void aDeployedSceneCannotTakeTheCamera() throws IOException {
        SceneDefinition own = engine.definition(folder);
        var realm = new Realm("hela", "https://realm.example", 1, "", false);

        List<JsonNode> answers =
                run(
                        new SceneDefinition(
                                own.id(), own.name(), own.manifest(), own.content(), realm));

        assertThat(answers.getFirst().path("rejected").asText())
                .contains("only under \"plinth test\"");
    }

    private List<JsonNode> photograph(double cubeX, int size, String... snapshots)
            throws IOException {
        JSON.writeValue(
                folder.resolve("case.json").toFile(),
                Map.of("x", cubeX, "size", size, "snapshots", snapshots));
        return run(engine.definition(folder));
    }

    private List<JsonNode> run(SceneDefinition definition) throws IOException {
        TestScene scene = engine.load(definition);
        engine.stepUntil(TestReport.of(scene.scene())::complete);
        engineLog = scene.engineLog();
        engine.unload(scene);
        String answers =
                scene.log().stream()
                        .filter(line -> line.startsWith("{"))
                        .collect(Collectors.joining(",", "[", "]"));
        return JSON.readTree(answers).valueStream().toList();
    }

    private static double similarity(JsonNode answer) {
        assertThat(answer.path("storedSnapshotFound").asBoolean()).as("%s", answer).isTrue();
        return answer.requiredAt("/greyPixelDiff/similarity").asDouble();
    }

    private static boolean isRed(BufferedImage diff, int x) {
        int pixel = diff.getRGB(x, 32);
        return (pixel >> 16 & 0xff) == 255 && (pixel & 0xff) <= 128;
    }

    private static BufferedImage picture(Path file) throws IOException {
        return ImageIO.read(file.toFile());
    }

    private static void set(String key, Object value) {
        engine.service(Settings.class).override(key, value.toString());
    }
}
