package dev.plinth.host.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.comms.RoomServer;
import dev.plinth.host.realm.RealmRoutes;
import dev.plinth.host.realm.Rooms;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.storage.Delegations;
import dev.plinth.host.text.Json;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Optional;

/**
 * Points servers at this host's realms, rooms and storage, or at those of a scene from elsewhere.
 *
 * @param url the listener that the host keeps for its servers
 */
public record HostLauncher(
        ServerCommand command,
        String url,
        Rooms rooms,
        Gatekeeper gatekeeper,
        Delegations delegations)
        implements Launcher {
    @Override
    public String kindOf(Listing scene) {
        if (scene.slug().isPresent()) {
            return "served";
        }
        // A server ends with its preview, and only Plinth's can be given a realm for each scene.
        return scene.preview() || !command.own() ? realmOf(scene) : "deployed";
    }

    @Override
    public Process start(Listing scene) throws IOException {
        boolean served = scene.slug().isPresent();
        if (served) {
            rooms.open();
        }
        return command.start(
                served ? url : realmOf(scene),
                scene.preview(),
                url,
                served ? rooms.pulse() : Optional.empty());
    }

    @Override
    public JsonNode order(Listing scene) throws IOException {
        String realm = realmOf(scene);
        String contents =
                scene.slug().isPresent()
                        ? realm + "/content/contents/"
                        : scene.definition().content().baseUrl();
        String adapter =
                scene.slug().isPresent()
                        ? "ws-room:ws://"
                                + RoomServer.authority(rooms.wsRoom().orElseThrow())
                                + "/"
                                + scene.slug().get()
                        : gatekeeper.adapterFor(scene.definition());
        return Json.object()
                .put("type", "add-scene")
                .put("sceneId", scene.id())
                .put("urn", "urn:decentraland:entity:" + scene.id() + "?=&baseUrl=" + contents)
                .put("realm", realm)
                .put("adapter", adapter)
                .put("storageDelegation", delegate(scene));
    }

    @Override
    public String delegate(Listing scene) throws IOException {
        try {
            return delegations.mint(scene);
        } catch (GeneralSecurityException e) {
            throw new IOException("no storage key could be made: " + e.getMessage(), e);
        }
    }

    @Override
    public void revoke(Listing scene) {
        delegations.revoke(scene.id());
    }

    private String realmOf(Listing scene) {
        return scene.slug()
                .map(slug -> RealmRoutes.urlOf(url, slug))
                .orElse(scene.definition().realm().baseUrl());
    }
}
