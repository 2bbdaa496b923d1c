package dev.plinth.it.player;

import static dev.plinth.api.space.Input.Button.CONTROL;
import static dev.plinth.api.space.Input.Button.D;
import static dev.plinth.api.space.Input.Button.SHIFT;
import static dev.plinth.api.space.Input.Button.SPACE;
import static dev.plinth.api.space.Input.Button.W;
import static dev.plinth.it.player.Playground.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.crdt.Entities;
import dev.plinth.api.engine.Bundles;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.player.Locomotion;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.space.Input;
import java.lang.ref.WeakReference;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The player's body, and the components that act on it. */
class MovementTest {
    @RegisterExtension static final Playground ground = new Playground();

    @Test
    void thePlayerWalksJogsAndRunsAndStopsAtOnce() {
        assertThat(ground.speed(W, CONTROL)).isCloseTo(1.5, within(0.01));
        assertThat(ground.speed(W)).isCloseTo(8, within(0.01));
        assertThat(ground.speed(W, D)).isCloseTo(8, within(0.01));
        assertThat(ground.speed(W, SHIFT)).isCloseTo(10, within(0.01));
        var stop = new Vector3d(ground.feet());
        ground.step(5);
        assertThat(ground.feet()).isEqualTo(stop);

        ground.devices.left = new Input.Stick(0, 0.5f);
        assertThat(ground.speed()).isCloseTo(4, within(0.01));
    }

    @Test
    void aJumpIsHigherWhenHeldOrRunningAndHasOneMoreInTheAir() {
        ground.hold(1, SPACE);
        assertThat(ground.hold(SECOND)).isBetween(1.0, 1.2);
        assertThat(ground.hold(2 * SECOND, SPACE)).isCloseTo(2, within(0.05));
        ground.hold(20, W, SHIFT);
        assertThat(ground.hold(2 * SECOND, W, SHIFT, SPACE)).isCloseTo(3, within(0.05));

        ground.hold(1);
        ground.hold(13, SPACE);
        ground.hold(1);
        ground.tap(SPACE);
        assertThat(ground.hold(15)).isCloseTo(4, within(0.1));
        ground.tap(SPACE);
        assertThat(ground.hold(2 * SECOND)).isLessThan(4.1);
        assertThat(ground.feet().y).isZero();
    }

    @Test
    void aPressAfterTheAirJumpGlides() {
        ground.feet().y = 20;
        ground.step(10);
        ground.tap(SPACE);
        ground.step(20);
        ground.hold(SECOND, SPACE, W);
        var before = new Vector3d(ground.feet());
        ground.hold(SECOND, SPACE, W);

        assertThat(before.y - ground.feet().y).isCloseTo(1, within(0.01));
        assertThat(ground.feet().z - before.z).isCloseTo(6, within(0.2));
    }

    @Test
    void aLongFallStunsThePlayer() {
        ground.feet().y = 9;
        ground.engine.stepUntil(() -> ground.feet().y < 1e-3);
        ground.hold(20, W);
        assertThat(ground.feet().z).isEqualTo(2);
        ground.hold(10, W);
        assertThat(ground.feet().z).isGreaterThan(2.3);
    }

    @Test
    void aWallStopsThePlayerWhoSlidesAlongIt() {
        ground.run(
                "block(v(8, 2, 5), v(16, 4, 0.02)); MeshCollider.setBox(place(v(8, 1, 3)), ColliderLayer.CL_POINTER)");
        ground.hold(2 * SECOND, W, SHIFT);
        assertThat(ground.feet().distance(8, 0, 4.69)).isLessThan(0.02);
        ground.hold(20, W, D);
        assertThat(ground.feet().z).isCloseTo(4.69, within(0.02));
        assertThat(ground.feet().x).isGreaterThan(10);
    }

    @Test
    void thePlayerClimbsLowStepsAtAnyPaceButNoHigherOnes() {
        ground.run(
                "for (const [top, z] of [[0.34, 3], [0.68, 3.5], [1.1, 4.5]]) block(v(8, top / 2, z + 2), v(4, top, 4))");
        ground.hold(3 * SECOND, W, CONTROL);
        assertThat(ground.feet().distance(8, 0.68, 4.2)).isLessThan(0.03);
        ground.feet().set(8, 0, 0.5);
        ground.hold(SECOND, W, SHIFT);
        assertThat(ground.feet().distance(8, 0.68, 4.2)).isLessThan(0.03);
    }

    @Test
    void aGentleSlopeIsClimbedAndHeldAndASteepOneIsNeither() {
        ground.run(
                "block(v(4, 3.473, 7.597), v(3, 0.01, 10), -44); block(v(12, 3.83, 7.214), v(3, 0.01, 10), -50)");
        ground.feet().set(4, 0, 2);
        ground.hold(SECOND, W);
        var reached = new Vector3d(ground.feet());
        assertThat(reached.y).isGreaterThan(4);
        ground.step(SECOND);
        assertThat(ground.feet().distance(reached)).isLessThan(0.01);

        ground.feet().set(12, 0, 2);
        assertThat(ground.hold(2 * SECOND, W)).isLessThan(0.1);
        ground.feet().set(12, 4, 7);
        ground.step(3 * SECOND);
        assertThat(ground.feet().y).isLessThan(0.01);
    }

    @Test
    void oneMeshServesAsStepRampFloorAndWall() {
        // A profile of z and y, drawn out along x.
        float[] profile = {3, 0, 3, 0.3f, 4, 0.3f, 7, 2, 10, 2, 10, 9};
        FloatBuffer vertices = FloatBuffer.allocate(profile.length * Mesh.STRIDE);
        for (int i = 0; i < profile.length; i++) {
            int point = i - i % 2;
            vertices.put(
                    new float[] {16 * (i % 2), profile[point + 1], profile[point], 0, 1, 0, 0, 0});
        }
        int[] strip =
                IntStream.range(0, profile.length - 2)
                        .flatMap(i -> IntStream.of(i, i + 1, i + 2))
                        .toArray();
        var terrain =
                new Collider(
                        new Geometry.Triangles(new Mesh(vertices.array(), strip)),
                        ColliderLayers.PHYSICS);
        var system =
                ground.engine.provideSystem(
                        world ->
                                world.colliders()
                                        .set(Entities.FIRST_SCENE_NUMBER, List.of(terrain)));
        try {
            ground.hold(2 * SECOND, W, SHIFT);
            assertThat(ground.feet().distance(8, 2, 9.7)).isLessThan(0.03);
            ground.hold(SECOND, W, D, SPACE);
            ground.step(SECOND);
            assertThat(ground.feet().x).isGreaterThan(10);
            assertThat(ground.feet().distance(ground.feet().x, 2, 9.7)).isLessThan(0.03);
        } finally {
            system.unregister();
            ground.engine.await(ground.engine.service(Bundles.class).rescan());
        }
    }

    @Test
    void aCeilingEndsAJump() {
        ground.run("block(v(8, 2.5, 2), v(4, 1, 4))");
        assertThat(ground.hold(SECOND, SPACE)).isCloseTo(0.4, within(0.02));
    }

    @Test
    void aPlatformCarriesAndTurnsThePlayerUntilItGoes() {
        ground.run("state.disc = block(v(8, 1, 8), v(8, 0.2, 8))");
        ground.feet().set(8, 1.2, 11);
        ground.step(10);
        ground.run(
                "Tween.setRotate(state.disc, Quaternion.Identity(), Quaternion.fromEulerDegrees(0, 90, 0), 1000)");
        ground.step(SECOND + 3);
        assertThat(ground.feet().distance(11, 1.1, 8)).isLessThan(0.02);
        assertThat(ground.engine.space().player().rotation().transform(new Vector3d(0, 0, 1)).x)
                .isCloseTo(1, within(1e-3));

        ground.run("Tween.setMove(state.disc, v(8, 1, 8), v(6, 12, 8), 500)");
        ground.step(SECOND);
        assertThat(ground.feet().distance(9, 12.1, 8)).isLessThan(0.02);

        ground.run("engine.removeEntity(state.disc)");
        ground.step(2 * SECOND);
        assertThat(ground.feet().y).isZero();
    }

    @Test
    void aRiderTheirCameraAndWhatTheyHoldKeepUpWithAPlatformInEveryFrame() {
        ground.run(
                """
                state.raft = block(v(4, 1, 8), v(2, 0.2, 2))
                MeshRenderer.setBox(state.raft)
                for (const parent of [PLAYER, CAMERA]) {
                  const held = engine.addEntity()
                  Transform.create(held, { parent })
                  MeshRenderer.setBox(held)
                }
                """);
        ground.feet().set(4, 1.2, 8);
        ground.step(10);
        ground.run("Tween.setMove(state.raft, v(4, 1, 8), v(13, 1, 8), 1000)");
        ground.step(9);

        assertThat(ground.camera().x).isCloseTo(7, within(1e-3));
        assertThat(ground.devices.drawnAtX)
                .as("the raft, two held boxes and the avatar's meshes")
                .hasSizeGreaterThan(3)
                .allSatisfy(x -> assertThat(x).isCloseTo(7, within(1e-3f)));
    }

    @Test
    void aMovingWallPushesThePlayer() {
        ground.run("Tween.setMove(block(v(6, 1, 2), v(1, 2, 2)), v(6, 1, 2), v(10, 1, 2), 1000)");
        ground.step(SECOND + 3);
        assertThat(ground.feet().distance(10.8, 0, 2)).isLessThan(0.03);
    }

    @Test
    void aColliderOutsideItsScenesBoundsStopsNobody() {
        ground.run("block(v(8, 1, 19), v(8, 2, 1)); block(v(8, 30, 2), v(4, 1, 4))");
        ground.hold(3 * SECOND, W);
        assertThat(ground.feet().z).isGreaterThan(21);
        ground.feet().set(8, 32, 2);
        ground.step(3 * SECOND);
        assertThat(ground.feet().y).isZero();
        ground.expectComplaint("the scene's bounds");
    }

    @Test
    void aJumpIsTheSameAcrossASwapAndTheOldBundleIsCollected() {
        ground.hold(25, W, SPACE);
        var expected = new Vector3d(ground.feet());
        ground.step(2 * SECOND);
        ground.feet().set(8, 0, 2);
        ground.step(SECOND);
        var loader =
                new WeakReference<>(
                        ground.engine.service(Locomotion.class).getClass().getClassLoader());

        ground.hold(8, W, SPACE);
        ground.swap("player");
        ground.hold(17, W, SPACE);

        assertThat(expected.y).isGreaterThan(0.5);
        assertThat(ground.feet().distance(expected)).isLessThan(1e-6);
        ground.engine.stepUntil(
                () -> {
                    System.gc();
                    return loader.get() == null;
                });
    }

    @Test
    void theFloorIsThereInTheFrameAfterASwap() {
        ground.run("block(v(8, 1, 8), v(4, 0.2, 4))");
        ground.feet().set(8, 1.2, 8);
        ground.step(10);
        var standing = new Vector3d(ground.feet());

        for (String bundle : List.of("component.transform", "component.mesh-collider")) {
            ground.swap(bundle);
            ground.step(1);
            assertThat(ground.feet().distance(standing)).as(bundle).isLessThan(1e-4);
        }
    }

    @Test
    void aTimedMoveGoesThroughWallsAndEndsWhenTheUserMoves() {
        ground.run("block(v(8, 2, 5), v(16, 4, 1))");
        CompletableFuture<Boolean> there = move(8, 12, 1);
        ground.step(15);
        assertThat(ground.feet().z).isCloseTo(7, within(0.01));
        ground.swap("player");
        ground.step(17);
        assertThat(there).isCompletedWithValue(true);
        assertThat(ground.feet()).isEqualTo(new Vector3d(8, 0, 12));
        assertThat(ground.camera().x).as("behind a player who looks east").isLessThan(4);

        CompletableFuture<Boolean> back = move(8, 7, 1);
        ground.step(5);
        ground.tap(W);
        assertThat(back).isCompletedWithValue(false);
    }

    private static CompletableFuture<Boolean> move(double x, double z, double seconds) {
        var move =
                new Locomotion.Move(
                        new Vector3d(x, 0, z),
                        Optional.of(new Vector3d(16, 1.75, z)),
                        Optional.empty(),
                        seconds);
        return ground.engine
                .service(Locomotion.class)
                .move(ground.scene.scene(), move)
                .toCompletableFuture();
    }

    @Test
    void anInputModifierHoldsOnlyInItsSceneAndWhileItLasts() {
        modify("disableRun: true, disableJump: true");
        assertThat(ground.speed(W, SHIFT)).isCloseTo(8, within(0.01));
        assertThat(ground.hold(10, SPACE)).isZero();
        modify("disableJog: true");
        assertThat(ground.speed(W)).isCloseTo(1.5, within(0.01));

        modify("disableAll: true");
        ground.swap("component.input-modifier");
        assertThat(ground.speed(W)).isZero();
        assertThat(ground.feet().z).isEqualTo(1);
        ground.feet().set(20, 0, 2);
        ground.hold(10, W);
        assertThat(ground.feet().z).isGreaterThan(2.5);

        ground.run("InputModifier.deleteFrom(PLAYER)");
        assertThat(ground.speed(W)).isCloseTo(8, within(0.01));
    }

    private static void modify(String rules) {
        ground.run(
                "InputModifier.createOrReplace(PLAYER, { mode: InputModifier.Mode.Standard({ %s }) })"
                        .formatted(rules));
    }

    @Test
    void locomotionSettingsChangeWhatTheyName() {
        ground.run(
                "AvatarLocomotionSettings.create(PLAYER, { jogSpeed: 3, jumpHeight: 2.5, runSpeed: NaN })");
        assertThat(ground.speed(W)).isCloseTo(3, within(0.01));
        assertThat(ground.speed(W, SHIFT)).isCloseTo(10, within(0.01));
        ground.hold(1, SPACE);
        assertThat(ground.hold(2 * SECOND)).isBetween(2.5, 2.9);

        ground.run("AvatarLocomotionSettings.deleteFrom(PLAYER)");
        assertThat(ground.speed(W)).isCloseTo(8, within(0.01));
    }

    @Test
    void anImpulseActsOnceAndOnlyOnAPlayerInTheScene() {
        ground.run("Physics.applyImpulseToPlayer(v(0, 10, 0))");
        assertThat(ground.hold(3 * SECOND)).isBetween(2.0, 3.0);
        ground.swap("component.physics-combined-impulse");
        assertThat(ground.hold(10)).isZero();

        ground.feet().x = 20;
        ground.run("Physics.applyImpulseToPlayer(v(0, 10, 0))");
        ground.feet().x = 8;
        assertThat(ground.hold(10)).isZero();
    }

    @Test
    void aForceActsUntilItIsRemoved() {
        ground.run("Physics.applyForceToPlayer(PLAYER, v(11, 0, 0))");
        ground.step(SECOND);
        double before = ground.feet().x;
        ground.step(SECOND);
        assertThat(ground.feet().x - before)
                .as("11 N against a drag of 5.5")
                .isCloseTo(2, within(0.05));

        ground.run("Physics.applyForceToPlayer(PLAYER, v(0, 50, 0))");
        assertThat(ground.hold(SECOND)).isGreaterThan(4);
        ground.run("Physics.removeForceFromPlayer(PLAYER)");
        ground.step(3 * SECOND);
        assertThat(ground.feet().y).isZero();
    }
}
