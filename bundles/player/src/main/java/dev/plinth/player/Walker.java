package dev.plinth.player;

import dev.plinth.api.player.Influence;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The player's body in one space: what moves it in a frame, and which way it faces. */
final class Walker {
    /** Radians a second, for each radian between the facing and the way that the player goes. */
    private static final double TURN_RATE = 10;

    /** The longest that a new player waits for a floor that may still be loading. */
    private static final double MAX_WAIT_SECONDS = 30;

    /** By then the scene's first entities have been applied, and have asked for their models. */
    private static final int TICKS_TO_BUILD = 2;

    private final Space space;
    private final Motor motor;
    private final Trip trip;
    private final Vector3d leftAt;
    private final Memory.Scalar waited;

    Walker(Memory memory, Obstacles obstacles) {
        space = memory.space();
        motor = new Motor(memory, obstacles);
        trip = new Trip(memory);
        leftAt = memory.vector("leftAt");
        waited = memory.scalar("waited");
    }

    /** Goes where its platform has gone. Returns by how many radians that turned the player. */
    double ride() {
        Vector3d feet = space.player().position();
        if (!feet.equals(leftAt)) {
            return 0;
        }
        double turn = motor.ride(feet);
        leftAt.set(feet);
        if (turn != 0) {
            space.player().rotation().rotationY((float) (yawOf(space.player()) + turn));
        }
        return turn;
    }

    void update(Intent intent, Influence scenes, double seconds) {
        Vector3d feet = space.player().position();
        var before = new Vector3d(feet);
        LocalPlayer local = LocalPlayer.of(space);
        local.setAirborne(false);
        move(intent, scenes, seconds);
        local.velocity().set(feet.sub(before, before)).mul(seconds > 0 ? (float) (1 / seconds) : 0);
    }

    private void move(Intent intent, Influence scenes, double seconds) {
        Vector3d feet = space.player().position();
        boolean steered =
                intent.moving() || (intent.jump() && scenes.allows(Influence.Ability.JUMP));
        if (trip.advance(steered, seconds) || waiting(steered, seconds)) {
            motor.halt();
            return;
        }
        if (!feet.equals(leftAt)) {
            motor.halt();
        }
        motor.move(feet, intent, scenes, seconds);
        LocalPlayer.of(space).setAirborne(!motor.standing());
        leftAt.set(feet);
        if (intent.moving()) {
            double yaw = yawOf(space.player());
            double wanted = Math.atan2(intent.direction().x(), intent.direction().z());
            yaw += Math.IEEEremainder(wanted - yaw, Math.TAU) * Math.min(1, TURN_RATE * seconds);
            space.player().rotation().rotationY((float) yaw);
        }
    }

    /** Where forward is on the ground, even for a pose that looks straight down. */
    static double yawOf(Pose pose) {
        Vector3f right = new Vector3f(1, 0, 0).rotate(pose.rotation());
        return Math.atan2(-right.z, right.x);
    }

    private boolean waiting(boolean steered, double seconds) {
        boolean waits =
                waited.get() < MAX_WAIT_SECONDS
                        && !steered
                        && space.scenes().stream().anyMatch(this::beingBuiltUnderfoot);
        waited.set(waits ? waited.get() + seconds : MAX_WAIT_SECONDS);
        return waits;
    }

    private boolean beingBuiltUnderfoot(Scene scene) {
        return !scene.state().failed()
                && scene.definition().manifest().covers(space.player().position())
                && (scene.ticks() < TICKS_TO_BUILD || space.loadingAssets());
    }
}
