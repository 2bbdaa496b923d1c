package dev.plinth.inspector;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.inspect.Instruments;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Space;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Moves the player and clicks for a script, one action in each frame. Frame thread only. */
final class PlayerDriver {
    private final ArrayDeque<Runnable> actions = new ArrayDeque<>();
    private final Queue<CompletableFuture<Void>> waiting = new ArrayDeque<>();
    private @Nullable LocalPlayer holding;

    CompletionStage<Void> move(
            Instruments session,
            Optional<? extends Vector3dc> feet,
            Optional<? extends Vector3dc> target) {
        Space space = session.space();
        return perform(
                session,
                () -> {
                    feet.ifPresent(space.player().position()::set);
                    target.ifPresent(LocalPlayer.of(space)::lookAt);
                });
    }

    /** Clicks in the middle of the view, after turning it to the target if there is one. */
    CompletionStage<Void> click(
            Instruments session, Optional<? extends Vector3dc> target, InputAction action) {
        LocalPlayer player = LocalPlayer.of(session.space());
        return perform(
                session,
                () -> {
                    holding = player;
                    player.hold(Set.of());
                    target.ifPresent(player::lookAt);
                },
                () -> player.hold(Set.of(action)),
                () -> player.hold(Set.of()),
                this::letGo);
    }

    /** Completes a frame after the last action. A paused session is stepped that far. */
    private CompletionStage<Void> perform(Instruments session, Runnable... steps) {
        var done = new CompletableFuture<Void>();
        waiting.add(done);
        Collections.addAll(actions, steps);
        actions.add(() -> waiting.remove().complete(null));
        for (int i = 0; i <= steps.length && session.paused(); i++) {
            var _ = session.step();
        }
        return done;
    }

    void frameEnded() {
        if (!actions.isEmpty()) {
            actions.remove().run();
        }
    }

    void abandon() {
        letGo();
        actions.clear();
        waiting.forEach(
                done -> done.completeExceptionally(new Refusal(503, "the session has ended")));
        waiting.clear();
    }

    private void letGo() {
        if (holding != null) {
            holding.letGo();
            holding = null;
        }
    }
}
