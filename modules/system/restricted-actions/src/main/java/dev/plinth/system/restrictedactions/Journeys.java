package dev.plinth.system.restrictedactions;

import decentraland.common.Vectors.Vector2;
import decentraland.kernel.apis.RestrictedActions.ChangeRealmRequest;
import decentraland.kernel.apis.RestrictedActions.CommsAdapterRequest;
import decentraland.kernel.apis.RestrictedActions.TeleportToRequest;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.consent.Action;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.player.Travel;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/** Takes the player to another parcel, realm or room. */
final class Journeys {
    private static final int MAX_COORDINATE = 999_999;
    private static final int MAX_MESSAGE_LENGTH = 1000;

    private final Gate gate;

    Journeys(Gate gate) {
        this.gate = gate;
    }

    CompletionStage<Boolean> teleportTo(Scene scene, TeleportToRequest request) {
        Optional<Parcel> parcel =
                request.hasWorldCoordinates()
                        ? Optional.of(parcelAt(request.getWorldCoordinates()))
                        : Optional.empty();
        if (!request.getRealm().isBlank()) {
            return toRealm(
                    scene,
                    request.getRealm(),
                    parcel,
                    parcel.map(place -> " at " + place).orElse(""));
        }
        String detail =
                parcel.orElseThrow(() -> new Rejection("worldCoordinates is missing")).toString();
        return gate.agreed(
                scene,
                Action.TELEPORT,
                detail,
                Travel.class,
                travel -> travel.go(scene, Optional.empty(), parcel));
    }

    CompletionStage<Boolean> changeRealm(Scene scene, ChangeRealmRequest request) {
        String message = Texts.atMost(MAX_MESSAGE_LENGTH, request.getMessage(), "message");
        return toRealm(
                scene,
                request.getRealm(),
                Optional.empty(),
                message.isBlank() ? "" : "\n" + message);
    }

    CompletionStage<Boolean> setCommunicationsAdapter(Scene scene, CommsAdapterRequest request) {
        String adapter = Texts.required(request.getConnectionString(), "connectionString");
        // The query holds the room's access token.
        String detail = adapter.split("\\?", 2)[0];
        return gate.agreed(
                scene,
                Action.CHANGE_REALM,
                detail,
                Comms.class,
                comms -> comms.join(scene, adapter));
    }

    private CompletionStage<Boolean> toRealm(
            Scene scene, String name, Optional<Parcel> parcel, String note) {
        String realm = Texts.required(name, "realm");
        return gate.agreed(
                scene,
                Action.CHANGE_REALM,
                realm + note,
                Travel.class,
                travel -> travel.go(scene, Optional.of(realm), parcel));
    }

    private static Parcel parcelAt(Vector2 at) {
        if (Math.abs(at.getX()) <= MAX_COORDINATE && Math.abs(at.getY()) <= MAX_COORDINATE) {
            return new Parcel((int) Math.floor(at.getX()), (int) Math.floor(at.getY()));
        }
        throw new Rejection(
                "worldCoordinates must lie between -" + MAX_COORDINATE + " and " + MAX_COORDINATE);
    }
}
