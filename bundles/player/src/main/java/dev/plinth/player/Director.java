package dev.plinth.player;

import dev.plinth.api.player.Influence.Shot;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Viewport;
import org.jspecify.annotations.Nullable;

/** Chooses between the player's camera and a scene's, and moves from one to the next. */
final class Director {
    private static final double MIN_FIELD_OF_VIEW = Math.toRadians(1);
    private static final double MAX_FIELD_OF_VIEW = Math.toRadians(179);

    private final Memory.Slot<Shot> current;
    private final Pose from;
    private final Pose pose;
    private final Memory.Scalar widerFrom;
    private final Memory.Scalar wider;
    private final Memory.Scalar duration;
    private final Memory.Scalar remaining;

    Director(Memory memory) {
        current = memory.slot("shot");
        from = memory.kept("transitionStart", Pose::new);
        pose = memory.kept("view", Pose::new);
        widerFrom = memory.scalar("widerFrom");
        wider = memory.scalar("wider");
        duration = memory.scalar("transitionDuration");
        remaining = memory.scalar("transitionRemaining");
    }

    void update(Pose own, @Nullable Shot shot, double seconds) {
        Pose target = shot == null ? own : shot.pose();
        Shot before = current.get();
        current.set(shot);
        // The way back to the player takes the transition of the camera that is left.
        Shot rule = shot == null ? before : shot;
        if (rule != null && (before == null || shot == null || !sameCamera(before, shot))) {
            copy(pose, from);
            widerFrom.set(wider.get());
            duration.set(duration(rule, pose.position().distance(target.position())));
            remaining.set(duration.get());
        }
        remaining.countDown(seconds);
        copy(target, pose);
        wider.set(
                shot == null
                        ? 0
                        : Math.clamp(shot.fieldOfView(), MIN_FIELD_OF_VIEW, MAX_FIELD_OF_VIEW)
                                - Viewport.DEFAULT_FIELD_OF_VIEW);
        if (remaining.positive()) {
            double left = Easing.inAndOut(remaining.get() / duration.get());
            pose.position().lerp(from.position(), left);
            pose.rotation().slerp(from.rotation(), (float) left).normalize();
            wider.add((widerFrom.get() - wider.get()) * left);
        }
    }

    /**
     * Takes new places for the cameras, with no time passing. A change of camera waits for the next
     * update.
     */
    void refresh(Pose own, @Nullable Shot shot) {
        Shot shown = current.get();
        update(own, shown != null && shot != null && sameCamera(shown, shot) ? shot : shown, 0);
    }

    boolean showsShot() {
        return current.get() != null;
    }

    Pose pose() {
        return pose;
    }

    float fieldOfView() {
        return (float) (Viewport.DEFAULT_FIELD_OF_VIEW + wider.get());
    }

    static void copy(Pose from, Pose to) {
        to.position().set(from.position());
        to.rotation().set(from.rotation());
    }

    private static boolean sameCamera(Shot one, Shot other) {
        return one.scene().equals(other.scene()) && one.entity() == other.entity();
    }

    private static double duration(Shot shot, double metres) {
        double seconds = shot.seconds() > 0 ? shot.seconds() : metres / shot.speed();
        return Double.isFinite(seconds) && seconds > 0 ? seconds : 0;
    }
}
