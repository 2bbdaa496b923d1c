package dev.plinth.hud;

import dev.plinth.api.quad.Rect;
import dev.plinth.api.space.Input;

/**
 * The mouse as the HUD has it, in points. Places are NaN while it is elsewhere.
 *
 * @param pressed whether its button went down in this frame
 * @param startX where that last happened
 */
record Mouse(
        float x, float y, boolean down, boolean pressed, float startX, float startY, float wheel) {
    static final Mouse AWAY =
            new Mouse(Float.NaN, Float.NaN, false, false, Float.NaN, Float.NaN, 0);

    Mouse next(Input input, float scale) {
        float atX = input.cursor().map(it -> it.x() / scale).orElse(Float.NaN);
        float atY = input.cursor().map(it -> it.y() / scale).orElse(Float.NaN);
        boolean held = input.held().contains(Input.Button.MOUSE_LEFT);
        boolean begins = held && !down;
        return new Mouse(
                atX,
                atY,
                held,
                begins,
                begins ? atX : startX,
                begins ? atY : startY,
                input.wheel());
    }

    boolean over(Rect area) {
        return area.contains(x, y);
    }

    boolean clicks(Rect area) {
        return pressed && over(area);
    }

    /** Whether a press that began there goes on. */
    boolean drags(Rect area) {
        return down && area.contains(startX, startY) && !Float.isNaN(x);
    }

    float wheelOver(Rect area) {
        return over(area) ? wheel : 0;
    }
}
