package dev.plinth.player;

import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.player.Locomotion.Move;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Pose;
import dev.plinth.api.space.Space;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A move that a scene has asked for. It goes through walls, and the user can break it off. */
final class Trip {
    private final Space space;
    private final Memory.Slot<Move> move;
    private final Memory.Slot<Scene> scene;
    private final Memory.Slot<CompletableFuture<Boolean>> arrival;
    private final Vector3d start;
    private final Memory.Scalar elapsed;

    Trip(Memory memory) {
        space = memory.space();
        move = memory.slot("trip");
        scene = memory.slot("tripScene");
        arrival = memory.slot("tripArrival");
        start = memory.vector("tripStart");
        elapsed = memory.scalar("tripElapsed");
    }

    CompletionStage<Boolean> begin(Scene asker, Move next) {
        end(false);
        if (next.seconds() <= 0 || !LocalPlayer.of(space).spawned()) {
            arrive(next);
            return CompletableFuture.completedStage(true);
        }
        var result = new CompletableFuture<Boolean>();
        move.set(next);
        scene.set(asker);
        arrival.set(result);
        start.set(space.player().position());
        elapsed.set(0);
        face(next.feet());
        return result.minimalCompletionStage();
    }

    /** Returns whether the trip has placed the player in this frame. */
    boolean advance(boolean interrupted, double seconds) {
        Move current = move.get();
        Scene asker = scene.get();
        if (current == null || asker == null) {
            return false;
        }
        if (interrupted || asker.state().failed() || !space.scenes().contains(asker)) {
            end(false);
            return false;
        }
        elapsed.add(seconds);
        if (elapsed.get() >= current.seconds()) {
            arrive(current);
            end(true);
        } else {
            double eased = Easing.inAndOut(elapsed.get() / current.seconds());
            start.lerp(current.feet(), eased, space.player().position());
        }
        return true;
    }

    private void arrive(Move done) {
        space.player().position().set(done.feet());
        done.avatarTarget().or(done::cameraTarget).ifPresent(this::face);
        // In first person the view is the facing, so it has to turn for the avatar's target too.
        LocalPlayer player = LocalPlayer.of(space);
        double eyes = done.feet().y() + LocalPlayer.EYE_HEIGHT;
        done.cameraTarget()
                .or(
                        () ->
                                done.avatarTarget()
                                        .filter(_ -> player.view() == CameraType.CT_FIRST_PERSON)
                                        .map(target -> new Vector3d(target.x(), eyes, target.z())))
                .ifPresent(player::lookAt);
    }

    private void face(Vector3dc target) {
        Pose pose = space.player();
        pose.lookAt(new Vector3d(target.x(), pose.position().y, target.z()));
    }

    private void end(boolean arrived) {
        CompletableFuture<Boolean> result = arrival.get();
        move.set(null);
        scene.set(null);
        arrival.set(null);
        if (result != null) {
            result.complete(arrived);
        }
    }
}
