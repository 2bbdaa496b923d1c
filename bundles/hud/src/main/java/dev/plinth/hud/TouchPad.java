package dev.plinth.hud;

import decentraland.sdk.components.TouchScreenControls.PBTouchScreenControls;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.player.Influence;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import java.util.List;
import java.util.Optional;
import org.joml.Vector2f;

/**
 * A phone's joystick and buttons, as the scene underfoot has arranged them. One press at a time.
 */
final class TouchPad {
    static final String SETTING = "hud.touch";

    private static final float STICK = 120;
    private static final float MAIN = 76;
    private static final float OTHER = 44;
    private static final int IN_A_ROW = 4;

    /** The sine of the angle within which a push counts for a direction, which gives eight. */
    private static final double SECTOR = Math.sin(Math.PI / 8);

    private static final List<InputAction> BUTTONS =
            List.of(
                    InputAction.IA_JUMP,
                    InputAction.IA_POINTER,
                    InputAction.IA_PRIMARY,
                    InputAction.IA_SECONDARY,
                    InputAction.IA_ACTION_3,
                    InputAction.IA_ACTION_4,
                    InputAction.IA_ACTION_5,
                    InputAction.IA_ACTION_6);

    private final Space space;
    private final Services services;
    private final Settings settings;
    private final Guests guests;

    TouchPad(Space space, Services services, Settings settings, Guests guests) {
        this.space = space;
        this.services = services;
        this.settings = settings;
        this.guests = guests;
    }

    boolean hidesCrosshair() {
        return settings.flag(SETTING, false) && controls().getHideCrosshair();
    }

    void draw(Gui gui, Frame frame) {
        if (!settings.flag(SETTING, false)) {
            return;
        }
        Influence influence = LocalPlayer.of(space).influence(frame);
        PBTouchScreenControls controls = controls();
        Rect room = gui.screen.inset(0, 0, 2 * Theme.MARGIN, 2 * Theme.MARGIN);
        if (!controls.getHideJoystick()) {
            stick(
                    gui,
                    new Rect(3 * Theme.MARGIN, room.bottom() - Theme.ROW - STICK, STICK, STICK),
                    influence);
        }
        InputAction main =
                controls.hasMainAction() && BUTTONS.contains(controls.getMainAction())
                        ? controls.getMainAction()
                        : InputAction.IA_JUMP;
        int placed = 0;
        for (InputAction action : BUTTONS) {
            PBTouchScreenControls.TouchInput wish =
                    controls.getTouchInputsList().stream()
                            .filter(it -> it.getInputAction() == action)
                            .findFirst()
                            .orElse(PBTouchScreenControls.TouchInput.getDefaultInstance());
            if (!wish.getHide()) {
                Rect place =
                        action == main
                                ? new Rect(room.right() - MAIN, room.bottom() - MAIN, MAIN, MAIN)
                                : beside(room, placed++);
                if (button(gui, place, action, wish)) {
                    influence.hold(action);
                }
            }
        }
    }

    private static Rect beside(Rect room, int index) {
        float step = OTHER + Theme.GAP;
        int row = index / IN_A_ROW;
        return new Rect(
                room.right() - MAIN - step * (1 + index % IN_A_ROW),
                room.bottom() - OTHER - step * row,
                OTHER,
                OTHER);
    }

    private boolean button(
            Gui gui, Rect place, InputAction action, PBTouchScreenControls.TouchInput wish) {
        boolean held = gui.mouse().drags(place) && gui.mouse().over(place);
        gui.solids.add(place);
        gui.fill(place, held ? Theme.ACCENT : Theme.GLASS, place.width());
        float rim = place.width() / 5;
        guest().flatMap(guest -> guest.texture(wish.getIcon(), services))
                .ifPresentOrElse(
                        icon -> gui.picture(place.inset(rim, rim, rim, rim), icon),
                        () ->
                                gui.centre(
                                        place,
                                        action == InputAction.IA_JUMP
                                                ? "Jump"
                                                : Readouts.keyOf(action),
                                        Theme.LABEL));
        return held;
    }

    private static void stick(Gui gui, Rect place, Influence influence) {
        gui.solids.add(place);
        gui.fill(place, Theme.GLASS.withAlpha(0.5f), STICK);
        float middleX = place.x() + STICK / 2;
        float middleY = place.y() + STICK / 2;
        var push = new Vector2f();
        if (gui.mouse().drags(place)) {
            push.set(gui.mouse().x() - middleX, gui.mouse().y() - middleY);
            push.div(Math.max(1, push.length() / (STICK / 3)));
        }
        gui.dot(middleX + push.x, middleY + push.y, STICK / 6, Theme.MUTED);
        if (push.length() > STICK / 12) {
            push.normalize();
            if (Math.abs(push.x) > SECTOR) {
                influence.hold(push.x > 0 ? InputAction.IA_RIGHT : InputAction.IA_LEFT);
            }
            if (Math.abs(push.y) > SECTOR) {
                influence.hold(push.y > 0 ? InputAction.IA_BACKWARD : InputAction.IA_FORWARD);
            }
        }
    }

    private Optional<Guest> guest() {
        return Guests.underfoot(space).flatMap(guests::of);
    }

    private PBTouchScreenControls controls() {
        return guest().map(guest -> guest.touchControls)
                .orElse(PBTouchScreenControls.getDefaultInstance());
    }
}
