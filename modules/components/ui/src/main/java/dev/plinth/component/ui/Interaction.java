package dev.plinth.component.ui;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import decentraland.sdk.components.common.InputActionOuterClass.PointerEventType;
import decentraland.sdk.components.common.RaycastHitOuterClass.RaycastHit;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.player.PointerResults;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Input;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the pointer does on a scene's interface. */
final class Interaction {
    private static final float POINTS_PER_NOTCH = 40;

    final Focus focus;

    /** The entities with PointerEvents that the pointer is on. */
    List<Integer> hovered = List.of();

    /** Whether the scene has heard a press, and is owed its end. */
    boolean owesRelease;

    private final SceneWorld world;
    private final Tree tree;
    private final Canvas canvas;
    private boolean down;
    private Scroll.@Nullable Axis dragged;
    private @Nullable Element bound;

    Interaction(SceneWorld world, Tree tree, Canvas canvas) {
        this.world = world;
        this.tree = tree;
        this.canvas = canvas;
        focus = new Focus(world, tree, canvas);
    }

    void update(Frame frame, Input input) {
        Input.Cursor cursor = input.cursor().orElse(null);
        boolean wasDown = down;
        down = input.held().contains(Input.Button.MOUSE_LEFT);
        boolean pressed = down && !wasDown;
        boolean onMenu = cursor != null && focus.pointAtMenu(input, cursor, pressed);
        List<Element> under =
                cursor == null || onMenu
                        ? List.of()
                        : canvas.elementAt(cursor).map(Element::lineage).orElse(List.of());
        hover(under);
        if (cursor != null && !under.isEmpty() && pressed) {
            press(frame, input, cursor, under);
        } else if (cursor != null && down) {
            drag(frame, cursor);
        } else if (!down) {
            release();
        }
        if (input.wheel() != 0) {
            wheel(input, under);
        }
        holdActions(frame, under);
        focus.update(frame, input.typing());
    }

    /** As if the user had let go and looked away. */
    void leave() {
        down = false;
        release();
        hover(List.of());
        focus.clear();
    }

    private void hover(List<Element> under) {
        if (under.isEmpty() && hovered.isEmpty()) {
            return;
        }
        List<Integer> before = hovered;
        hovered = under.stream().filter(it -> it.listens).map(it -> it.entity).toList();
        before.stream()
                .filter(entity -> !hovered.contains(entity))
                .forEach(entity -> tell(PointerEventType.PET_HOVER_LEAVE, entity));
        hovered.reversed().stream()
                .filter(entity -> !before.contains(entity))
                .forEach(entity -> tell(PointerEventType.PET_HOVER_ENTER, entity));
    }

    private void press(Frame frame, Input input, Input.Cursor cursor, List<Element> under) {
        for (Element element : under.reversed()) {
            Scroll.Axis bar =
                    element.scroll == null ? null : element.scroll.barAt(cursor).orElse(null);
            if (bar != null) {
                dragged = bar;
                bar.grab(cursor);
                drag(frame, cursor);
                return;
            }
        }
        Element top = under.getFirst();
        focus.press(frame, top, cursor, input.held().contains(Input.Button.SHIFT));
        bound = under.stream().filter(it -> !it.actions.isEmpty()).findFirst().orElse(null);
        // A press that only works a control or a binding is no click in the scene as well.
        if (!hovered.isEmpty() || (!top.isControl() && bound == null)) {
            owesRelease = true;
            tellHovered(PointerEventType.PET_DOWN);
        }
    }

    private void drag(Frame frame, Input.Cursor cursor) {
        if (dragged != null) {
            dragged.drag(cursor);
            tree.unpainted = true;
        } else {
            focus.drag(frame, cursor);
        }
    }

    private void release() {
        dragged = null;
        bound = null;
        focus.release();
        if (owesRelease) {
            owesRelease = false;
            tellHovered(PointerEventType.PET_UP);
        }
    }

    /** The nearest element that can still move takes it. */
    private void wheel(Input input, List<Element> under) {
        float pixels = -input.wheel() * POINTS_PER_NOTCH * world.scene().space().viewport().scale();
        for (Element element : under) {
            Scroll scroll = element.scroll;
            if (scroll != null) {
                boolean sideways =
                        input.held().contains(Input.Button.SHIFT) || !scroll.down.scrolls();
                if ((sideways ? scroll.across : scroll.down).move(pixels)) {
                    tree.unpainted = true;
                    return;
                }
            }
        }
    }

    private void holdActions(Frame frame, List<Element> under) {
        if (bound == null || !under.contains(bound)) {
            bound = null;
        } else {
            bound.actions.forEach(LocalPlayer.of(world.scene().space()).influence(frame)::hold);
        }
    }

    /** An event rises through the ancestors. If none listens, the scene's root hears it. */
    private void tellHovered(PointerEventType event) {
        if (hovered.isEmpty()) {
            PointerResults.write(world, event, InputAction.IA_POINTER, null);
        }
        hovered.forEach(entity -> tell(event, entity));
    }

    private void tell(PointerEventType event, int entity) {
        if (tree.find(entity).isPresent()) {
            PointerResults.write(
                    world,
                    event,
                    InputAction.IA_POINTER,
                    RaycastHit.newBuilder().setEntityId(entity).build());
        }
    }
}
