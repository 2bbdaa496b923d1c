package dev.plinth.player;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.player.Influence;
import dev.plinth.api.space.Input;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What the user wants of the player's body in one frame.
 *
 * @param direction level, in world space, and at most 1 long
 * @param gait walking, jogging or running
 */
record Intent(Vector3dc direction, Influence.Ability gait, boolean jump) {
    static final Intent NONE = new Intent(new Vector3d(), Influence.Ability.JOG, false);

    /**
     * Reads actions and a stick, and leaves out what scenes forbid.
     *
     * @param heading the yaw of forward
     */
    static Intent of(Set<InputAction> held, Input.Stick stick, double heading, Influence scenes) {
        var direction =
                new Vector3d(
                        stick.x() + axis(held, InputAction.IA_RIGHT, InputAction.IA_LEFT),
                        0,
                        stick.y() + axis(held, InputAction.IA_FORWARD, InputAction.IA_BACKWARD));
        direction.div(Math.max(1, direction.length())).rotateY(heading);
        Optional<Influence.Ability> gait = gaits(held).filter(scenes::allows).findFirst();
        return new Intent(
                gait.isPresent() ? direction : NONE.direction,
                gait.orElse(NONE.gait),
                held.contains(InputAction.IA_JUMP));
    }

    boolean moving() {
        return direction.lengthSquared() > 0;
    }

    /** The gait that was asked for, and then its stand-ins. */
    private static Stream<Influence.Ability> gaits(Set<InputAction> held) {
        if (held.contains(InputAction.IA_MODIFIER)) {
            return Stream.of(Influence.Ability.RUN, Influence.Ability.JOG, Influence.Ability.WALK);
        }
        return held.contains(InputAction.IA_WALK)
                ? Stream.of(Influence.Ability.WALK, Influence.Ability.JOG, Influence.Ability.RUN)
                : Stream.of(Influence.Ability.JOG, Influence.Ability.WALK, Influence.Ability.RUN);
    }

    private static int axis(Set<InputAction> held, InputAction more, InputAction less) {
        return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
    }
}
