package dev.plinth.system.restrictedactions;

import static java.util.concurrent.CompletableFuture.completedStage;

import decentraland.kernel.apis.RestrictedActions.TriggerEmoteRequest;
import decentraland.kernel.apis.RestrictedActions.TriggerSceneEmoteRequest;
import decentraland.sdk.components.common.AvatarMaskOuterClass.AvatarMask;
import dev.plinth.api.consent.Permission;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.player.Emotes;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;

/** Starts and stops the player's emotes. */
final class Gestures {
    private final Gate gate;

    Gestures(Gate gate) {
        this.gate = gate;
    }

    CompletionStage<Boolean> triggerEmote(Scene scene, TriggerEmoteRequest request) {
        String name = Texts.required(request.getPredefinedEmote(), "predefinedEmote");
        return animate(
                scene,
                emotes -> {
                    emotes.play(scene, name, mask(request.hasMask(), request.getMask()));
                    return completedStage(true);
                });
    }

    CompletionStage<Boolean> triggerSceneEmote(Scene scene, TriggerSceneEmoteRequest request) {
        String src = Texts.required(request.getSrc(), "src");
        return animate(
                scene,
                emotes -> {
                    ContentFile file =
                            scene.definition()
                                    .content()
                                    .find(src)
                                    .orElseThrow(
                                            () -> new Rejection("the scene has no file " + src));
                    return emotes.playFile(
                            scene,
                            file,
                            request.getLoop(),
                            mask(request.hasMask(), request.getMask()));
                });
    }

    CompletionStage<Boolean> stopEmote(Scene scene) {
        return animate(
                scene,
                emotes -> {
                    emotes.stop(scene);
                    return completedStage(true);
                });
    }

    private CompletionStage<Boolean> animate(
            Scene scene, Function<Emotes, CompletionStage<Boolean>> work) {
        Permission.ALLOW_TO_TRIGGER_AVATAR_EMOTE.require(scene);
        return gate.inside(scene, () -> work.apply(gate.service(Emotes.class)));
    }

    private static Optional<AvatarMask> mask(boolean given, AvatarMask mask) {
        // Unset means the whole body, but the generated getter would answer AM_UPPER_BODY.
        return given && mask != AvatarMask.UNRECOGNIZED ? Optional.of(mask) : Optional.empty();
    }
}
