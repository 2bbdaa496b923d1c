package dev.plinth.it.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.it.Puppets;
import dev.plinth.it.Viewer;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each clip lasts 1 s and each step 0.05 s. Code that a test runs has had one step of effect when
 * it returns.
 */
class AnimatorTest {
    private static TestEngine engine;
    private static Viewer viewer;
    private static Stage stage;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        engine = TestEngine.builder().scriptEngine("v8").fixedStep(Duration.ofMillis(50)).start();
        viewer = new Viewer(engine);
        var file =
                new GltfFile()
                        .squareNode("")
                        .clip("rise", 0, "translation", "LINEAR", "VEC3", 0, 0, 0, 0, 20, 0)
                        .clip("away", 0, "translation", "LINEAR", "VEC3", 0, 0, 0, 0, 0, 20)
                        .clip("step", 0, "translation", "STEP", "VEC3", 1, 0, 0, 9, 0, 0)
                        .clip(
                                "cubic",
                                0,
                                "translation",
                                "CUBICSPLINE",
                                "VEC3",
                                0,
                                0,
                                0,
                                0,
                                0,
                                0,
                                0,
                                0,
                                64,
                                0,
                                0,
                                64,
                                0,
                                64,
                                0,
                                0,
                                0,
                                0)
                        // A third of a turn about Y, with the far sign.
                        .clip(
                                "turn",
                                0,
                                "rotation",
                                "LINEAR",
                                "VEC4",
                                0,
                                0,
                                0,
                                1,
                                0,
                                -0.8660254f,
                                0,
                                -0.5f);
        stage = new Stage(engine, new Puppets(engine), folder, Map.of("a.glb", file.glb()));
        stage.load("AssetLoad.create(engine.addEntity(), {assets: ['a.glb']})");
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @AfterEach
    void removeTheEntity() {
        stage.run("engine.removeEntity(last)");
    }

    @Test
    void withNoAnimatorTheFirstClipLoopsAndWithOneNothingPlaysUnasked() {
        stage.run("put('a.glb')");
        assertThat(after(4)).isEqualTo("0,5,0");
        assertThat(after(18)).isEqualTo("0,3,0");

        stage.run(
                "Animator.create(last, {states: [{clip: 'away'}, {clip: 'absent', playing: true}]})");
        assertThat(after(3)).isEqualTo("0,0,0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            textBlock =
                    """
                    {clip: 'step'}                                                | -1,0,0
                    {clip: 'cubic'}                                               | 0,10,6
                    {clip: 'rise', speed: 2}                                      | 0,10,0
                    {clip: 'rise', speed: -1}                                     | 0,15,0
                    {clip: 'rise', speed: NaN, weight: 0.4}                       | 0,2,0
                    {clip: 'rise', weight: 4}, {clip: 'away'}                     | 0,4,1
                    {clip: 'rise', weight: 0.2}, {clip: 'away', weight: 0.6}      | 0,1,3
                    {clip: 'rise'}, {clip: 'turn'}                                | 0,5,0
                    """)
    void aQuarterOfASecondIn(String states, String position) {
        play(states);
        assertThat(after(4)).isEqualTo(position);
    }

    @Test
    void rotationsTurnEvenlyTheShortWayAndMirrored() {
        play("{clip: 'turn'}");
        engine.step(4);
        assertThat(viewer.look().getFirst().transformDirection(new Vector3f(0, 0, 1)).x)
                .isCloseTo(-0.5f, within(1e-4f));
    }

    @Test
    void aPausedClipHoldsItsPoseAndResumesUnlessItIsReset() {
        play("{clip: 'rise'}");
        stage.run("Animator.stopAllAnimations(last, false)");
        assertThat(after(5)).isEqualTo("0,2,0");

        stage.run("Animator.playSingleAnimation(last, 'rise', false)");
        assertThat(after(0)).isEqualTo("0,3,0");

        stage.run("Animator.stopAllAnimations(last, true)");
        assertThat(after(5)).isEqualTo("0,0,0");
    }

    @Test
    void aClipThatEndsHoldsItsLastFrameTellsTheSceneAndCanPlayAgain() {
        play("{clip: 'rise', loop: false}");
        assertThat(after(25)).isEqualTo("0,20,0");
        assertThat(stage.eval("Animator.get(last).states[0].playing")).isEqualTo("false");

        stage.run("Animator.getClip(last, 'rise').playing = true");
        assertThat(after(0)).isEqualTo("0,1,0");
    }

    @Test
    void swappingItsBundleOrTheContainersInMidMotionShowsNoJump() {
        play("{clip: 'rise', speed: 0.1}");
        for (String component : List.of("animator", "gltf-container")) {
            float before = viewer.look().getFirst().m31();
            long ticks = stage.scene.scene().ticks();
            engine.dropIn(component + ".jar", Shipped.jar("dev.plinth.component." + component));
            engine.step(1);

            assertThat(engine.processLog())
                    .anyMatch(line -> line.contains("swapped dev.plinth.component." + component));
            assertThat(viewer.look().getFirst().m31())
                    .isCloseTo(
                            before + 0.1f * (float) (stage.scene.scene().ticks() - ticks),
                            within(1e-4f));
        }
    }

    private static void play(String states) {
        stage.run(
                "Animator.create(put('a.glb'), {states: [%s].map(clip => ({playing: true, ...clip}))})"
                        .formatted(states));
    }

    private static String after(int steps) {
        engine.step(steps);
        return viewer.positions().getFirst();
    }
}
