package dev.plinth.system.testing;

import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives the one camera to one request after another. Scripts join the queue on their threads, and
 * the frame thread serves it.
 */
final class CameraQueue {
    private static final int MAX_WAITING_PER_SCENE = 64;

    /**
     * The tick in progress may have had its reply, and may not have sent the test's last changes.
     */
    private static final int SETTLING_TICKS = 2;

    /** A script that awaits the camera inside {@code onUpdate} finishes no tick meanwhile. */
    private static final int MAX_SETTLING_FRAMES = 60;

    private final Deque<Turn<?>> turns = new ArrayDeque<>();
    private boolean closed;

    /** Leaves the camera at a pose. Completes when the scene's next tick will see it there. */
    CompletionStage<?> move(Scene scene, Pose pose) {
        return join(new Turn<>(scene, pose, false, () -> CompletableFuture.completedStage(pose)));
    }

    /** Holds the camera at a pose, works once the scene has caught up, and then puts it back. */
    <T> CompletionStage<T> borrow(Scene scene, Pose pose, Supplier<CompletionStage<T>> work) {
        return join(new Turn<>(scene, pose, true, work));
    }

    private synchronized <T> CompletionStage<T> join(Turn<T> turn) {
        if (closed) {
            throw replaced();
        }
        if (turns.stream().filter(other -> other.scene.equals(turn.scene)).count()
                >= MAX_WAITING_PER_SCENE) {
            throw new Rejection(
                    "more than the limit of "
                            + MAX_WAITING_PER_SCENE
                            + " calls wait for the camera");
        }
        turns.add(turn);
        // A scene that has ended may be in a space whose frames have too.
        Runnable forget = turn.scene.whenEnded(() -> abandon(turn));
        return turn.result.whenComplete((_, _) -> forget.run());
    }

    void update(Space space) {
        Turn<?> turn = first();
        if (turn != null && turn.advance(space.camera())) {
            leave(turn);
        }
    }

    void close() {
        List<Turn<?>> waiting;
        synchronized (this) {
            closed = true;
            waiting = List.copyOf(turns);
            turns.clear();
        }
        waiting.forEach(turn -> turn.result.completeExceptionally(replaced()));
    }

    private void abandon(Turn<?> turn) {
        leave(turn);
        turn.giveBack(turn.scene.space().camera());
        turn.result.completeExceptionally(new Rejection("the scene has ended"));
    }

    private synchronized @Nullable Turn<?> first() {
        return turns.peek();
    }

    private synchronized void leave(Turn<?> turn) {
        turns.remove(turn);
    }

    private static Rejection replaced() {
        return new Rejection("~system/Testing was replaced during the call");
    }

    /** One request. All but its result belongs to the frame thread. */
    private static final class Turn<T> {
        private final Scene scene;
        private final Pose pose;
        private final boolean borrows;
        private final Supplier<CompletionStage<T>> work;
        private final CompletableFuture<T> result = new CompletableFuture<>();
        private @Nullable Pose before;
        private @Nullable CompletableFuture<T> working;
        private long settledAtTick;
        private int frames;

        Turn(Scene scene, Pose pose, boolean borrows, Supplier<CompletionStage<T>> work) {
            this.scene = scene;
            this.pose = pose;
            this.borrows = borrows;
            this.work = work;
        }

        /** Returns whether the turn is over. */
        boolean advance(Pose camera) {
            long ticks = scene.ticks();
            if (frames++ == 0) {
                before = Poses.copy(camera, new Pose());
                settledAtTick = ticks + SETTLING_TICKS;
            }
            Poses.copy(pose, camera);
            if (working == null && (ticks >= settledAtTick || frames > MAX_SETTLING_FRAMES)) {
                working = work.get().toCompletableFuture();
                scene.space().holdClock(working);
            }
            if (working == null || !working.isDone()) {
                return false;
            }
            giveBack(camera);
            if (working.isCompletedExceptionally()) {
                result.completeExceptionally(working.exceptionNow());
            } else {
                result.complete(working.resultNow());
            }
            return true;
        }

        void giveBack(Pose camera) {
            if (borrows && before != null) {
                Poses.copy(before, camera);
            }
        }
    }
}
