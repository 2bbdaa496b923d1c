package dev.plinth.it.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.player.Influence;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import dev.plinth.api.world.Phase;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.List;
import java.util.TreeSet;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The viewer beside a served scene, whose players the test places. */
class LocalViewerTest {
    private static final Vector3d CHEST = new Vector3d(0, 1.2, 0);

    private static Watcher watcher;
    private static TestScene served;
    private static Avatar alice;
    private static Avatar bob;

    @BeforeAll
    static void start() {
        watcher = new Watcher(TestEngine.builder());
        Space space = watcher.engine.session().openSpace();
        served = watcher.engine.observe(space.load(watcher.engine.definition("authority")));
        Crowd.of(watcher.engine.space()).mirror(Crowd.of(space));
        // Comms would take players who were there before it for a predecessor's, and see them out.
        watcher.engine.step(1);
        alice = arrive(space, "a", "Alice");
        bob = arrive(space, "b", "<size=900>Bob");
    }

    private static Avatar arrive(Space space, String digit, String name) {
        var avatar =
                new Avatar(
                        Profile.of(
                                Profile.unknown("0x" + digit.repeat(40)).user().toBuilder()
                                        .setDisplayName(name)
                                        .build()));
        Crowd.of(space).add(avatar);
        return avatar;
    }

    @BeforeEach
    void watch() {
        alice.pose().position().set(4, 0, 4);
        bob.pose().position().set(40, 3, -8);
        watcher.watch("local");
        watcher.engine.stepUntil(() -> watcher.markers().size() == 2);
    }

    @AfterAll
    static void stop() {
        watcher.end();
    }

    @Test
    void playersAreMarkersInARosterAndTheEngineDrawsNobody() {
        assertThat(watcher.markers())
                .anyMatch(at -> at.distance(4, 0, 4) < 1e-3)
                .anyMatch(at -> at.distance(40, 3, -8) < 1e-3);
        watcher.awaitText("40.0, 3.0, -8.0");
        assertThat(watcher.typeset()).contains("Server view: 2 players", "Alice", "‹size=900>Bob");
        assertThat(watcher.figures()).isZero();
    }

    @Test
    void aMarkerGlidesBetweenSnapshots() {
        alice.pose().position().x = 5;
        var steps = new TreeSet<Double>();

        watcher.engine.stepUntil(
                () -> {
                    steps.add(
                            watcher.markers().stream().mapToDouble(at -> at.x).min().orElseThrow());
                    return steps.last() > 4.999;
                });

        assertThat(steps.subSet(4.01, 4.99)).hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void aClickOnARowFollowsAndNeitherThatClickNorPrimaryLetsGo() {
        watcher.clickRow(1);
        assertOrbits(bob);

        watcher.clickRow(1);
        watcher.hold(2, Button.MOUSE_LEFT);
        watcher.hold(2, Button.E);
        bob.pose().position().add(5, 0, 5);
        watcher.engine.step(10);

        assertOrbits(bob);
    }

    @Test
    void theOrbitLooksAtItsPlayerAndFreeFlightKeepsThatView() {
        watcher.hold(2, Button.F);
        watcher.hold(2, Button.MOUSE_RIGHT);
        assertThat(watcher.locked()).isTrue();
        Vector3d before = watcher.forward();

        // A locked pointer's coordinates stand still.
        watcher.moveMouse(450, 50);
        Vector3d turned = watcher.forward();
        assertThat(before.z).isGreaterThan(0.8);
        assertThat(turned.x).as("a quarter turn to the right").isGreaterThan(0.7);
        assertThat(turned.y).isLessThan(before.y);
        assertOrbits(alice);

        Vector3d eye = watcher.eye();
        watcher.hold(2, Button.ESCAPE);
        watcher.hold(6, Button.W);
        assertThat(watcher.forward().distance(turned)).isLessThan(1e-4);
        assertThat(watcher.eye().sub(eye).normalize().distance(turned)).isLessThan(1e-3);
    }

    @Test
    void keysZoomAndNoModifierChangesTheSpeed() {
        watcher.hold(2, Button.F);
        double usual = watcher.eye().distance(alice.pose().position());
        watcher.hold(15, Button.DIGIT_1);
        assertThat(watcher.eye().distance(alice.pose().position())).isLessThan(0.8 * usual);
        watcher.hold(30, Button.DIGIT_2);
        assertThat(watcher.eye().distance(alice.pose().position())).isGreaterThan(1.2 * usual);

        assertThat(
                        List.of(
                                flight(Button.D),
                                flight(Button.D, Button.CONTROL),
                                flight(Button.D, Button.SHIFT)))
                .allSatisfy(metres -> assertThat(metres).isCloseTo(3, within(0.01)));
    }

    @Test
    void theViewersOwnPlayerIsNothingToTheServedScene() {
        Vector3d feet = watcher.engine.space().player().position().set(12, 0, 12);
        watcher.hold(10, Button.W);

        assertThat(feet.distance(12, 0, 12)).isLessThan(0.1);
        assertThat(served.log()).contains("isServer true").doesNotContain("someone is at the gate");
    }

    @Test
    void anOrdinarySceneGetsNoParametersAndCannotTakeTheViewersCamera() {
        TestScene ordinary = watcher.engine.load(watcher.shipped().asPortable());
        watcher.engine.stepUntil(() -> !ordinary.log().isEmpty());
        assertThat(ordinary.log().getFirst())
                .contains("only a scene that --system-scene names may ask");
        Vector3d eye = watcher.eye();

        var rival =
                watcher.engine.provideSystem(
                        world -> {
                            if (world.scene().equals(ordinary.scene())) {
                                world.on(
                                        Phase.QUERY,
                                        0,
                                        frame ->
                                                LocalPlayer.of(watcher.engine.space())
                                                        .influence(frame)
                                                        .setShot(
                                                                new Influence.Shot(
                                                                        world.scene(),
                                                                        600,
                                                                        new Pose(),
                                                                        1,
                                                                        0,
                                                                        0)));
                            }
                        });
        watcher.engine.step(5);

        assertThat(watcher.eye()).isEqualTo(eye);
        rival.unregister();
        watcher.engine.unload(ordinary);
    }

    private static double flight(Button... keys) {
        Vector3d from = watcher.eye();
        watcher.hold(9, keys);
        return watcher.eye().distance(from);
    }

    private static void assertOrbits(Avatar player) {
        Vector3d toChest = new Vector3d(player.pose().position()).add(CHEST).sub(watcher.eye());
        assertThat(toChest.length()).isCloseTo(7, within(0.01));
        assertThat(toChest.normalize().distance(watcher.forward())).isLessThan(1e-3);
    }
}
