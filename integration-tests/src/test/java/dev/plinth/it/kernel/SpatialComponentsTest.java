package dev.plinth.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Puppets;
import dev.plinth.it.Viewer;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Transform, VisibilityComponent and Billboard, as a renderer sees them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SpatialComponentsTest {
    private TestEngine engine;
    private Puppets puppets;
    private Viewer viewer;
    private TestScene scene;

    @BeforeAll
    void start() {
        engine = TestEngine.builder().without("dev.plinth.free-camera").start();
        puppets = new Puppets(engine);
        viewer = new Viewer(engine);
        scene = puppets.load();
        run(
                """
        globalThis.box = (x, y, z, more) => {
          const entity = engine.addEntity()
          Transform.create(entity, { position: { x, y, z }, ...more })
          MeshRenderer.setBox(entity)
          return entity
        }""");
    }

    @AfterEach
    void clear() {
        engine.space().camera().position().zero();
        engine.space().camera().rotation().identity();
        run(
                "for (const [entity] of engine.getEntitiesWith(MeshRenderer)) engine.removeEntity(entity)");
        assertThat(viewer.positions()).isEmpty();
        assertThat(scene.engineLog()).isEmpty();
    }

    @AfterAll
    void stop() {
        engine.close();
    }

    @Test
    void aChildFollowsItsParentAndOutlivesIt() {
        run(
                """
        state.parent = box(5, 0, 0, { rotation: Quaternion.fromEulerDegrees(0, 90, 0), scale: Vector3.create(2, 2, 2) })
        box(0, 0, 1, { parent: state.parent })""");
        assertThat(viewer.positions()).containsExactly("5,0,0", "7,0,0");

        run("Transform.getMutable(state.parent).position.y = 3");
        assertThat(viewer.positions()).containsExactly("5,3,0", "7,3,0");

        run("engine.removeEntity(state.parent)");
        assertThat(viewer.positions()).containsExactly("0,0,1");
    }

    @Test
    void membersOfACycleStandAtTheRootUntilItIsBroken() {
        run(
                "state.a = box(1, 0, 0); state.b = box(2, 0, 0, { parent: state.a }); Transform.getMutable(state.a).parent = state.b");
        assertThat(viewer.positions()).containsExactly("1,0,0", "2,0,0");

        run("Transform.getMutable(state.a).parent = engine.RootEntity");
        assertThat(viewer.positions()).containsExactly("1,0,0", "3,0,0");
    }

    @Test
    void aTransformWithNaNSpoilsNeitherItsEntityNorItsChildren() {
        run(
                "box(4, 0, 0, { parent: box(NaN, 1, 1, { rotation: Quaternion.create(0, 0, 0, 0) }) })");

        assertThat(viewer.positions()).containsExactly("0,0,0", "4,0,0");
    }

    @Test
    void theCameraIsAnEntityThatASceneCanReadAndParentToButNotMove() {
        engine.space().camera().position().set(3, 2, 1);
        run("box(0, 0, 2, { parent: engine.CameraEntity })");
        assertThat(run("console.log(Transform.get(engine.CameraEntity).position)"))
                .containsExactly("{\"x\":3,\"y\":2,\"z\":1}");

        run("Transform.getMutable(engine.CameraEntity).position.x = 9");

        assertThat(viewer.positions()).containsExactly("3,2,3");
    }

    @Test
    void visibilityPropagatesOnlyWhenAskedAndAnEntitysOwnRuleWins() {
        run(
                """
        state.top = box(1, 0, 0)
        const middle = box(1, 0, 0, { parent: state.top })
        VisibilityComponent.create(box(1, 0, 0, { parent: middle }), {})
        VisibilityComponent.create(state.top, { visible: false })""");
        assertThat(viewer.positions()).containsExactly("2,0,0", "3,0,0");

        run("VisibilityComponent.getMutable(state.top).propagateToChildren = true");
        assertThat(viewer.positions()).containsExactly("3,0,0");

        run("VisibilityComponent.deleteFrom(state.top)");
        assertThat(viewer.positions()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{}                     | 0.7,-0.7,0.3",
                "{ billboardMode: 3 }   | 0.7,-0.7,0.3",
                "{ billboardMode: 2 }   | 0.9,0,0.4",
                "{ billboardMode: 1 }   | 0,-0.9,0.4",
                "{ billboardMode: 0 }   | -1,0,0"
            })
    void aBillboardTurnsItsBackOnTheCameraAboutItsAxesWhateverItsParent(
            String billboard, String forward) {
        engine.space().camera().position().set(0, 4, 0);

        run(
                """
        const parent = engine.addEntity()
        Transform.create(parent, { position: Vector3.create(4, 0, 2), rotation: Quaternion.fromEulerDegrees(0, -90, 0) })
        Billboard.create(box(0, 0, 0, { parent }), %s)"""
                        .formatted(billboard));

        assertThat(viewer.forwards()).containsExactly(forward);
    }

    @Test
    void aBillboardFollowsItsTargetWhileThatExistsAndUntilItIsRemoved() {
        run(
                """
        state.target = engine.addEntity()
        Transform.create(state.target, { position: Vector3.create(9, 0, 0) })
        state.sign = box(4, 0, 0)
        Billboard.create(state.sign, { targetEntity: state.target })""");
        assertThat(viewer.forwards()).containsExactly("-1,0,0");

        run("engine.removeEntity(state.target)");
        assertThat(viewer.forwards()).containsExactly("0,0,1");

        run("Billboard.createOrReplace(state.sign)");
        assertThat(viewer.forwards()).containsExactly("1,0,0");

        run("Billboard.deleteFrom(state.sign)");
        assertThat(viewer.forwards()).containsExactly("0,0,1");
    }

    private List<String> run(String code) {
        return puppets.run(scene, code);
    }
}
