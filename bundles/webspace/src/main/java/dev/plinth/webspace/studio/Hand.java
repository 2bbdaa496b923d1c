package dev.plinth.webspace.studio;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.player.Controls;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.quad.Wireframe;
import dev.plinth.api.render.Color;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Space;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.edit.Chisel;
import dev.plinth.webspace.edit.Editor;
import dev.plinth.webspace.edit.Grip;
import dev.plinth.webspace.edit.Ray;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.nio.FloatBuffer;
import java.util.Optional;
import org.joml.Matrix4x3f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The pointer in the world: it selects, drags and carves, and outlines what it is on. */
final class Hand {
    private static final double DOUBLE_CLICK_SECONDS = 0.4;
    private static final float SLIP = 0.01f;
    private static final Vector3dc ORIGIN = new Vector3d();
    private static final Color HOVERED = Color.WHITE.withAlpha(0.5f);
    private static final FloatBuffer CUBE = cube();

    private final Space space;
    private final Editor editor;
    private final Chisel chisel;
    private final Notices notices;
    private Grip.Tool tool = Grip.Tool.MOVE;
    private boolean carving;
    private boolean wasDown;
    private double pressedAt = Double.NEGATIVE_INFINITY;
    private @Nullable Grip grip;

    /** Of a press on nothing, which is a click unless it goes on to turn the camera. */
    private @Nullable Ray missed;

    Hand(Space space, Editor editor, Chisel chisel, Notices notices) {
        this.space = space;
        this.editor = editor;
        this.chisel = chisel;
        this.notices = notices;
    }

    /** Empty while it carves. */
    Optional<Grip.Tool> tool() {
        return carving() ? Optional.empty() : Optional.of(tool);
    }

    void use(Grip.Tool chosen) {
        tool = chosen;
        carving = false;
    }

    void carve(Chisel.Stroke stroke) {
        chisel.setStroke(stroke);
        carving = true;
    }

    boolean carving() {
        return carving && chisel.grid().isPresent();
    }

    /** Whether a press there is the editor's. Any other is left to turn the camera. */
    boolean wants(Input.Cursor cursor) {
        Ray ray = Lens.through(space, Optional.of(cursor));
        return carving()
                ? chisel.target(ray).isPresent()
                : ray.pick(editor.live(), editor.stage())
                        .filter(hit -> !hit.object().locked())
                        .isPresent();
    }

    /** Returns whether a text was clicked twice. */
    boolean update(Frame frame, Overlay overlay) {
        Optional<Controls> controls = LocalPlayer.of(space).controls(frame);
        boolean aiming =
                controls.filter(each -> each.held().contains(InputAction.IA_POINTER)).isPresent();
        Ray ray =
                aiming
                        ? new Ray(
                                new Vector3f().set(controls.get().eye()),
                                new Vector3f().set(controls.get().aim()))
                        : Lens.through(space, overlay.input().cursor().or(frame.input()::cursor));
        boolean down = aiming || (overlay.down() && !overlay.onPanel());
        boolean twice = down && !wasDown && press(ray, frame.seconds());
        wasDown = down;
        if (missed != null && down && missed.aim().distance(ray.aim()) > SLIP) {
            missed = null;
        }
        if (!down) {
            if (missed != null) {
                editor.select("");
            }
            missed = null;
            grip = null;
            hover(ray, overlay);
        }
        Grip held = grip;
        boolean tilting =
                overlay.input().held().contains(Input.Button.SHIFT)
                        || frame.input().held().contains(Input.Button.SHIFT);
        if (held != null
                && !notices.attempt(() -> held.follow(ray, overlay.input().wheel(), tilting))) {
            grip = null;
        }
        return twice;
    }

    /** Draws a box around an object. */
    void outline(String id, Color color) {
        editor.stage()
                .bounds(id)
                .ifPresent(
                        box ->
                                outline(
                                        id,
                                        box.centre(),
                                        new Vector3f(box.size()).add(0.04f, 0.04f, 0.04f),
                                        color));
    }

    private boolean press(Ray ray, double seconds) {
        if (carving()) {
            chisel.target(ray).ifPresent(cell -> notices.attempt(() -> chisel.strike(cell)));
            return false;
        }
        Ray.Hit hit = ray.pick(editor.live(), editor.stage()).orElse(null);
        if (hit == null) {
            missed = ray;
            return false;
        }
        boolean twice =
                seconds - pressedAt < DOUBLE_CLICK_SECONDS
                        && editor.selection().equals(Optional.of(hit.object()));
        pressedAt = seconds;
        carving = false;
        editor.select(hit.object().id());
        grip = hit.object().locked() ? null : new Grip(editor, tool, ray, hit.distance());
        return twice && hit.object().content() instanceof Content.Text;
    }

    private void hover(Ray ray, Overlay overlay) {
        if (overlay.onPanel() || !space.inWindow()) {
            return;
        }
        if (carving()) {
            chisel.target(ray)
                    .ifPresent(
                            cell ->
                                    outline(
                                            editor.selected().id(),
                                            chisel.grid().orElseThrow().centreOf(cell),
                                            new Vector3f(VoxelGrid.METRES),
                                            Color.WHITE));
        } else {
            ray.pick(editor.live(), editor.stage())
                    .ifPresent(hit -> outline(hit.object().id(), HOVERED));
        }
    }

    private void outline(String id, Vector3fc centre, Vector3fc size, Color color) {
        editor.stage()
                .placement(id)
                .ifPresent(
                        placement ->
                                space.viewport()
                                        .draw(
                                                new Wireframe(
                                                        ORIGIN,
                                                        new Matrix4x3f()
                                                                .set(placement.matrix())
                                                                .translate(centre)
                                                                .scale(size),
                                                        CUBE,
                                                        color)));
    }

    /** The edges of a unit cube: from each corner, along each axis on which it is low. */
    private static FloatBuffer cube() {
        FloatBuffer ends = FloatBuffer.allocate(12 * 6);
        for (int corner = 0; corner < 8; corner++) {
            for (int axis : new int[] {1, 2, 4}) {
                if ((corner & axis) == 0) {
                    for (int end : new int[] {corner, corner | axis}) {
                        ends.put((end & 1) - 0.5f)
                                .put((end >> 1 & 1) - 0.5f)
                                .put((end >> 2) - 0.5f);
                    }
                }
            }
        }
        return ends.flip().asReadOnlyBuffer();
    }
}
