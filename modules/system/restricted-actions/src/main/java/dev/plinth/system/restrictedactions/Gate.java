package dev.plinth.system.restrictedactions;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Consent;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * What every restricted action passes: the player is in the scene, a bundle can do the work, and,
 * for what leaves the scene, the player agrees. A result fails with a {@link Rejection} that says
 * which of these was not so. The work runs on the frame thread.
 */
final class Gate {
    private final Services services;

    Gate(Services services) {
        this.services = services;
    }

    /** Frame thread only. */
    static boolean playerIsIn(Scene scene) {
        return !scene.space().authoritative()
                && scene.definition().manifest().covers(scene.space().player().position());
    }

    <T> CompletionStage<T> inside(Scene scene, Supplier<CompletionStage<T>> work) {
        return onFrame(
                scene,
                () -> {
                    if (!playerIsIn(scene)) {
                        throw new Rejection(
                                scene.space().authoritative()
                                        ? "a server has no player"
                                        : "the player is not in this scene");
                    }
                    return work.get();
                });
    }

    /** Runs work that the player must agree to, and that answers whether it could be done. */
    <S> CompletionStage<Boolean> agreed(
            Scene scene,
            Action action,
            String detail,
            Class<S> type,
            Function<S, CompletionStage<Boolean>> work) {
        return inside(
                        scene,
                        () -> {
                            // Nobody should be asked a question whose answer cannot be acted on.
                            service(type);
                            return Consent.ask(services, scene, action, detail);
                        })
                .thenCompose(
                        agreed -> {
                            if (!agreed) {
                                throw new Rejection(
                                        "the player did not agree (setting "
                                                + action.setting()
                                                + ")");
                            }
                            return onFrame(scene, () -> work.apply(service(type)));
                        });
    }

    <S> S service(Class<S> type) {
        return services.find(type)
                .orElseThrow(() -> new Rejection("no bundle provides " + type.getSimpleName()));
    }

    private static <T> CompletionStage<T> onFrame(Scene scene, Supplier<CompletionStage<T>> work) {
        return scene.space()
                .post(
                        () -> {
                            if (!scene.space().scenes().contains(scene)) {
                                throw new Rejection("the scene has been unloaded");
                            }
                            return work.get();
                        })
                .thenCompose(started -> started);
    }
}
