package dev.plinth.api.space;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.quad.Wireframe;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * How the space is shown in this frame. Each frame starts with a new one, so nothing that a system
 * sets here outlasts the system. Frame thread only.
 */
public final class Viewport {
    /** Sixty degrees, in radians. */
    public static final float DEFAULT_FIELD_OF_VIEW = (float) Math.toRadians(60);

    private final Size size;
    private final float scale;
    private final Panes panes;
    private final List<Hint> hints = new ArrayList<>();
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<Wireframe> wireframes = new ArrayList<>();
    private float fieldOfView = DEFAULT_FIELD_OF_VIEW;
    private final List<String> notes = new ArrayList<>();
    private final Map<Pose, Figure> others = new LinkedHashMap<>();
    private boolean pointerLocked;
    private boolean edited;
    private @Nullable Figure figure;
    private @Nullable DrawnAvatars avatars;

    /** Makes a viewport with nothing set. */
    public Viewport(Size size) {
        this(size, 1, new Panes(Map.of()));
    }

    /** For the frame loop. */
    public Viewport(Size size, float scale, Panes panes) {
        this.size = size;
        this.scale = scale;
        this.panes = panes;
    }

    /** How many pixels make a point, the unit of interfaces: 2 on a typical dense display. */
    public float scale() {
        return scale;
    }

    /** The interfaces over the picture. */
    public Panes panes() {
        return panes;
    }

    /** Says what a button would do to the thing that the user points at or stands by. */
    public void hint(Hint hint) {
        hints.add(hint);
    }

    /** What has been hinted in this frame. */
    public List<Hint> hints() {
        return List.copyOf(hints);
    }

    /** A button, and a scene's untrusted words for it. */
    public record Hint(InputAction action, String text) {}

    /** Of the window, or of the picture that was asked for. */
    public Size size() {
        return size;
    }

    /** Vertical, in radians. */
    public float fieldOfView() {
        return fieldOfView;
    }

    /** Sets the vertical field of view, which must lie between 0 and pi. */
    public void setFieldOfView(float radians) {
        if (!(radians > 0 && radians < Math.PI)) {
            throw new IllegalArgumentException(radians + " radians is no field of view");
        }
        fieldOfView = radians;
    }

    /** Whether {@link #lockPointer} has been called in this frame. */
    public boolean pointerLocked() {
        return pointerLocked;
    }

    /** Hides the cursor and keeps it in the window. */
    public void lockPointer() {
        pointerLocked = true;
    }

    /** What {@link #show} was given in this frame, if anything. */
    public Optional<Figure> figure() {
        return Optional.ofNullable(figure);
    }

    /** Draws the player so in this frame. */
    public void show(Figure player) {
        figure = player;
    }

    /** Draws quads over this frame's picture. */
    public void draw(Sheet sheet) {
        sheets.add(sheet);
    }

    /** Draws lines over this frame's picture. */
    public void draw(Wireframe wireframe) {
        wireframes.add(wireframe);
    }

    /** This frame's sheets and those of its panes, the lowest first. */
    public List<Sheet> sheets() {
        var all = new ArrayList<>(sheets);
        panes.shown().forEach(pane -> all.addAll(pane.sheets()));
        // A chain of key extractors takes several times as long over thousands of sheets.
        all.sort(
                (one, other) ->
                        one.plane() == other.plane()
                                ? Integer.compare(one.order(), other.order())
                                : one.plane().compareTo(other.plane()));
        return all;
    }

    /** This frame's lines. */
    public List<Wireframe> wireframes() {
        return List.copyOf(wireframes);
    }

    /** What is drawn at {@link Space#player}. */
    public record Figure(Mesh mesh, Material material) {}

    /** Adds a few words to the window's title, such as how far a download is. Frame thread. */
    public void note(String text) {
        notes.add(text);
    }

    /** Has even a window without the focus drawn, to show an edit made in another. Frame thread. */
    public void markEdited() {
        edited = true;
    }

    /** Whether {@link #markEdited} was called in this frame. Frame thread. */
    public boolean edited() {
        return edited;
    }

    /** What has been noted in this frame. Frame thread. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Draws a figure at a pose, as that is when the frame is drawn. Frame thread. */
    public void show(Figure other, Pose pose) {
        others.put(pose, other);
    }

    /** Visits the figures that were shown with a pose of their own. Frame thread. */
    public void forEachOther(BiConsumer<Pose, Figure> visitor) {
        others.forEach(visitor);
    }

    /** Draws avatars in this frame, in place of all figures. */
    public void show(DrawnAvatars avatars) {
        this.avatars = avatars;
    }

    /** The avatars of this frame, if a bundle draws any. */
    public Optional<DrawnAvatars> avatars() {
        return Optional.ofNullable(avatars);
    }
}
