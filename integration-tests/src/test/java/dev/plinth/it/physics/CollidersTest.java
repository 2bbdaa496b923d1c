package dev.plinth.it.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.Colliders;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.physics.Physics;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.space.Space;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Colliders as rays, triggers and other bundles find them. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CollidersTest {
    private static final int LIMIT = 200;

    private Stage stage;
    private TestScene scene;

    @BeforeAll
    void start() {
        stage = new Stage(TestEngine.builder().set("physics.colliders", LIMIT));
    }

    @BeforeEach
    void load() {
        scene = stage.load();
    }

    @AfterEach
    void unload() {
        assertThat(scene.state()).isEqualTo(SceneState.RUNNING);
        Space space = stage.engine.space();
        space.scenes().forEach(loaded -> stage.engine.await(space.unload(loaded)));
        assertThat(everything()).isEmpty();
    }

    @AfterAll
    void close() {
        stage.close();
    }

    @Test
    void aHitIsInTheScenesCoordinatesHoweverFarAwayTheSceneIs(@TempDir Path folder)
            throws IOException {
        TestScene far = stage.load(new Parcel(150, -150), false, folder);
        stage.run(
                far,
                """
                state.near = box(2.5, 1, 5.0001)
                state.beyond = box(2.5, 1, 9)
                state.ray = ray(at(2, 1, 1), { originOffset: v(0.25, 0, 0), queryType: 0, timestamp: 7 })
                """);

        assertThat(
                        stage.run(
                                far,
                                """
                                const { timestamp, globalOrigin, direction, hits: [hit] } = RaycastResult.get(state.ray)
                                console.log(hits(state.ray), timestamp, hit.length.toFixed(4), hit.meshName)
                                console.log([globalOrigin, direction, hit.position, hit.normalHit].map(xyz).join())
                                """))
                .containsExactly("near 7 3.5001 undefined", "2.25 1 1,0 0 1,2.25 1 4.5001,0 0 -1");
    }

    @Test
    void aRayAimsInEachOfTheFourWaysAndMeetsEachPrimitive() {
        stage.run(
                scene,
                """
                MeshCollider.setSphere(state.ball = at(12, 1, 8, { scale: v(2, 2, 2) }))
                MeshCollider.setPlane(state.sheet = at(8, 1, 4))
                MeshCollider.setCylinder(state.cone = at(8, 1, 12), 2, 0)
                state.cube = box(4, 1, 8)
                const parent = at(8, 1, 8, { rotation: Quaternion.fromEulerDegrees(0, 90, 0) })
                state.rays = [
                  { $case: 'localDirection', localDirection: v(0, 0, 9) },
                  { $case: 'globalDirection', globalDirection: v(0, 0, -1) },
                  { $case: 'globalTarget', globalTarget: v(8, 1, 9) },
                  { $case: 'targetEntity', targetEntity: state.cube }
                ].map((direction) => ray(at(0, 0, 0, { parent }), { direction }))
                """);

        assertThat(
                        stage.evaluate(
                                scene,
                                "state.rays.map(r => hits(r) + ' ' +"
                                        + " RaycastResult.get(r).hits[0].length.toFixed(3))"))
                .isEqualTo("ball 3.000,sheet 3.995,cone 3.002,cube 3.500");
    }

    @Test
    void aContinuousRayFollowsChangesWhileThePlayerIsThereAndAOneShotDoesNot() {
        stage.run(
                scene,
                """
                state.parent = at(0, 0, 0)
                MeshCollider.setBox(state.door = at(8, 1, 5, { parent: state.parent }))
                state.once = ray(at(8, 1, 0))
                state.always = ray(at(8, 1, 0), { continuous: true })
                """);
        var seen = new ArrayList<String>();
        for (String change :
                List.of(
                        "Transform.getMutable(state.parent).position.x = 3",
                        "Transform.deleteFrom(state.parent)",
                        "MeshCollider.setBox(state.door, 256)",
                        "MeshCollider.setSphere(state.door)",
                        "Transform.getMutable(state.door).scale = v(0, 0, 0)",
                        "Transform.getMutable(state.door).scale = v(-1, 1e30, NaN)",
                        "MeshCollider.deleteFrom(state.door)",
                        "MeshCollider.setBox(state.door)")) {
            stage.run(scene, change);
            seen.add(stage.evaluate(scene, "hits(state.always)"));
        }
        stage.stand(20, 1);
        stage.run(scene, "engine.removeEntity(state.door)");
        String whileAway = stage.evaluate(scene, "hits(state.always)");
        stage.stand(15, 1);
        stage.engine.step(2);

        assertThat(seen).containsExactly("", "door", "", "door", "", "door", "", "door");
        assertThat(whileAway).isEqualTo("door");
        assertThat(stage.evaluate(scene, "[hits(state.always), hits(state.once)]"))
                .isEqualTo(",door");
    }

    @Test
    void aRaysOffsetTurnsAndScalesWithItsEntity() {
        stage.run(
                scene,
                "state.ray = ray(at(8, 1, 8, { scale: v(3, 3, 3), rotation: Quaternion.fromEulerDegrees(0, 90, 0) }), { originOffset: v(0, 0, 1) })");
        assertThat(stage.evaluate(scene, "xyz(RaycastResult.get(state.ray).globalOrigin)"))
                .isEqualTo("11 1 8");
    }

    @Test
    void aColliderIsOffWhileItLeavesTheScenesBounds() {
        stage.run(
                scene,
                """
                state.box = box(8, 1, 8)
                const direction = { $case: 'targetEntity', targetEntity: state.box }
                state.ray = ray(at(8, 9, 4), { direction, maxDistance: 99, continuous: true })
                """);
        var found = new ArrayList<String>();
        for (String place :
                List.of(
                        "15.6, 1, 8",
                        "15.8, 1, 8",
                        "8, 1, 0.2",
                        "8, 19.4, 8",
                        "8, 19.7, 8",
                        "8, -9, 8")) {
            stage.run(scene, "Transform.getMutable(state.box).position = v(%s)".formatted(place));
            found.add(stage.evaluate(scene, "hits(state.ray)"));
        }

        assertThat(found).containsExactly("box", "", "", "box", "", "box");
        assertThat(scene.engineLog()).singleElement().asString().contains("the scene's bounds");
    }

    @Test
    void aResultArrivesWithTheEngineInfoOfItsTick() {
        List<String> lag =
                stage.run(
                        scene,
                        """
                        const caster = ray(at(8, 1, 0))
                        engine.addSystem(function report() {
                          if (!RaycastResult.has(caster)) return
                          console.log(EngineInfo.get(0).tickNumber - RaycastResult.get(caster).tickNumber)
                          engine.removeSystem(report)
                        })
                        """);

        assertThat(lag).containsExactly("0");
    }

    @Test
    void aRayThatMakesNoSenseIsAnsweredWithAMiss() {
        stage.run(
                scene,
                """
                state.wall = box(8, 1, 5)
                const along = (x, y, z) => ({ direction: { $case: 'globalDirection', globalDirection: v(x, y, z) } })
                state.rays = [
                  along(0, 0, 0), along(NaN, 0, 1), along(0, 0, Infinity), { direction: undefined },
                  { originOffset: v(NaN, 0, 0) }, { maxDistance: NaN }, { maxDistance: -9 }, { queryType: 2 },
                  { maxDistance: Infinity }, along(0, 0, 1e-30)
                ].map((more) => ray(at(8, 1, 0), more))
                """);

        assertThat(stage.evaluate(scene, "state.rays.map(hits)")).isEqualTo(",,,,,,,,wall,wall");
    }

    @Test
    void onlyAPortableScenesRaysMeetAnotherScenesColliders(
            @TempDir Path first, @TempDir Path second) throws IOException {
        stage.run(scene, "box(8, 1, 5)");
        TestScene neighbour = stage.load(new Parcel(0, -1), false, first);
        TestScene portable = stage.load(new Parcel(0, 0), true, second);
        String ids = "JSON.stringify(RaycastResult.get(state.ray).hits.map(h => h.entityId))";
        stage.run(neighbour, "state.ray = ray(at(8, 1, 15))");
        stage.run(portable, "state.ray = ray(at(8, 1, 0))");

        assertThat(stage.evaluate(neighbour, ids)).isEqualTo("[]");
        assertThat(stage.evaluate(portable, ids)).isEqualTo("[null]");
    }

    @Test
    void aTriggerReportsEachVisitOnceHoweverItEnds() {
        var visitor = new Visitor();
        var registration = stage.engine.provide(ComponentSystem.class, visitor);
        assertThat(
                        stage.run(
                                scene,
                                """
                                state.area = watch(at(8, 1, 10, { scale: v(4, 4, 4) }))
                                MeshCollider.setBox(state.area, 256)
                                TriggerArea.setSphere(state.area, 4 | 256)
                                state.crate = box(10.2, 1, 12.2, 256 | 512)
                                """))
                .containsExactly("enter 32 4");
        assertThat(stage.run(scene, "TriggerArea.setBox(state.area, 4 | 256)"))
                .containsExactly("enter crate 768");
        assertThat(stage.run(scene, "engine.removeEntity(state.crate)"))
                .containsExactly("exit crate 768");
        visitor.leave();
        assertThat(stage.run(scene, "")).containsExactly("exit 32 4");
        registration.unregister();
        stage.stand(8, 10);
        assertThat(stage.run(scene, "")).containsExactly("enter 1 4");
        stage.stand(8, 20);
        assertThat(stage.run(scene, "")).containsExactly("exit 1 4");
        stage.stand(7, 9);
        assertThat(stage.run(scene, "")).containsExactly("enter 1 4");
        assertThat(stage.run(scene, "TriggerArea.deleteFrom(state.area)"))
                .containsExactly("exit 1 4");
        assertThat(
                        stage.evaluate(
                                scene,
                                "[...TriggerAreaResult.get(state.area)].slice(-1).map(e =>"
                                        + " [named(e.triggeredEntity), xyz(e.triggeredEntityPosition),"
                                        + " xyz(e.trigger.position)])"))
                .isEqualTo("area,8 1 10,7 0 9");
    }

    @Test
    void aCrowdLargerThanAGrowOnlySetLosesNoEventAndCollidersPastTheLimitAreLeftOut() {
        stage.run(
                scene,
                """
                for (let i = 0; i < %d; i++) box(8, 1, 8)
                state.entered = new Set()
                const area = at(8, 1, 8)
                TriggerArea.setBox(area, 2)
                triggerAreaEventsSystem.onTriggerEnter(area, (e) => state.entered.add(e.trigger.entity))
                """
                        .formatted(LIMIT + 20));

        assertThat(stage.evaluate(scene, "state.entered.size")).isEqualTo("" + LIMIT);
        assertThat(scene.engineLog()).singleElement().asString().contains("physics.colliders");
    }

    @Test
    void twoSystemsShareAnEntityAndEachTakesOnlyItsOwnCollidersAway() {
        stage.run(scene, "state.statue = box(8, 1, 5)");
        int statue = Integer.parseInt(stage.evaluate(scene, "state.statue"));
        var colliders = new ArrayList<Colliders>();
        var registration = stage.engine.provideSystem(world -> colliders.add(world.colliders()));
        stage.engine.step(1);
        colliders.getFirst().set(statue, List.of(arm(2)));
        Body arm = everything().getLast().body();
        colliders.getFirst().set(statue, List.of(arm(4)));
        stage.run(scene, "state.ray = ray(at(8, 1, 0))");

        assertThat(everything().getLast().body()).isSameAs(arm);
        assertThat(everything().getLast().point().z()).isCloseTo(8.5, within(1e-5));
        assertThat(stage.evaluate(scene, "RaycastResult.get(state.ray).hits.map(h => h.meshName)"))
                .isEqualTo(",arm");

        registration.unregister();
        stage.engine.step(1);

        assertThat(arm.present()).isFalse();
        assertThat(everything()).map(hit -> (float) hit.distance()).containsExactly(4.5f);
    }

    @Test
    void swappingAnyBundleOfPhysicsRepeatsNothingAndLosesNothing() {
        stage.stand(8, 10);
        stage.run(
                scene,
                """
                state.crate = box(8, 1, 8)
                TriggerArea.setBox(state.area = watch(at(8, 1, 9, { scale: v(4, 4, 4) })), 2 | 8)
                state.always = ray(at(8, 1, 0), { continuous: true })
                ray(state.once = at(8, 1, 0))
                RaycastResult.onChange(state.once, () => console.log('answered'))
                RaycastResult.onChange(state.always, () => hits(state.always) || console.log('missed'))
                """);
        var engine = new WeakReference<>(stage.engine.service(Physics.class).getClass());

        for (String bundle :
                List.of(
                        "component.trigger-area",
                        "component.raycast",
                        "component.mesh-collider",
                        "component.avatar-collider",
                        "physics-physx")) {
            stage.swap("dev.plinth." + bundle);
            stage.engine.step(3);
        }

        assertThat(scene.log()).containsExactlyInAnyOrder("answered", "enter 1 8", "enter crate 3");
        stage.stand(15, 1);
        assertThat(stage.run(scene, "")).containsExactly("exit 1 8");
        assertThat(stage.run(scene, "Transform.getMutable(state.crate).position.x = 2"))
                .contains("exit crate 3", "missed");
        for (int attempt = 0; attempt < 20 && !engine.refersTo(null); attempt++) {
            stage.engine.step(1);
            System.gc();
        }
        assertThat(engine.get()).isNull();
    }

    @Test
    void anEngineStartsAtTheFirstQuestionAndOneThatCannotStartLeavesScenesRunning() {
        var attempts = new AtomicInteger();
        var registration =
                stage.engine.provide(
                        Physics.class,
                        () -> {
                            attempts.incrementAndGet();
                            throw new UnsatisfiedLinkError("not for this processor");
                        });
        stage.engine.step(3);
        assertThat(attempts).hasValue(0);

        stage.run(
                scene,
                "state.wall = box(8, 1, 5); state.ray = ray(at(8, 1, 0), { continuous: true })");

        assertThat(stage.evaluate(scene, "hits(state.ray)")).isEmpty();
        assertThat(attempts).hasValue(1);
        assertThat(stage.engine.processLog()).anyMatch(line -> line.contains("not for this proc"));
        registration.unregister();
        stage.engine.step(2);
        assertThat(stage.evaluate(scene, "hits(state.ray)")).isEqualTo("wall");
    }

    private static Collider arm(float ahead) {
        return new Collider(
                new Geometry.Box(), new Matrix4x3f().translation(0, 0, ahead), 1, "arm");
    }

    /** What lies along the line where the tests put things. */
    private List<Hit> everything() {
        return stage.engine
                .space()
                .collisions()
                .orElseThrow()
                .rayAll(new Vector3d(8, 1, 0), new Vector3d(0, 0, 1), 16, BodyFilter.of(3));
    }
}
