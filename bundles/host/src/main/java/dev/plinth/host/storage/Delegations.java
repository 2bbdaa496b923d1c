package dev.plinth.host.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.KeyPair;
import dev.plinth.api.identity.Logins;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Json;
import dev.plinth.host.web.Refusal;
import dev.plinth.host.web.Request;
import java.security.GeneralSecurityException;
import java.security.SignatureException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives each run of a scene a key that opens its storage and no other. The host's own key lasts as
 * long as the process, as do its servers. Thread-safe.
 */
public final class Delegations {
    private static final Duration LIFE = Duration.ofHours(1);

    /** For the writes that a scene has under way when it is stopped. */
    private static final Duration LAST_WRITES = Duration.ofSeconds(5);

    private final Services services;

    /** By the signature of the scope. */
    private final Map<String, Grant> grants = new ConcurrentHashMap<>();

    private @Nullable String hostKey;

    private record Grant(Listing scene, String address, JsonNode scope, Instant expiry) {}

    public Delegations(Services services) {
        this.services = services;
    }

    /** A secret, in the form of {@code add-scene}'s {@code storageDelegation}. Blocks. */
    public String mint(Listing scene) throws GeneralSecurityException {
        Logins logins = logins();
        KeyPair key = logins.newKey();
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        String payload =
                String.join(
                        "\n",
                        "Plinth storage delegation",
                        "Ephemeral: " + key.address(),
                        "World: " + scene.world(),
                        "SceneId: " + scene.id(),
                        "Parcel: " + scene.parcel(),
                        "Expiration: " + now.plus(LIFE));
        String signature =
                logins.withKey("Host", hostKey(logins))
                        .sign(payload)
                        .toCompletableFuture()
                        .join()
                        .getLast()
                        .signature();
        ObjectNode delegation = Json.object().put("v", 1);
        delegation
                .putObject("ephemeral")
                .put("privateKey", key.privateKey())
                .put("publicKey", key.publicKey())
                .put("address", key.address());
        JsonNode scope =
                delegation.putObject("scope").put("payload", payload).put("signature", signature);
        grants.values().removeIf(grant -> grant.expiry().isBefore(now));
        grants.put(signature, new Grant(scene, key.address(), scope, now.plus(LIFE)));
        return Base64.getEncoder().encodeToString(Json.bytes(delegation));
    }

    /** Ends every key that a scene has been given so far. */
    public void revoke(String sceneId) {
        Instant end = Instant.now().plus(LAST_WRITES);
        grants.replaceAll(
                (_, grant) ->
                        grant.scene().id().equals(sceneId) && grant.expiry().isAfter(end)
                                ? new Grant(grant.scene(), grant.address(), grant.scope(), end)
                                : grant);
    }

    /**
     * The scene whose key has signed a request. Its metadata, which anyone can write, is not read.
     */
    public Listing sceneOf(Request request) {
        JsonNode scope =
                request.header("x-authoritative-scope")
                        .map(Delegations::decode)
                        .orElseThrow(
                                () ->
                                        new Refusal(
                                                401, "only a scene's server may use its storage"));
        Grant grant = grants.get(scope.path("signature").asText());
        if (grant == null
                || !grant.scope().path("payload").equals(scope.path("payload"))
                || grant.expiry().isBefore(Instant.now())) {
            throw new Refusal(401, "the scope is not this host's, or has expired");
        }
        try {
            if (!logins().verifyRequest(request.method(), request.rawPath(), request.headers())
                    .equals(grant.address())) {
                throw new Refusal(403, "the scope was given to another key");
            }
        } catch (SignatureException e) {
            throw new Refusal(401, "the signature is refused: " + e.getMessage());
        }
        return grant.scene();
    }

    private static JsonNode decode(String header) {
        try {
            return Json.parse(Base64.getDecoder().decode(header));
        } catch (IllegalArgumentException _) {
            return MissingNode.getInstance();
        }
    }

    private synchronized String hostKey(Logins logins) {
        if (hostKey == null) {
            hostKey = logins.newKey().privateKey();
        }
        return hostKey;
    }

    private Logins logins() throws SignatureException {
        return services.find(Logins.class)
                .orElseThrow(() -> new SignatureException("no identity bundle is installed"));
    }
}
