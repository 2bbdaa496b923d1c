package dev.plinth.player;

import dev.plinth.api.player.Influence;
import dev.plinth.api.player.Influence.Trait;
import dev.plinth.player.Obstacles.Contact;
import java.util.OptionalDouble;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The player's velocity: its own stride, its rise and fall, and what scenes push it with. */
final class Motor {
    /** A longer frame is taken in several steps, so that a jump is the same at any frame rate. */
    private static final double LONGEST_STEP = 1 / 59.0;

    private static final int MAX_STEPS = 60;
    private static final double GROUND_ACCELERATION = 20;
    private static final double AIR_ACCELERATION = 15;

    /** Added to either, evenly over the first moments of a move. */
    private static final double EXTRA_ACCELERATION = 5;

    private static final double SECONDS_TO_FULL_EFFORT = 0.5;
    private static final double AIR_DRAG = 0.2;
    private static final double AIR_JUMP_SPEED = 8;
    private static final double HARD_LANDING_METRES = 8;
    private static final double PUSH_DRAG = 1.5;
    private static final double PUSH_FRICTION = 4;
    private static final double MAX_PUSH_SPEED = 50;
    private static final double GLIDER_WIND_FACTOR = 1.5;

    /** Keeps any force or setting from throwing the player out of the range of numbers. */
    private static final double MAX_SPEED = 500;

    private final Mover mover;
    private final Jumps jumps;
    private final Platform platform;
    private final Vector3d stride;
    private final Vector3d push;
    private final Memory.Scalar rise;
    private final Memory.Scalar effort;
    private final Memory.Scalar fallen;
    private final Memory.Scalar stun;
    private final Memory.Flag standing;

    Motor(Memory memory, Obstacles obstacles) {
        mover = new Mover(obstacles);
        jumps = new Jumps(memory);
        platform = new Platform(memory);
        stride = memory.vector("stride");
        push = memory.vector("push");
        rise = memory.scalar("rise");
        effort = memory.scalar("effort");
        fallen = memory.scalar("fallen");
        stun = memory.scalar("stun");
        standing = memory.flag("standing");
    }

    /** Comes to rest, as after being put somewhere. */
    void halt() {
        stride.zero();
        push.zero();
        rise.set(0);
        fallen.set(0);
        stand(null);
    }

    /** Moves with the platform underfoot. Returns by how many radians that turned the player. */
    double ride(Vector3d feet) {
        return platform.carry(feet, mover);
    }

    void move(Vector3d feet, Intent intent, Influence scenes, double seconds) {
        kick(scenes.impulse());
        int steps = (int) Math.min(MAX_STEPS, Math.ceil(seconds / LONGEST_STEP));
        for (int i = 0; i < steps; i++) {
            step(feet, stun.positive() ? Intent.NONE : intent, scenes, seconds / steps);
        }
    }

    private void kick(Vector3dc impulse) {
        limit(push.add(impulse), MAX_PUSH_SPEED);
        if (impulse.y() > 0) {
            // A jump pad wins over the fall that brought the player to it.
            rise.set(Math.max(0, rise.get()));
            fallen.set(0);
            jumps.renew();
            stand(null);
        }
    }

    private void step(Vector3d feet, Intent intent, Influence scenes, double seconds) {
        stun.countDown(seconds);
        mover.free(feet);
        jump(intent, scenes, seconds);
        boolean gliding = jumps.gliding(scenes);
        Vector3d force = scenes.force().mul(gliding ? GLIDER_WIND_FACTOR : 1, new Vector3d());
        accelerate(intent, gliding ? scenes.get(Trait.GLIDE_SPEED) : pace(intent, scenes), seconds);
        limit(push.add(force.x * seconds, 0, force.z * seconds), MAX_PUSH_SPEED);
        mover.walk(
                feet,
                new Vector3d(stride.x + push.x, 0, stride.z + push.z).mul(seconds),
                standing.get());

        double lift = force.y - jumps.gravity(rise.get() > 0);
        if (standing.get()) {
            stand(lift > 0 ? null : mover.settle(feet));
        }
        if (!standing.get()) {
            double before = rise.get();
            double lowest = gliding ? -scenes.get(Trait.GLIDE_SINK_SPEED) : -MAX_SPEED;
            rise.set(jumps.hovering() ? 0 : Math.clamp(before + lift * seconds, lowest, MAX_SPEED));
            fly(feet, ((before + rise.get()) / 2 + push.y) * seconds, gliding, scenes);
        }
        push.mul(Math.max(0, 1 - (PUSH_DRAG + (standing.get() ? PUSH_FRICTION : 0)) * seconds));
        if (push.length() < 0.01 && force.lengthSquared() == 0) {
            push.zero();
        }
    }

    private void jump(Intent intent, Influence scenes, double seconds) {
        double height = scenes.get(Trait.JUMP_HEIGHT);
        if (intent.gait() == Influence.Ability.RUN && stride.lengthSquared() > 0) {
            double share = Math.min(1, stride.length() / scenes.get(Trait.RUN_SPEED));
            height += (scenes.get(Trait.RUN_JUMP_HEIGHT) - height) * share;
        }
        boolean inAir = jumps.hovering();
        OptionalDouble takeOff =
                jumps.update(intent.jump(), standing.get(), height, scenes, seconds);
        if (takeOff.isPresent()) {
            rise.set(Math.min(takeOff.getAsDouble(), MAX_SPEED));
            stand(null);
            if (inAir) {
                intent.direction().mul(Math.max(AIR_JUMP_SPEED, stride.length()), stride);
            }
        }
    }

    private static double pace(Intent intent, Influence scenes) {
        return scenes.get(
                switch (intent.gait()) {
                    case WALK -> Trait.WALK_SPEED;
                    case RUN -> Trait.RUN_SPEED;
                    default -> Trait.JOG_SPEED;
                });
    }

    private void accelerate(Intent intent, double pace, double seconds) {
        double change = (intent.moving() ? seconds : -seconds) / SECONDS_TO_FULL_EFFORT;
        effort.set(Math.clamp(effort.get() + change, 0, 1));
        double extra = EXTRA_ACCELERATION * effort.get();
        Vector3d wanted = intent.direction().mul(Math.min(pace, MAX_SPEED), new Vector3d());
        if (standing.get()) {
            // Only gaining speed takes time: on the ground the player turns and stops at once.
            stride.set(limit(wanted, stride.length() + (GROUND_ACCELERATION + extra) * seconds));
        } else {
            stride.add(limit(wanted.sub(stride), (AIR_ACCELERATION + extra) * seconds));
            stride.div(1 + AIR_DRAG * stride.length() * seconds);
        }
    }

    private void fly(Vector3d feet, double metres, boolean gliding, Influence scenes) {
        double before = feet.y;
        Contact stop = mover.fly(feet, metres);
        fallen.set(gliding || metres >= 0 ? 0 : fallen.get() + before - feet.y);
        if (stop == null) {
            return;
        }
        rise.set(0);
        push.y = 0;
        if (metres < 0) {
            if (fallen.get() > HARD_LANDING_METRES) {
                stun.set(scenes.get(Trait.HARD_LANDING_SECONDS));
            }
            fallen.set(0);
            stand(stop);
        }
    }

    boolean standing() {
        return standing.get();
    }

    private void stand(@Nullable Contact floor) {
        standing.set(floor != null);
        platform.standOn(floor == null ? null : floor.body());
        if (floor != null) {
            push.y = 0;
        }
    }

    private static Vector3d limit(Vector3d vector, double length) {
        return vector.length() > length ? vector.normalize(length) : vector;
    }
}
