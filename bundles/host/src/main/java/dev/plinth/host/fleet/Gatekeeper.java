package dev.plinth.host.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.host.text.Json;
import dev.plinth.host.web.Signing;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;

/** Finds the room in which the clients of a scene from elsewhere will look for its server. */
public record Gatekeeper(Services services, Settings settings) {
    private static final int MAX_REPLY_BYTES = 64 * 1024;
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    /** Blocks. As a client does, a preview falls back on its own room. */
    String adapterFor(SceneDefinition scene) throws IOException {
        Realm realm = scene.realm();
        try {
            return ask(scene);
        } catch (IOException e) {
            if (realm.preview() && realm.commsAdapter().startsWith("ws-room:")) {
                return realm.commsAdapter();
            }
            throw new IOException("the gatekeeper gave it no room: " + e.getMessage(), e);
        }
    }

    private String ask(SceneDefinition scene) throws IOException {
        Realm realm = scene.realm();
        String base =
                settings.text("comms.gatekeeper")
                        .orElseGet(() -> usual(realm))
                        .replaceFirst("/$", "");
        WebResponse response =
                Signing.send(
                        services,
                        WebRequest.of("POST", Signing.url(base + "/get-server-scene-adapter"))
                                .withMaxBytes(MAX_REPLY_BYTES)
                                .withTimeout(TIMEOUT),
                        Map.of(
                                "intent", "dcl:explorer:comms-handshake",
                                "signer", "dcl:explorer",
                                "realmName", realm.name(),
                                "realm", Map.of("serverName", realm.name()),
                                "sceneId", scene.id(),
                                "parcel", scene.manifest().base().toString()),
                        WebClient::fetch);
        JsonNode answer = Json.parse(response.body().toByteArray());
        if (!response.ok()) {
            throw new IOException(
                    ("it answered " + response.status() + " " + answer.path("error").asText(""))
                            .strip());
        }
        String adapter = answer.path("adapter").asText(answer.path("fixedAdapter").asText());
        if (!adapter.startsWith("livekit:")) {
            throw new IOException("its answer names no LiveKit adapter");
        }
        return adapter;
    }

    private String usual(Realm realm) {
        if (realm.preview()) {
            return "https://comms-gatekeeper-local.decentraland.org";
        }
        boolean staging =
                realm.baseUrl().matches("https://[^/]*\\.decentraland\\.zone(/.*)?")
                        || settings.text("realm.environment")
                                .filter("zone"::equalsIgnoreCase)
                                .isPresent();
        return "https://comms-gatekeeper.decentraland." + (staging ? "zone" : "org");
    }
}
