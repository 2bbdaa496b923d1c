package dev.plinth.kernel.session;

import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Pane;
import dev.plinth.api.space.Panes;
import dev.plinth.api.space.Typing;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shares each frame's input out between the panes that the user saw and the world. */
final class InputRouter {
    private static final Typing CLICKED_AWAY = Typing.of(new Typing.Command(Typing.Key.ESCAPE));

    /** Buttons that went to a pane, which the world does not hear until they are pressed anew. */
    private final Set<Button> swallowed = EnumSet.noneOf(Button.class);

    private Set<Button> heldBefore = Set.of();
    private @Nullable Pane pressed;

    record Shares(Input world, Panes panes) {}

    Shares route(Input input, Panes seen) {
        Pane pointed = pointedAt(input, seen);
        Pane focused = seen.focus().map(Panes.Focus::pane).orElse(null);
        boolean down = input.held().contains(Button.MOUSE_LEFT);
        pressed = down ? pointed : null;

        Map<Pane, Input> routed = new HashMap<>();
        if (pointed != null) {
            routed.put(pointed, pointerOf(input));
            swallowed.add(Button.MOUSE_LEFT);
        }
        if (focused != null) {
            boolean away =
                    rises(input, Button.MOUSE_RIGHT)
                            || (rises(input, Button.MOUSE_LEFT) && !focused.equals(pointed));
            Typing typing = away ? input.typing().then(CLICKED_AWAY) : input.typing();
            routed.put(focused, routed.getOrDefault(focused, Input.NONE).withTyping(typing));
            input.held().stream().filter(Button::types).forEach(swallowed::add);
        }
        swallowed.retainAll(input.held());
        heldBefore = input.held();
        if (routed.isEmpty() && swallowed.isEmpty()) {
            return new Shares(input, new Panes(routed));
        }
        Set<Button> held = EnumSet.noneOf(Button.class);
        held.addAll(input.held());
        held.removeAll(swallowed);
        return new Shares(
                new Input(
                        held,
                        input.mouseX(),
                        input.mouseY(),
                        input.cursor(),
                        input.leftStick(),
                        input.rightStick(),
                        pointed == null ? input.wheel() : 0,
                        focused == null ? input.typing() : Typing.NONE),
                new Panes(routed));
    }

    /** A press stays with whoever it began on, the world included, up to its release. */
    private @Nullable Pane pointedAt(Input input, Panes seen) {
        Optional<Input.Cursor> cursor = input.cursor();
        if (cursor.isEmpty()) {
            return null;
        }
        List<Pane> panes = seen.shown();
        if (heldBefore.contains(Button.MOUSE_LEFT)) {
            return pressed != null && panes.contains(pressed) ? pressed : null;
        }
        return panes.reversed().stream()
                .filter(pane -> pane.covers(cursor.get()))
                .findFirst()
                .orElse(null);
    }

    private boolean rises(Input input, Button button) {
        return input.held().contains(button) && !heldBefore.contains(button);
    }

    private static Input pointerOf(Input input) {
        Set<Button> held = EnumSet.of(Button.MOUSE_LEFT, Button.SHIFT);
        held.retainAll(input.held());
        return new Input(
                held,
                input.mouseX(),
                input.mouseY(),
                input.cursor(),
                Input.Stick.AT_REST,
                Input.Stick.AT_REST,
                input.wheel(),
                Typing.NONE);
    }
}
