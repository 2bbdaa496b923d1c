package dev.plinth.player;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import dev.plinth.api.physics.Geometry;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Pose;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The player's own camera: at the eyes, or behind them as far as walls allow. */
final class Orbit {
    private static final double USUAL_RADIUS = 4.5;

    /**
     * Where the third-person camera aims, so that the avatar's head does not hide what it aims at.
     */
    private static final double OVERHEAD = 2.1;

    private static final double LEAST_RADIUS = 1.5;
    private static final double GREATEST_RADIUS = 12;
    private static final double METRES_PER_NOTCH = 1.5;
    private static final double MAX_PITCH = Math.toRadians(89);

    /** Metres a second at which the camera backs off again once a wall is out of the way. */
    private static final double RETURN_SPEED = 10;

    /** Wide enough that no wall cuts the near plane. */
    private static final Geometry.Capsule LENS = Geometry.Capsule.sphere(0.2f);

    private final Obstacles obstacles;
    private final Memory.Scalar yaw;
    private final Memory.Scalar pitch;
    private final Memory.Scalar drawnIn;
    private final Memory.Scalar zoomedOut;

    Orbit(Memory memory, Obstacles obstacles) {
        this.obstacles = obstacles;
        yaw = memory.scalar("yaw");
        pitch = memory.scalar("pitch");
        drawnIn = memory.scalar("drawnIn");
        zoomedOut = memory.scalar("zoomedOut");
    }

    double yaw() {
        return yaw.get();
    }

    /** In radians. */
    void turn(double right, double down) {
        yaw.set(Math.IEEEremainder(yaw.get() + right, Math.TAU));
        pitch.set(Math.clamp(pitch.get() + down, -MAX_PITCH, MAX_PITCH));
    }

    /**
     * Comes nearer by notches of the wheel. Returns the view: past the nearest, it is first person.
     */
    CameraType zoom(double notches, CameraType view) {
        boolean atEyes = view == CameraType.CT_FIRST_PERSON;
        if (notches > 0 && (atEyes || radius() <= LEAST_RADIUS)) {
            return CameraType.CT_FIRST_PERSON;
        }
        double next =
                atEyes
                        ? LEAST_RADIUS
                        : Math.clamp(
                                radius() - notches * METRES_PER_NOTCH,
                                LEAST_RADIUS,
                                GREATEST_RADIUS);
        // The camera stays where it is, and then backs off at its usual speed.
        drawnIn.add(next - radius());
        zoomedOut.set(next - USUAL_RADIUS);
        return CameraType.CT_THIRD_PERSON;
    }

    private double radius() {
        return USUAL_RADIUS + zoomedOut.get();
    }

    void lookAt(Vector3dc feet, boolean firstPerson, Vector3dc target) {
        Vector3d to = target.sub(pivot(feet, firstPerson), new Vector3d());
        if (to.isFinite() && to.lengthSquared() > 0) {
            turn(
                    Math.atan2(to.x, to.z) - yaw.get(),
                    -Math.atan2(to.y, Math.hypot(to.x, to.z)) - pitch.get());
        }
    }

    Pose pose(Vector3dc feet, boolean firstPerson, double seconds) {
        var pose = new Pose();
        pose.rotation().rotationYXZ((float) yaw.get(), (float) pitch.get(), 0);
        Vector3d pivot = pivot(feet, firstPerson);
        Vector3d back = pose.rotation().transform(new Vector3d(0, 0, -1));
        double distance = firstPerson ? 0 : free(pivot, back, radius());
        drawnIn.set(Math.max(radius() - distance, drawnIn.get() - RETURN_SPEED * seconds));
        pose.position().set(pivot).fma(radius() - drawnIn.get(), back);
        return pose;
    }

    /** It is above the capsule, so a low ceiling has to push it down. */
    private Vector3d pivot(Vector3dc feet, boolean firstPerson) {
        double chest = Geometry.Capsule.AVATAR.height() / 2.0;
        double height = firstPerson ? LocalPlayer.EYE_HEIGHT : OVERHEAD;
        Vector3d pivot = new Vector3d(feet).add(0, chest, 0);
        return pivot.add(0, free(pivot, Obstacles.UP, height - chest), 0);
    }

    private double free(Vector3dc from, Vector3dc direction, double distance) {
        Obstacles.Contact wall = obstacles.cast(LENS, from, direction, distance, null);
        return wall == null ? distance : wall.free();
    }
}
