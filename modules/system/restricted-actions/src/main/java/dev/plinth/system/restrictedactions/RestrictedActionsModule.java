package dev.plinth.system.restrictedactions;

import decentraland.kernel.apis.RestrictedActions.ChangeRealmRequest;
import decentraland.kernel.apis.RestrictedActions.CommsAdapterRequest;
import decentraland.kernel.apis.RestrictedActions.CopyToClipboardRequest;
import decentraland.kernel.apis.RestrictedActions.EmptyResponse;
import decentraland.kernel.apis.RestrictedActions.MovePlayerToRequest;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiRequest;
import decentraland.kernel.apis.RestrictedActions.OpenExplorerUiResult;
import decentraland.kernel.apis.RestrictedActions.OpenExternalUrlRequest;
import decentraland.kernel.apis.RestrictedActions.OpenNftDialogRequest;
import decentraland.kernel.apis.RestrictedActions.StopEmoteRequest;
import decentraland.kernel.apis.RestrictedActions.SuccessResponse;
import decentraland.kernel.apis.RestrictedActions.TeleportToRequest;
import decentraland.kernel.apis.RestrictedActions.TriggerEmoteRequest;
import decentraland.kernel.apis.RestrictedActions.TriggerSceneEmoteRequest;
import decentraland.sdk.components.common.ExplorerUiOuterClass.ExplorerUi;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.Exports.Handler;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * What a scene may do to the player who stands in it. A malformed request or a missing permission
 * rejects. Any other refusal answers {@code success: false}, or rejects where the answer has no
 * such field.
 */
@Component
@ModuleName("RestrictedActions")
public final class RestrictedActionsModule implements KernelModule {
    private final Moves moves;
    private final Gestures gestures;
    private final Journeys journeys;
    private final Dialogs dialogs;

    @Activate
    public RestrictedActionsModule(@Reference Services services) {
        var gate = new Gate(services);
        moves = new Moves(services, gate);
        gestures = new Gestures(gate);
        journeys = new Journeys(gate);
        dialogs = new Dialogs(services, gate);
    }

    @Override
    public void export(Exports exports) {
        reporting(exports, "movePlayerTo", MovePlayerToRequest.class, moves::movePlayerTo);
        rejecting(exports, "triggerEmote", TriggerEmoteRequest.class, gestures::triggerEmote);
        reporting(
                exports,
                "triggerSceneEmote",
                TriggerSceneEmoteRequest.class,
                gestures::triggerSceneEmote);
        reporting(
                exports,
                "stopEmote",
                StopEmoteRequest.class,
                (scene, _) -> gestures.stopEmote(scene));
        rejecting(exports, "teleportTo", TeleportToRequest.class, journeys::teleportTo);
        reporting(exports, "changeRealm", ChangeRealmRequest.class, journeys::changeRealm);
        reporting(
                exports,
                "setCommunicationsAdapter",
                CommsAdapterRequest.class,
                journeys::setCommunicationsAdapter);
        reporting(
                exports, "openExternalUrl", OpenExternalUrlRequest.class, dialogs::openExternalUrl);
        reporting(exports, "openNftDialog", OpenNftDialogRequest.class, dialogs::openNftDialog);
        rejecting(
                exports, "copyToClipboard", CopyToClipboardRequest.class, dialogs::copyToClipboard);
        exports.deferred("openExplorerUi", OpenExplorerUiRequest.class, dialogs::openExplorerUi);
        exports.enumeration(ExplorerUi.getDescriptor());
        exports.enumeration(OpenExplorerUiResult.getDescriptor());
    }

    /**
     * Exports a method that answers {@code {success}}, and leaves the reason for a refusal in the
     * log.
     */
    private static <Q> void reporting(
            Exports exports,
            String name,
            Class<Q> request,
            Handler<Q, CompletionStage<Boolean>> action) {
        exports.deferred(
                name,
                request,
                (scene, argument) ->
                        action.handle(scene, argument)
                                .exceptionallyCompose(
                                        failure -> {
                                            if (Failures.unwrap(failure)
                                                    instanceof Rejection refusal) {
                                                scene.warn(
                                                        name
                                                                + " was refused: "
                                                                + refusal.getMessage());
                                                return CompletableFuture.completedStage(false);
                                            }
                                            return CompletableFuture.failedStage(failure);
                                        })
                                .thenApply(
                                        done ->
                                                SuccessResponse.newBuilder()
                                                        .setSuccess(done)
                                                        .build()));
    }

    /** Exports a method whose answer is empty. */
    private static <Q> void rejecting(
            Exports exports,
            String name,
            Class<Q> request,
            Handler<Q, CompletionStage<Boolean>> action) {
        exports.deferred(
                name,
                request,
                (scene, argument) ->
                        action.handle(scene, argument)
                                .thenApply(
                                        done -> {
                                            if (!done) {
                                                throw new Rejection(
                                                        "it was allowed, but could not be done");
                                            }
                                            return EmptyResponse.getDefaultInstance();
                                        }));
    }
}
