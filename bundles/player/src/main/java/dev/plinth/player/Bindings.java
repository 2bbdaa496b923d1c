package dev.plinth.player;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which key or button is which of the SDK's actions. */
final class Bindings {
    private Bindings() {}

    static Set<InputAction> actions(Input input) {
        Set<InputAction> actions = EnumSet.noneOf(InputAction.class);
        input.held().stream().map(Bindings::action).filter(Objects::nonNull).forEach(actions::add);
        return actions;
    }

    /** A stick that is pushed half way is a direction key, as far as a scene can tell. */
    static Set<InputAction> directions(Input.Stick stick) {
        Set<InputAction> actions = EnumSet.noneOf(InputAction.class);
        if (Math.abs(stick.x()) >= 0.5) {
            actions.add(stick.x() > 0 ? InputAction.IA_RIGHT : InputAction.IA_LEFT);
        }
        if (Math.abs(stick.y()) >= 0.5) {
            actions.add(stick.y() > 0 ? InputAction.IA_FORWARD : InputAction.IA_BACKWARD);
        }
        return actions;
    }

    private static @Nullable InputAction action(Button button) {
        return switch (button) {
            case W, UP -> InputAction.IA_FORWARD;
            case S, DOWN -> InputAction.IA_BACKWARD;
            case A, LEFT -> InputAction.IA_LEFT;
            case D, RIGHT -> InputAction.IA_RIGHT;
            case SPACE, PAD_SOUTH -> InputAction.IA_JUMP;
            case SHIFT, PAD_LEFT_TRIGGER -> InputAction.IA_MODIFIER;
            case CONTROL, PAD_LEFT_BUMPER -> InputAction.IA_WALK;
            case MOUSE_LEFT, PAD_RIGHT_TRIGGER -> InputAction.IA_POINTER;
            case E, PAD_WEST -> InputAction.IA_PRIMARY;
            case F, PAD_EAST -> InputAction.IA_SECONDARY;
            case DIGIT_1, PAD_UP -> InputAction.IA_ACTION_3;
            case DIGIT_2, PAD_RIGHT -> InputAction.IA_ACTION_4;
            case DIGIT_3, PAD_DOWN -> InputAction.IA_ACTION_5;
            case DIGIT_4, PAD_LEFT -> InputAction.IA_ACTION_6;
            default -> null;
        };
    }
}
