package dev.plinth.comms;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.space.Pose;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.joml.Vector3d;

/** A participant who walks from one random spot to the next. One thread drives it. */
final class Bot {
    private static final double METRES_A_SECOND = 1.5;

    /** Keeps a bot off the border, where rounding could put it in the next scene. */
    private static final double MARGIN_METRES = 1;

    private final Participant participant;
    private final List<Parcel> land;
    private final RandomGenerator random;
    private final Pose pose = new Pose();
    private Vector3d goal;
    private double walkedUntil;

    Bot(Participant participant, List<Parcel> land, RandomGenerator random, double now) {
        this.participant = participant;
        this.land = land;
        this.random = random;
        goal = spot();
        pose.position().set(goal);
        walkedUntil = now;
    }

    Participant participant() {
        return participant;
    }

    void walk(double now) {
        double stride = METRES_A_SECOND * (now - walkedUntil);
        double left = pose.position().distance(goal);
        walkedUntil = now;
        if (left > stride) {
            pose.position().lerp(goal, stride / left);
        } else {
            goal = spot();
            pose.lookAt(goal);
        }
        participant.update(pose, false, now, Optional.empty());
    }

    private Vector3d spot() {
        return land.get(random.nextInt(land.size())).corner().add(along(), 0, along());
    }

    private double along() {
        return random.nextDouble(MARGIN_METRES, Parcel.SIZE - MARGIN_METRES);
    }
}
