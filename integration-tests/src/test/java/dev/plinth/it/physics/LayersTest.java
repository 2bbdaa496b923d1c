package dev.plinth.it.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Along one line stand the local player (1), a remote one (32), and a box for each kind of mask.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LayersTest {
    private Stage stage;
    private TestScene scene;

    @BeforeAll
    void arrange() {
        stage = new Stage(TestEngine.builder());
        stage.engine.provide(ComponentSystem.class, new Visitor());
        scene = stage.load();
        stage.run(
                scene,
                """
                const masks = { usual: undefined, none: 0, pointer: 1, wall: 2, player: 4, main: 8, custom: 256 }
                Object.entries(masks).forEach(([name, mask], i) => (state[name] = box(8, 1, 1 + i * 1.1, mask)))
                """);
        stage.stand(8, 12);
    }

    @AfterAll
    void close() {
        stage.close();
    }

    @ParameterizedTest(name = "mask {0} finds {1}")
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    0     | ''
                    1     | usual,pointer
                    2     | usual,wall
                    3     | usual,pointer,wall
                    4     | player,32,1
                    8     | main,1
                    12    | player,main,32,1
                    6     | usual,wall,player,32,1
                    256   | custom
                    65523 | usual,pointer,wall,custom
                    """)
    void aRayAndATriggerFindWhatSharesABitWithTheirMask(int mask, String found) {
        List<String> events =
                stage.run(
                        scene,
                        """
                        state.ray = ray(at(8, 1, 0), { collisionMask: %d })
                        state.area = watch(at(8, 1, 8, { scale: v(1, 1, 16) }))
                        TriggerArea.create(state.area, { collisionMask: %d })
                        """
                                .formatted(mask, mask));

        assertThat(stage.evaluate(scene, "hits(state.ray)")).isEqualTo(found);
        assertThat(events)
                .map(event -> event.split(" ", -1)[1])
                .containsExactlyInAnyOrder(found.isEmpty() ? new String[0] : found.split(","));
        stage.run(scene, "engine.removeEntity(state.area)");
    }

    @Test
    void withoutAMaskARayFindsWallsAndPointerTargetsAndATriggerFindsPlayers() {
        List<String> events =
                stage.run(
                        scene,
                        """
                        state.ray = ray(at(8, 1, 0))
                        state.area = watch(at(8, 1, 8, { scale: v(1, 1, 16) }))
                        TriggerArea.create(state.area)
                        """);

        assertThat(stage.evaluate(scene, "hits(state.ray)")).isEqualTo("usual,pointer,wall");
        assertThat(events).containsExactly("enter 1 4", "enter 32 4", "enter player 4");
        stage.run(scene, "engine.removeEntity(state.area)");
    }

    @Test
    void onlyThePhysicsLayerStopsAWalkingCapsule() {
        Hit hit =
                stage.engine
                        .space()
                        .collisions()
                        .orElseThrow()
                        .sweep(
                                Geometry.Capsule.AVATAR,
                                new Vector3d(8, 0.8, 15),
                                new Vector3d(0, 0, -1),
                                15,
                                BodyFilter.of(ColliderLayers.PHYSICS))
                        .orElseThrow();

        assertThat(stage.evaluate(scene, "named(" + hit.body().entity() + ")")).isEqualTo("wall");
    }
}
