package dev.plinth.system.useraction;

import decentraland.kernel.apis.UserActionModule.RequestTeleportRequest;
import decentraland.kernel.apis.UserActionModule.RequestTeleportResponse;
import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Consent;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.player.Travel;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Space;
import dev.plinth.api.text.Letters;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The teleport of SDK6 scenes. */
@Component
@ModuleName("UserActionModule")
public final class UserActionModule implements KernelModule {
    /**
     * Destinations that leave the choice to the explorer, which takes the realm's starting place.
     */
    private static final Set<String> ANYWHERE = Set.of("magic", "crowd");

    private final Services services;

    @Activate
    public UserActionModule(@Reference Services services) {
        this.services = services;
    }

    @Override
    public void export(Exports exports) {
        exports.deferred("requestTeleport", RequestTeleportRequest.class, this::teleport);
    }

    private CompletionStage<RequestTeleportResponse> teleport(
            Scene scene, RequestTeleportRequest request) {
        Optional<Parcel> parcel = parcelOf(request.getDestination());
        Space space = scene.space();
        return space.post(() -> scene.definition().manifest().covers(space.player().position()))
                .thenCompose(
                        here -> {
                            require(here, "the player is not in this scene");
                            // Nobody should be asked a question whose answer cannot be acted on.
                            require(
                                    services.find(Travel.class).isPresent(),
                                    "no bundle provides Travel");
                            return Consent.ask(
                                    services,
                                    scene,
                                    Action.TELEPORT,
                                    parcel.map(Parcel::toString)
                                            .orElse("the realm's starting place"));
                        })
                .thenCompose(
                        agreed -> {
                            require(
                                    agreed,
                                    "the player did not agree (setting "
                                            + Action.TELEPORT.setting()
                                            + ")");
                            return space.post(() -> go(scene, parcel));
                        })
                .thenCompose(going -> going)
                .thenApply(
                        going -> {
                            require(going, "the destination could not be reached");
                            return RequestTeleportResponse.getDefaultInstance();
                        });
    }

    private CompletionStage<Boolean> go(Scene scene, Optional<Parcel> parcel) {
        require(scene.space().scenes().contains(scene), "the scene has been unloaded");
        return services.find(Travel.class)
                .orElseThrow(() -> new Rejection("no bundle provides Travel"))
                .go(scene, Optional.empty(), parcel);
    }

    private static Optional<Parcel> parcelOf(String destination) {
        Optional<Parcel> parcel = Parcel.parse(destination);
        require(
                parcel.isPresent() || ANYWHERE.contains(Letters.lower(destination.strip())),
                "destination must be \"x,y\", \"magic\" or \"crowd\"");
        return parcel;
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new Rejection(otherwise);
        }
    }
}
