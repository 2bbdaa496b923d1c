package dev.plinth.renderer.window;

import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Input.Stick;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.system.MemoryStack;

/** The state of the first gamepad that is plugged in. */
record Gamepad(Set<Button> held, Stick left, Stick right) {
    static final Gamepad NONE = new Gamepad(Set.of(), Stick.AT_REST, Stick.AT_REST);

    /** A stick at rest reads up to about this. */
    private static final float DEAD_ZONE = 0.2f;

    private static final Map<Integer, Button> BUTTONS =
            Map.of(
                    GLFW.GLFW_GAMEPAD_BUTTON_A, Button.PAD_SOUTH,
                    GLFW.GLFW_GAMEPAD_BUTTON_B, Button.PAD_EAST,
                    GLFW.GLFW_GAMEPAD_BUTTON_X, Button.PAD_WEST,
                    GLFW.GLFW_GAMEPAD_BUTTON_Y, Button.PAD_NORTH,
                    GLFW.GLFW_GAMEPAD_BUTTON_DPAD_UP, Button.PAD_UP,
                    GLFW.GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, Button.PAD_RIGHT,
                    GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN, Button.PAD_DOWN,
                    GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, Button.PAD_LEFT,
                    GLFW.GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, Button.PAD_LEFT_BUMPER);

    /** A trigger goes from -1 at rest to 1. */
    private static final Map<Integer, Button> TRIGGERS =
            Map.of(
                    GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, Button.PAD_LEFT_TRIGGER,
                    GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, Button.PAD_RIGHT_TRIGGER);

    static Gamepad read() {
        try (var stack = MemoryStack.stackPush()) {
            GLFWGamepadState state = GLFWGamepadState.calloc(stack);
            for (int id = GLFW.GLFW_JOYSTICK_1; id <= GLFW.GLFW_JOYSTICK_LAST; id++) {
                if (GLFW.glfwGetGamepadState(id, state)) {
                    return of(state);
                }
            }
            return NONE;
        }
    }

    private static Gamepad of(GLFWGamepadState state) {
        Set<Button> held = EnumSet.noneOf(Button.class);
        BUTTONS.forEach(
                (index, button) -> {
                    if (state.buttons(index) == GLFW.GLFW_PRESS) {
                        held.add(button);
                    }
                });
        TRIGGERS.forEach(
                (axis, button) -> {
                    if (state.axes(axis) > 0) {
                        held.add(button);
                    }
                });
        return new Gamepad(
                held,
                stick(
                        state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X),
                        state.axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y)),
                stick(
                        state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X),
                        state.axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y)));
    }

    private static Stick stick(float right, float back) {
        float length = (float) Math.hypot(right, back);
        if (length <= DEAD_ZONE) {
            return Stick.AT_REST;
        }
        float scale = (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
        return new Stick(right * scale, -back * scale);
    }
}
