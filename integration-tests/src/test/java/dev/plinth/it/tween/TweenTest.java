package dev.plinth.it.tween;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.render.Material;
import dev.plinth.it.Puppets;
import dev.plinth.it.Viewer;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On steps of a tenth of a second. A tween shows its start in the step that applies it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TweenTest {
    private static final String TEN_METRES = "Tween.setMove(cube, v(0, 0, 0), v(10, 0, 0), 1000)";

    private TestEngine engine;
    private Puppets puppets;
    private Viewer viewer;
    private TestScene scene;

    @BeforeAll
    void start() {
        engine = TestEngine.builder().scriptEngine("v8").fixedStep(Duration.ofMillis(100)).start();
        puppets = new Puppets(engine);
        viewer = new Viewer(engine);
        scene = puppets.load();
    }

    @BeforeEach
    void addCube() {
        run(
                "globalThis.v = Vector3.create; globalThis.cube = engine.addEntity(); Transform.create(cube); MeshRenderer.setBox(cube)");
    }

    @AfterEach
    void removeCube() {
        run("engine.removeEntity(cube)");
        assertThat(viewer.positions()).isEmpty();
        assertThat(scene.engineLog()).isEmpty();
    }

    @AfterAll
    void stop() {
        engine.close();
    }

    @Test
    void aMoveIsDrawnInItsOwnFrameWrittenBackAndReportedComplete() {
        run(TEN_METRES);
        engine.step(4);
        assertThat(viewer.positions()).containsExactly("4,0,0");
        assertThat(
                        run(
                                "console.log(TweenState.get(cube).state, TweenState.get(cube).currentTime.toFixed(1))"))
                .containsExactly("0 0.4");

        engine.step(4);

        assertThat(run("console.log(Transform.get(cube).position.x, TweenState.get(cube).state)"))
                .containsExactly("10 1");
        run("Tween.deleteFrom(cube)");
        assertThat(run("console.log(TweenState.has(cube))")).containsExactly("false");
        assertThat(viewer.positions()).containsExactly("10,0,0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Tween.setMove(cube, v(0, 0, 0), v(8, 0, 0), 1000, EasingFunction.EF_EASEINQUAD) | 2,0,0 | 0,0,1",
                "Tween.create(cube, { duration: 1000, currentTime: 0.25, mode: Tween.Mode.Move({ start: v(0, 0, 0), end: v(-4, 0, 0), faceDirection: true }) }) | -3,0,0 | -1,0,0",
                "Tween.setRotate(cube, Quaternion.fromEulerDegrees(0, 270, 0), Quaternion.create(0, 0, 0, 0), 1000) | 0,0,0 | -0.7,0,0.7",
                "Tween.setScale(cube, v(1, 1, 1), v(1, 1, -7), 1000) | 0,0,0 | 0,0,-1",
                "Transform.getMutable(cube).position.y = 6; Tween.create(cube, { duration: 1000, mode: { $case: 'moveRotateScale', moveRotateScale: { positionEnd: v(4, 0, 0), rotationEnd: Quaternion.fromEulerDegrees(0, 90, 0) } } }) | 2,3,0 | 0.7,0,0.7",
                "Tween.setMoveContinuous(cube, v(0, 0, 9), 4) | 0,0,2 | 0,0,1",
                "Tween.setMoveContinuous(cube, v(0, 0, 9), 4, 250) | 0,0,1 | 0,0,1",
                "Tween.setRotateContinuous(cube, Quaternion.fromEulerDegrees(0, -1, 0), 180) | 0,0,0 | -1,0,0",
                "Tween.create(cube, { duration: NaN, mode: Tween.Mode.Move({ start: v(0, 0, 0), end: v(1, 0, 0) }) }) | 1,0,0 | 0,0,1"
            })
    void eachModeAfterHalfASecond(String tween, String position, String forward) {
        run(tween);
        engine.step(5);

        assertThat(viewer.positions()).containsExactly(position);
        assertThat(viewer.forwards()).containsExactly(forward);
    }

    @Test
    void aTextureMovesOrTilesAndKeepsWhatTheTweenLeavesAlone() {
        run(
                "Material.setPbrMaterial(cube, {}); Tween.setTextureMove(cube, { x: 1, y: 1 }, { x: 3, y: 5 }, 200, TextureMovementType.TMT_TILING)");
        engine.step(2);
        run("Tween.setTextureMoveContinuous(cube, { x: 0, y: -2 }, 10)");
        engine.step(2);

        assertThat(viewer.materials().getFirst().uv())
                .isEqualTo(new Material.UvTransform(0, -2, 3, 5));
    }

    @Test
    void aPausedTweenResumesWhereItWasAndTheSameTweenPutAgainStartsAgain() {
        run(TEN_METRES);
        run("Tween.getMutable(cube).playing = false");
        engine.step(5);
        assertThat(run("console.log(TweenState.get(cube).state)")).containsExactly("2");
        run("Tween.getMutable(cube).playing = true");
        engine.step(1);
        assertThat(viewer.positions()).containsExactly("2,0,0");

        run(TEN_METRES);

        assertThat(viewer.positions())
                .as("one step from its start, since it was moving")
                .containsExactly("1,0,0");
    }

    @Test
    void aTweenThatIsReplacedOnEveryTickKeepsItsPace() {
        run("engine.addSystem(state.aim = () => Tween.setMoveContinuous(cube, v(1, 0, 0), 10))");
        engine.step(1);
        assertThat(viewer.positions()).containsExactly("1,0,0");
        engine.step(5);
        assertThat(viewer.positions()).containsExactly("6,0,0");
        run("engine.removeSystem(state.aim)");
    }

    @Test
    void aSceneMayChangeTheRestOfAMovingTransform() {
        run(TEN_METRES);

        run(
                """
                engine.addSystem(function turn() {
                  Transform.getMutable(cube).rotation = Quaternion.fromEulerDegrees(0, 90, 0)
                  engine.removeSystem(turn)
                })
                """);

        assertThat(viewer.forwards()).containsExactly("1,0,0");
        assertThat(viewer.positions()).containsExactly("2,0,0");
    }

    @Test
    void aSequenceLoops() {
        run(
                "Tween.setMove(cube, v(0, 0, 0), v(2, 0, 0), 200); TweenSequence.create(cube, { sequence: [], loop: TweenLoop.TL_YOYO })");
        var path = new ArrayList<String>();

        for (int i = 0; i < 20; i++) {
            path.add(viewer.positions().getFirst().substring(0, 1));
            engine.step(1);
        }

        assertThat(String.join("", path).replaceAll("(.)\\1+", "$1")).startsWith("0121012");
    }

    @Test
    void aSwapInMidMotionShowsNoJumpAndReplaysNoFinishedTween() {
        run(
                """
        globalThis.done = engine.addEntity()
        Tween.setMove(done, v(0, 0, 0), v(1, 0, 0), 100)
        """
                        + TEN_METRES);
        engine.step(1);
        run("Transform.getMutable(done).position.x = 7");

        engine.dropIn("tween.jar", Shipped.jar("dev.plinth.component.tween"));
        engine.step(1);

        assertThat(viewer.positions()).containsExactly("4,0,0");
        assertThat(run("console.log(Transform.get(done).position.x, TweenState.get(done).state)"))
                .containsExactly("7 1");
    }

    private List<String> run(String code) {
        return puppets.run(scene, code);
    }
}
