package dev.plinth.it.player;

import static dev.plinth.api.space.Input.Button.E;
import static dev.plinth.api.space.Input.Button.ESCAPE;
import static dev.plinth.api.space.Input.Button.F;
import static dev.plinth.api.space.Input.Button.MOUSE_LEFT;
import static dev.plinth.api.space.Input.Button.MOUSE_RIGHT;
import static dev.plinth.api.space.Input.Button.PAD_WEST;
import static dev.plinth.api.space.Input.Button.V;
import static dev.plinth.api.space.Input.Button.W;
import static dev.plinth.it.player.Playground.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.space.Input;
import dev.plinth.api.space.SpaceSystem;
import java.util.ArrayList;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The cameras and the pointer, and the components about them. */
class ViewTest {
    private static final String MODE = "CameraMode.get(CAMERA).mode";
    private static final String LOCKED = "PointerLock.get(CAMERA).isPointerLocked";

    /** Logs each result of the root and of state.box once, as the SDK's input system finds it. */
    private static final String LOG_EVENTS =
            """
            const seen = {}
            const states = ['up', 'down', 'hover', 'unhover', 'near', 'away']
            engine.addSystem(() => {
              for (const [name, entity] of [['root', 0], ['box', state.box]])
                for (const result of PointerEventsResult.get(entity)) {
                  if (result.timestamp <= (seen[name] ?? 0)) continue
                  seen[name] = result.timestamp
                  console.log(`${name} ${states[result.state]} ${result.button}`)
                }
            })
            """;

    @RegisterExtension static final Playground ground = new Playground();

    @Test
    void theCameraFollowsFromBehindInFrontOfWallsOrSitsAtTheEyes() {
        assertCameraAt(8, 2.1, -2.5);
        assertThat(ground.devices.drawn).as("the player's avatar").isPositive();
        assertThat(ground.eval(MODE)).isEqualTo("1");
        ground.run("block(v(8, 2, 0.25), v(4, 4, 0.5))");
        assertCameraAt(8, 2.1, 0.72);
        ground.look(8, 20, 3);
        assertThat(ground.camera().y).as("above the ground").isGreaterThan(0.1);

        ground.tap(V);
        assertCameraAt(8, 1.75, 2);
        assertThat(ground.devices.drawn).isZero();
        assertThat(ground.eval(MODE)).isEqualTo("0");
    }

    @Test
    void theWheelZoomsAndPassesIntoFirstPersonAndOut() {
        turnWheel(-9);
        assertCameraAt(8, 2.1, -10);
        turnWheel(9);
        assertCameraAt(8, 2.1, 0.5);
        turnWheel(1);
        assertThat(ground.eval(MODE)).isEqualTo("0");
        turnWheel(-1);
        assertCameraAt(8, 2.1, 0.5);
        turnWheel(-2);
        assertCameraAt(8, 2.1, -2.5);
    }

    private static void turnWheel(float notches) {
        ground.devices.wheel = notches;
        ground.step(1);
        ground.devices.wheel = 0;
        ground.step(SECOND);
    }

    @Test
    void scriptedTextIsInOneFramesInput() {
        var typed = new ArrayList<String>();
        var listener =
                ground.engine.provide(
                        SpaceSystem.class, (_, frame) -> typed.add(frame.input().typing().text()));
        ground.player().type("héllo\n");
        ground.step(2);
        listener.unregister();

        assertThat(typed).containsExactly("héllo\n", "");
    }

    @Test
    void aVirtualCameraOnThePlayerKeepsUpInEveryFrame() {
        ground.run(
                """
                const rig = engine.addEntity()
                Transform.create(rig, { parent: PLAYER, position: v(0, 3, 0) })
                VirtualCamera.create(rig)
                MainCamera.getMutable(CAMERA).virtualCameraEntity = rig
                """);
        ground.hold(15, W);

        assertThat(ground.feet().z).isGreaterThan(4);
        assertCameraAt(8, 3, ground.feet().z);
    }

    @Test
    void whoeverMovesTheCameraHasItUntilTheUserSteers() {
        ground.camera().set(1, 2, 3);
        ground.step(3);
        assertCameraAt(1, 2, 3);
        ground.tap(W);
        assertCameraAt(8, 2.1, -2.5);
    }

    @Test
    void anAreaImposesItsModeAndGivesTheUsersBack() {
        ground.run(
                "CameraModeArea.create(place(v(8, 1, 8), v(9, 9, 9), 0, 90), { area: v(6, 2, 1), mode: 0 })");
        assertThat(ground.eval(MODE)).isEqualTo("1");
        ground.feet().set(8, 0, 5.5);
        ground.step(2);
        ground.tap(V);
        assertThat(ground.eval(MODE)).isEqualTo("0");
        ground.feet().set(9, 0, 8);
        ground.step(2);
        assertThat(ground.eval(MODE)).isEqualTo("1");
    }

    @Test
    void aVirtualCameraTakesOverByItsTransitionAndOnlyInItsScene() {
        ground.run(
                """
                state.cut = place(v(2, 5, 8))
                VirtualCamera.create(state.cut, { fov: 30, lookAtEntity: PLAYER })
                state.slow = place(v(12, 5, 8))
                VirtualCamera.create(state.slow, { defaultTransition: { transitionMode: VirtualCamera.Transition.Speed(5) } })
                MainCamera.getMutable(CAMERA).virtualCameraEntity = state.cut
                """);
        assertCameraAt(2, 5, 8);
        assertThat(forward().distance(new Vector3d(6, -5, -6).normalize())).isLessThan(1e-4);
        assertThat(Math.toDegrees(ground.devices.fieldOfView)).isCloseTo(30, within(0.01));
        assertThat(ground.eval(MODE)).isEqualTo("2");

        ground.run("MainCamera.getMutable(CAMERA).virtualCameraEntity = state.slow");
        ground.step(10);
        ground.swap("component.virtual-camera");
        ground.step(10);
        ground.swap("player");
        ground.step(9);
        assertCameraAt(7, 5, 8);
        assertThat(Math.toDegrees(ground.devices.fieldOfView)).isCloseTo(45, within(0.01));
        ground.step(SECOND + 1);
        assertCameraAt(12, 5, 8);

        ground.feet().x = 20;
        ground.step(3 * SECOND);
        assertCameraAt(20, 2.1, -2.5);
        ground.run("MainCamera.getMutable(CAMERA).virtualCameraEntity = state.cut");
        ground.feet().x = 8;
        ground.step(2);
        assertCameraAt(2, 5, 8);
        ground.run("engine.removeEntity(state.cut)");
        assertCameraAt(8, 2.1, -2.5);
    }

    @Test
    void theUserAndTheSceneThatHasThePlayerBothLockThePointer() {
        ground.tap(MOUSE_RIGHT);
        assertThat(ground.devices.locked).isTrue();
        assertThat(ground.eval(LOCKED)).isEqualTo("true");
        ground.tap(ESCAPE);
        assertThat(ground.eval(LOCKED)).isEqualTo("false");

        ground.run("PointerLock.getMutable(CAMERA).isPointerLocked = true");
        ground.swap("component.pointer-lock");
        assertThat(ground.eval(LOCKED)).isEqualTo("true");
        assertThat(ground.devices.locked).isTrue();

        ground.feet().x = 20;
        ground.run("PointerLock.getMutable(CAMERA).isPointerLocked = false");
        assertThat(ground.eval(LOCKED)).isEqualTo("true");
    }

    @Test
    void theViewTurnsWithADragALockedMouseOrTheRightStick() {
        ground.devices.mouseX = 50;
        ground.step(2);
        assertThat(yaw()).isCloseTo(0, within(1e-4));
        ground.hold(3, MOUSE_LEFT);
        assertThat(yaw()).isCloseTo(0.4, within(1e-4));
        ground.tap(MOUSE_RIGHT);
        assertThat(yaw()).isCloseTo(0.6, within(1e-4));
        ground.devices.mouseX = 0;
        ground.devices.right = new Input.Stick(-1, 0);
        ground.step(10);
        assertThat(yaw()).isCloseTo(-0.4, within(1e-4));
    }

    @Test
    void pointerInfoCountsFromTheBottomLeftAndCentresWhenLocked() {
        String info =
                "(p => [p.screenCoordinates.x, p.screenCoordinates.y, p.screenDelta.x, p.worldRayDirection.y.toFixed(2)])(PrimaryPointerInfo.get(0))";
        ground.devices.cursor = new Input.Cursor(100, 0);
        ground.step(1);
        assertThat(ground.eval(info)).isEqualTo("100,100,0,0.50");
        ground.tap(MOUSE_RIGHT);
        ground.devices.mouseX = 7;
        ground.step(1);
        assertThat(ground.eval(info)).isEqualTo("100,50,7,0.00");
    }

    @Test
    void anEntityInRangeGetsEveryButtonAndTheRootGetsTheRest() {
        ground.run(
                """
                state.box = block(v(8, 2.1, 8))
                pointerEventsSystem.onPointerDown({ entity: state.box, opts: { button: InputAction.IA_PRIMARY, maxDistance: 5 } },
                  ({ hit }) => state.hit = [hit.entityId === state.box, hit.position.z, hit.normalHit.z, hit.length.toFixed(1)])
                """
                        + LOG_EVENTS);
        ground.tap(E);
        assertThat(ground.news()).containsExactly("root down 1", "root up 1");

        ground.feet().z = 4;
        ground.tap(PAD_WEST);
        ground.tap(F);
        assertThat(ground.news())
                .containsExactly("box down 1", "box up 1", "box down 2", "box up 2");
        assertThat(ground.eval("state.hit")).isEqualTo("true,7.5,-1,8.0");

        ground.devices.cursor = new Input.Cursor(150, 50);
        ground.tap(E);
        assertThat(ground.news())
                .as("the cursor is beside it")
                .containsExactly("root down 1", "root up 1");

        ground.devices.letGo();
        ground.run(
                "PointerEvents.getMutable(state.box).pointerEvents = [{ eventType: 1, eventInfo: { maxCameraDistance: 7 } }]");
        ground.tap(E);
        ground.tap(V);
        ground.tap(E);
        assertThat(ground.news())
                .containsExactly("root down 1", "root up 1", "box down 1", "box up 1");
    }

    @Test
    void aHoverAndAHeldButtonOutlastASwapAndEndWhenThePlayerLeaves() {
        ground.run(
                """
                state.box = block(v(8, 2.1, 8))
                pointerEventsSystem.onPointerHoverEnter({ entity: state.box }, () => state.entered = true)
                pointerEventsSystem.onPointerHoverLeave({ entity: state.box }, () => {})
                """
                        + LOG_EVENTS);
        ground.devices.held = Set.of(F);
        assertThat(ground.news()).containsExactly("box hover 0", "box down 2");
        ground.swap("component.pointer-events");
        assertThat(ground.news()).isEmpty();

        ground.feet().z = -1;
        assertThat(ground.news()).containsExactlyInAnyOrder("box unhover 0", "root up 2");
        ground.tap(E);
        assertThat(ground.news()).isEmpty();
        assertThat(ground.eval("[state.entered, inputSystem.isPressed(2)]"))
                .isEqualTo("true,false");
    }

    @Test
    void proximityNeedsTheEntityNearAheadAndInSight() {
        ground.run(
                """
                state.box = block(v(9, 0.5, 8))
                pointerEventsSystem.onProximityEnter({ entity: state.box }, () => state.entered = true)
                pointerEventsSystem.onProximityLeave({ entity: state.box }, () => {})
                pointerEventsSystem.onProximityDown({ entity: state.box, opts: { button: 1 } }, () => {})
                """
                        + LOG_EVENTS);
        assertThat(ground.news()).isEmpty();
        ground.feet().z = 5;
        ground.tap(E);
        assertThat(ground.news()).containsExactly("box near 0", "box down 1", "box up 1");

        ground.engine.space().player().rotation().rotationY(3);
        assertThat(ground.news()).containsExactly("box away 0");
        ground.run("state.wall = block(v(8, 1, 6), v(4, 2, 0.1))");
        ground.engine.space().player().rotation().identity();
        assertThat(ground.news()).isEmpty();
        ground.run("engine.removeEntity(state.wall)");
        assertThat(ground.news()).containsExactly("box near 0");
        assertThat(ground.eval("state.entered")).isEqualTo("true");
    }

    private static Vector3d forward() {
        return ground.engine.space().camera().rotation().transform(new Vector3d(0, 0, 1));
    }

    private static double yaw() {
        return Math.atan2(forward().x, forward().z);
    }

    private static void assertCameraAt(double x, double y, double z) {
        assertThat(ground.camera().distance(x, y, z))
                .as("from %s", ground.camera())
                .isLessThan(0.05);
    }
}
