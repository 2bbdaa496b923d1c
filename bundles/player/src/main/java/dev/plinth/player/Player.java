package dev.plinth.player;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.asset.Size;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.player.Controls;
import dev.plinth.api.player.Influence;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Typing;
import dev.plinth.api.space.Viewport;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One frame of the player in one space: input, then the body, then the camera. */
final class Player {
    /** A camera this near the eyes would see the figure from inside. */
    private static final double NEAREST_TO_SEE_FIGURE = 0.7;

    private final Space space;
    private final LocalPlayer local;
    private final Walker walker;
    private final Orbit orbit;
    private final Director director;
    private final Pointer pointer;
    private final Memory.Flag viewButton;
    private final Memory.Slot<Pose> cameraLeftAt;
    private final Viewport.Figure figure = Figures.capsule();

    /** Where the feet were when the camera was last placed. */
    private final Vector3d focus = new Vector3d();

    private long updatedFrame;
    private boolean firstPerson;
    private boolean turned;

    Player(Space space) {
        this.space = space;
        var memory = new Memory(space);
        var obstacles = new Obstacles(space);
        local = LocalPlayer.of(space);
        walker = new Walker(memory, obstacles);
        orbit = new Orbit(memory, obstacles);
        director = new Director(memory);
        pointer = new Pointer(memory);
        viewButton = memory.flag("viewButton");
        cameraLeftAt = memory.slot("cameraLeftAt");
    }

    Space space() {
        return space;
    }

    void update(Frame frame) {
        updatedFrame = frame.number();
        double seconds = frame.deltaSeconds();
        Input input = input(frame);
        Influence scenes = local.influenceBefore(frame);
        CameraType view = chooseView(input, scenes);
        firstPerson = view == CameraType.CT_FIRST_PERSON;
        boolean cinematic = view == CameraType.CT_CINEMATIC;
        Vector3dc feet = space.player().position();

        Vector2d turn = pointer.update(input, scenes, seconds);
        if (!cinematic) {
            orbit.turn(turn.x, turn.y);
        }
        Optional<Vector3dc> lookTarget = local.takeLookTarget();
        lookTarget.ifPresent(target -> orbit.lookAt(feet, firstPerson, target));

        Set<InputAction> scripted = local.scripted().orElse(Set.of());
        Set<InputAction> held = Bindings.actions(input);
        held.addAll(scripted);
        held.addAll(scenes.held());
        // A user steers by what the screen shows, and a script by where it has looked.
        double heading =
                cinematic && scripted.isEmpty() ? Walker.yawOf(director.pose()) : orbit.yaw();
        Intent intent = Intent.of(held, input.leftStick(), heading, scenes);
        ride(frame);
        walker.update(intent, scenes, seconds);
        focus.set(feet);
        if (firstPerson) {
            space.player().rotation().rotationY((float) orbit.yaw());
        }

        director.update(
                orbit.pose(feet, firstPerson, seconds), scenes.shot().orElse(null), seconds);
        show(intent.moving() || turn.lengthSquared() > 0 || lookTarget.isPresent());
        held.addAll(Bindings.directions(input.leftStick()));
        local.publish(frame, controls(held, view, input));
    }

    /** Goes along with the platform underfoot, if that has moved. */
    void ride(Frame frame) {
        if (frame.number() == updatedFrame) {
            double turn = walker.ride();
            if (firstPerson && turn != 0) {
                turned = true;
                orbit.turn(turn, 0);
            }
        }
    }

    /** Places the camera again, if a scene may have moved it or the player since the update. */
    void refocus(Frame frame) {
        Vector3dc feet = space.player().position();

        if (frame.number() != updatedFrame
                || (focus.equals(feet) && !director.showsShot() && !turned)) {
            return;
        }
        focus.set(feet);
        turned = false;
        director.refresh(
                orbit.pose(feet, firstPerson, 0), local.influence(frame).shot().orElse(null));
        show(false);
        local.controls(frame)
                .ifPresent(
                        earlier ->
                                local.publish(
                                        frame,
                                        controls(earlier.held(), earlier.camera(), input(frame))));
    }

    private Input input(Frame frame) {
        return local.hasCamera() ? frame.input() : Input.NONE;
    }

    private CameraType chooseView(Input input, Influence scenes) {
        Optional<CameraType> imposed =
                scenes.shot().map(_ -> CameraType.CT_CINEMATIC).or(scenes::view);
        boolean down = input.held().contains(Button.V) || input.held().contains(Button.PAD_NORTH);
        boolean pasting =
                input.typing().strokes().stream().anyMatch(Typing.Pasted.class::isInstance);
        if (viewButton.rises(down) && !pasting && imposed.isEmpty()) {
            local.setView(
                    local.view() == CameraType.CT_FIRST_PERSON
                            ? CameraType.CT_THIRD_PERSON
                            : CameraType.CT_FIRST_PERSON);
        }
        if (input.wheel() != 0 && imposed.isEmpty()) {
            local.setView(orbit.zoom(input.wheel(), local.view()));
        }
        return imposed.orElse(local.view());
    }

    private void show(boolean steered) {
        Viewport viewport = space.viewport();
        if (local.hasCamera() && (steered || !cameraMovedByAnother())) {
            var placed = new Pose();
            Director.copy(director.pose(), placed);
            Director.copy(placed, space.camera());
            cameraLeftAt.set(placed);
            viewport.setFieldOfView(director.fieldOfView());
        }
        if (local.hasCamera() && pointer.locked()) {
            viewport.lockPointer();
        }
        Vector3d eyes = new Vector3d(space.player().position()).add(0, LocalPlayer.EYE_HEIGHT, 0);
        if ((local.hasCamera() || local.scripted().isPresent())
                && !Crowd.of(space).onlooking()
                && space.camera().position().distance(eyes) > NEAREST_TO_SEE_FIGURE) {
            viewport.show(figure);
        }
    }

    /** As by a scene's test, which then has the camera until it puts it back or the user steers. */
    private boolean cameraMovedByAnother() {
        Pose left = cameraLeftAt.get();
        return left != null
                && !(left.position().equals(space.camera().position())
                        && left.rotation().equals(space.camera().rotation()));
    }

    private Controls controls(Set<InputAction> held, CameraType view, Input input) {
        Size size = space.viewport().size();
        Vector2f cursor = pointer.cursor(input, local.scripted().isPresent(), size);
        return new Controls(
                held,
                view,
                pointer.locked(),
                cursor,
                new Vector2f(input.mouseX(), -input.mouseY()),
                new Vector3d(director.pose().position()),
                Pointer.ray(cursor, size, director.pose(), director.fieldOfView()));
    }
}
