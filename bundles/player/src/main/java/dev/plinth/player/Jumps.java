package dev.plinth.player;

import dev.plinth.api.player.Influence;
import dev.plinth.api.player.Influence.Ability;
import dev.plinth.api.player.Influence.Trait;
import java.util.List;
import java.util.OptionalDouble;

/** What the jump button does: a jump, then one in the air, then a glide. */
final class Jumps {
    private static final double GRAVITY = 10;
    private static final double RISING_GRAVITY = 40;

    /** For this long after a jump, holding the button halves gravity, and no glide starts. */
    private static final double LONG_JUMP_SECONDS = 0.5;

    /** A press counts this long before a landing, and this long after the ground has ended. */
    private static final double GRACE_SECONDS = 0.15;

    private static final double SECONDS_BETWEEN_JUMPS = 0.3;
    private static final double HOVER_SECONDS = 0.2;

    private final Memory.Flag down;
    private final Memory.Flag airJumpLeft;
    private final Memory.Flag wantsGlide;
    private final Memory.Scalar press;
    private final Memory.Scalar footing;
    private final Memory.Scalar longJump;
    private final Memory.Scalar cooldown;
    private final Memory.Scalar hover;

    Jumps(Memory memory) {
        down = memory.flag("jumpDown");
        airJumpLeft = memory.flag("airJumpLeft");
        wantsGlide = memory.flag("wantsGlide");
        press = memory.scalar("jumpPress");
        footing = memory.scalar("footing");
        longJump = memory.scalar("longJump");
        cooldown = memory.scalar("jumpCooldown");
        hover = memory.scalar("hover");
    }

    /**
     * Returns the upward speed of a jump that starts in this step.
     *
     * @param height of a jump from the ground at the present pace
     */
    OptionalDouble update(
            boolean button, boolean standing, double height, Influence scenes, double seconds) {
        boolean hovered = hovering();
        List.of(press, footing, longJump, cooldown, hover)
                .forEach(timer -> timer.countDown(seconds));
        if (standing) {
            footing.set(GRACE_SECONDS);
            renew();
        }
        boolean mayAirJump =
                airJumpLeft.get() && scenes.allows(Ability.JUMP) && scenes.allows(Ability.AIR_JUMP);
        if (down.rises(button)) {
            press.set(GRACE_SECONDS);
            wantsGlide.set(!footing.positive() && !mayAirJump);
        }
        if (hovered) {
            return hovering() ? OptionalDouble.empty() : takeOff(scenes.get(Trait.AIR_JUMP_HEIGHT));
        }
        if (press.positive() && footing.positive() && scenes.allows(Ability.JUMP)) {
            spendPress();
            return takeOff(height);
        }
        if (press.positive() && mayAirJump && !cooldown.positive()) {
            spendPress();
            airJumpLeft.set(false);
            hover.set(HOVER_SECONDS);
        }
        return OptionalDouble.empty();
    }

    /** Gives the air jump back. */
    void renew() {
        airJumpLeft.set(true);
        wantsGlide.set(false);
    }

    /** The pause before an air jump. */
    boolean hovering() {
        return hover.positive();
    }

    boolean gliding(Influence scenes) {
        return wantsGlide.get()
                && down.get()
                && !longJump.positive()
                && scenes.allows(Ability.GLIDE);
    }

    double gravity(boolean rising) {
        return (rising ? RISING_GRAVITY : GRAVITY) * (down.get() && longJump.positive() ? 0.5 : 1);
    }

    private void spendPress() {
        press.set(0);
        footing.set(0);
        cooldown.set(SECONDS_BETWEEN_JUMPS);
        longJump.set(LONG_JUMP_SECONDS);
    }

    private static OptionalDouble takeOff(double height) {
        return OptionalDouble.of(Math.sqrt(2 * RISING_GRAVITY * height));
    }
}
