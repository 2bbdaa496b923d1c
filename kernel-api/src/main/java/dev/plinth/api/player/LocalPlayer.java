package dev.plinth.api.player;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Typing;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Where a space's owner, the bundle that moves the player, and component systems meet. Frame thread
 * only.
 */
public final class LocalPlayer {
    /** Of the eyes above the feet. */
    public static final double EYE_HEIGHT = 1.75;

    private static final String KEY = "dev.plinth.api.player";

    private final Vector3f velocity = new Vector3f();
    private boolean airborne;
    private boolean spawned;
    private boolean hasCamera;
    private CameraType view = CameraType.CT_THIRD_PERSON;
    private @Nullable Set<InputAction> scripted;
    private @Nullable Vector3dc lookTarget;
    private Typing typed = Typing.NONE;
    private @Nullable Controls controls;
    private long controlsFrame;
    private Influence influence = new Influence();
    private long influenceFrame;
    private Influence earlierInfluence = new Influence();
    private Input.@Nullable Cursor cursor;
    private boolean pressing;
    private boolean interfaceHidden;

    private LocalPlayer() {}

    /** The space's one instance. */
    public static LocalPlayer of(Space space) {
        return space.kept(new StateKey<>(KEY, LocalPlayer::new));
    }

    /**
     * Brings the player to life at {@link Space#player}. Until then that is a pose which nothing
     * moves.
     *
     * @param withCamera whether the player gets {@link Space#camera} and the user's devices
     */
    public void spawn(boolean withCamera) {
        spawned = true;
        hasCamera = withCamera;
    }

    /** Whether {@link #spawn} has been called. */
    public boolean spawned() {
        return spawned;
    }

    /** Whether the player was spawned with the camera. */
    public boolean hasCamera() {
        return hasCamera;
    }

    /** The user's choice, which a scene may overrule. */
    public CameraType view() {
        return view;
    }

    /** Changes the user's choice, which must be first or third person. */
    public void setView(CameraType view) {
        if (view != CameraType.CT_FIRST_PERSON && view != CameraType.CT_THIRD_PERSON) {
            throw new IllegalArgumentException(view + " is not a view that a user can choose");
        }
        this.view = view;
    }

    /** Whether the user has put every interface out of sight, the scenes' too. */
    public boolean interfaceHidden() {
        return interfaceHidden;
    }

    /** For the HUD. */
    public void setInterfaceHidden(boolean hidden) {
        interfaceHidden = hidden;
    }

    /** Holds these actions down in the user's stead, until the next call. */
    public void hold(Set<InputAction> actions) {
        scripted = Set.copyOf(actions);
    }

    /** Ends the holding, and gives the pointer back to the user. */
    public void letGo() {
        scripted = null;
    }

    /** What {@link #hold} was last given; empty before that, and after {@link #letGo}. */
    public Optional<Set<InputAction>> scripted() {
        return Optional.ofNullable(scripted);
    }

    /** Types in the user's stead. The text is in the next frame's {@code Input}. */
    public void type(String text) {
        type(Typing.of(text));
    }

    /** As above, with any strokes. */
    public void type(Typing strokes) {
        typed = typed.then(strokes);
    }

    /** Puts the cursor on a pixel in the user's stead, until the real mouse moves. */
    public void point(Input.Cursor at, boolean pressed) {
        cursor = at;
        pressing = pressed;
    }

    /** For the frame loop: adds what {@link #type} and {@link #point} were given to real input. */
    public Input script(Input real) {
        Input input = typed.strokes().isEmpty() ? real : real.withTyping(real.typing().then(typed));
        typed = Typing.NONE;
        if (input.mouseX() != 0 || input.mouseY() != 0) {
            cursor = null;
        }
        if (cursor == null) {
            return input;
        }
        var held = new HashSet<>(input.held());
        if (pressing) {
            held.add(Input.Button.MOUSE_LEFT);
        }
        return new Input(
                held,
                0,
                0,
                Optional.of(cursor),
                input.leftStick(),
                input.rightStick(),
                input.wheel(),
                input.typing());
    }

    /** Turns the player's view to a point in world space, in the next frame. */
    public void lookAt(Vector3dc target) {
        lookTarget = new Vector3d(target);
    }

    /** For the bundle that moves the player: gives the point of {@link #lookAt} once. */
    public Optional<Vector3dc> takeLookTarget() {
        Optional<Vector3dc> taken = Optional.ofNullable(lookTarget);
        lookTarget = null;
        return taken;
    }

    /** For the bundle that moves the player, in each frame. */
    public void publish(Frame frame, Controls controls) {
        this.controls = controls;
        controlsFrame = frame.number();
    }

    /** What was published in this frame or the one before; empty if nothing moves the player. */
    public Optional<Controls> controls(Frame frame) {
        return Optional.ofNullable(frame.number() - controlsFrame <= 1 ? controls : null);
    }

    /** Takes what scenes ask of the player in this frame. It acts in the next, and then lapses. */
    public Influence influence(Frame frame) {
        if (frame.number() < influenceFrame) {
            // A stopped scene's systems are shown its last frame again, and have no say.
            return new Influence();
        }
        if (influenceFrame != frame.number()) {
            earlierInfluence = influenceBefore(frame);
            influenceFrame = frame.number();
            influence = new Influence();
        }
        return influence;
    }

    /** For the bundle that moves the player: what scenes asked in the frame before this one. */
    public Influence influenceBefore(Frame frame) {
        if (influenceFrame == frame.number()) {
            return earlierInfluence;
        }
        return influenceFrame == frame.number() - 1 ? influence : new Influence();
    }

    /**
     * How the player is moving, in metres a second, without platforms and teleports. The bundle
     * that moves the player changes it.
     */
    public Vector3f velocity() {
        return velocity;
    }

    /** Whether the player is jumping or falling. */
    public boolean airborne() {
        return airborne;
    }

    /** For the bundle that moves the player. */
    public void setAirborne(boolean airborne) {
        this.airborne = airborne;
    }
}
