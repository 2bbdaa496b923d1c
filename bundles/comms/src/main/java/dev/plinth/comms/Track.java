package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Movement;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.space.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Plays a peer's movements back a little late, so that it glides between them however unevenly they
 * came. It never guesses ahead, and so comes to rest exactly where the peer did.
 */
final class Track {
    /** Two movements' worth, so that one may be lost. */
    static final double DELAY_SECONDS = 0.2;

    /** A sender whose clock is further than this from the estimate has another clock now. */
    private static final double CLOCK_SLACK_SECONDS = 2;

    /** How fast the estimate gives way to a route that has become slower. */
    private static final double DRIFT = 0.05;

    private static final double SHORTEST_GLIDE_SECONDS = 0.1;
    private static final double LEAP_METRES = 20;
    private static final float WORLD_METRES = 1e6f;
    private static final int MAX_POINTS = 32;

    /** The first is the one last passed. */
    private final List<Point> points = new ArrayList<>();

    private double lastStamp = Double.NaN;

    /** Our time less the sender's, for its quickest packet. */
    private double offset;

    private record Point(
            double due, Vector3dc position, double yaw, boolean instant, boolean grounded) {}

    boolean placed() {
        return !points.isEmpty();
    }

    /** The next movement's timestamp is on another clock. */
    void forgetClock() {
        lastStamp = Double.NaN;
    }

    /** Ignores one that is older than the last, or is not finite. */
    void add(Movement movement, double now) {
        var position =
                new Vector3d(
                        movement.getPositionX(), movement.getPositionY(), movement.getPositionZ());
        double stamp = movement.getTimestamp();
        if (!(position.length() < WORLD_METRES)
                || !Double.isFinite(stamp + movement.getRotationY())) {
            return;
        }
        if (stamp <= lastStamp && lastStamp - stamp < CLOCK_SLACK_SECONDS) {
            return;
        }
        double lag = now - stamp - offset;
        offset +=
                Double.isNaN(lastStamp) || lag < 0 || lag > CLOCK_SLACK_SECONDS ? lag : lag * DRIFT;
        lastStamp = stamp;
        double yaw = Math.toRadians(movement.getRotationY() % 360);
        if (points.isEmpty()) {
            points.add(new Point(now, position, yaw, true, movement.getIsGrounded()));
            return;
        }
        // Far from 0 a double cannot hold the offset exactly, and a hostile stamp may be there.
        double due =
                now
                        + Math.clamp(
                                stamp + offset + DELAY_SECONDS - now,
                                SHORTEST_GLIDE_SECONDS,
                                DELAY_SECONDS);
        Point last = points.getLast();
        if (points.size() == 1) {
            // It has been standing, so the glide starts now and not when it came to rest.
            points.set(0, new Point(now, last.position(), last.yaw(), true, last.grounded()));
        } else if (due <= last.due() || points.size() == MAX_POINTS) {
            points.removeLast();
            due = Math.max(due, last.due());
        }
        boolean instant =
                movement.getIsInstant() || position.distance(last.position()) > LEAP_METRES;
        points.add(new Point(due, position, yaw, instant, movement.getIsGrounded()));
    }

    /** Puts the avatar where its player last said, for a server, which must not lag behind. */
    void playLatest(Avatar avatar) {
        play(points.getLast().due(), avatar);
    }

    /** Sets the avatar's pose and velocity. The track must be {@link #placed}. */
    void play(double now, Avatar avatar) {
        while (points.size() > 1 && points.get(1).due() <= now) {
            points.removeFirst();
        }
        Point from = points.getFirst();
        Pose pose = avatar.pose();
        if (points.size() == 1 || points.get(1).instant()) {
            pose.position().set(from.position());
            pose.rotation().rotationY((float) from.yaw());
            avatar.velocity().zero();
            avatar.setAirborne(false);
            return;
        }
        Point to = points.get(1);
        // Older clients never say that they are on the ground.
        avatar.setAirborne(!to.grounded() && to.position().y() != from.position().y());
        double span = to.due() - from.due();
        double part = (now - from.due()) / span;
        avatar.velocity().set(to.position().sub(from.position(), pose.position()).div(span));
        from.position().lerp(to.position(), part, pose.position());
        pose.rotation()
                .rotationY(
                        (float)
                                (from.yaw()
                                        + part
                                                * Math.IEEEremainder(
                                                        to.yaw() - from.yaw(), Math.TAU)));
    }
}
