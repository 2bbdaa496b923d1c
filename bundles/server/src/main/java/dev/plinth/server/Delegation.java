package dev.plinth.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.identity.Logins;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.scene.Realm;
import java.io.IOException;
import java.security.InvalidKeyException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletionStage;

/**
 * A key that may use one scene's storage. Only the signed payload is believed about what it is for.
 * Neither the key nor the scope is ever shown.
 */
final class Delegation {
    private static final ObjectMapper JSON = new ObjectMapper();

    final String world;
    final String sceneId;
    final String parcel;
    final Instant expiration;

    private final String privateKey;
    private final String scope;

    private Delegation(JsonNode envelope) throws Refusal {
        JsonNode signed = envelope.path("scope");
        if (envelope.path("v").asInt() != 1 || !signed.path("signature").isTextual()) {
            throw new Refusal("it is not a signed delegation of version 1");
        }
        String payload = signed.path("payload").asText();
        world = line(payload, "World:");
        sceneId = line(payload, "SceneId:");
        parcel = line(payload, "Parcel:");
        try {
            expiration = OffsetDateTime.parse(line(payload, "Expiration:")).toInstant();
        } catch (DateTimeParseException _) {
            throw new Refusal("its expiration is not an ISO 8601 time");
        }
        privateKey = envelope.at("/ephemeral/privateKey").asText();
        ObjectNode header =
                Output.object()
                        .put("payload", payload)
                        .put("signature", signed.path("signature").asText());
        scope = Base64.getEncoder().encodeToString(header.toString().getBytes(UTF_8));
    }

    static Delegation parse(String base64, Services services) throws Refusal {
        Delegation delegation = decode(base64);
        var _ = delegation.signer(services);
        return delegation;
    }

    /** Without a look at its key. */
    static Delegation decode(String base64) throws Refusal {
        try {
            // The base64 command breaks its output into lines.
            return new Delegation(JSON.readTree(Base64.getMimeDecoder().decode(base64)));
        } catch (IOException | IllegalArgumentException _) {
            throw new Refusal("it is not JSON in base64");
        }
    }

    private static String line(String payload, String start) throws Refusal {
        return payload.lines()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()).strip())
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElseThrow(() -> new Refusal("its payload has no line " + start));
    }

    boolean renews(Delegation earlier) {
        return world.equalsIgnoreCase(earlier.world)
                && sceneId.equals(earlier.sceneId)
                && parcel.equals(earlier.parcel);
    }

    /** Replaces the request's signature with this key's. */
    CompletionStage<WebRequest> sign(WebRequest request, Realm realm, Services services)
            throws Refusal {
        var metadata = new LinkedHashMap<String, Object>();
        metadata.put("origin", "hammurabi-server//");
        metadata.put("signer", "dcl:authoritative-server");
        metadata.put("isGuest", false);
        metadata.put(
                "realm", new TreeMap<>(Map.of("serverName", world, "hostname", realm.baseUrl())));
        metadata.put("realmName", world);
        metadata.put("sceneId", sceneId);
        metadata.put("parcel", parcel);
        return signer(services)
                .signRequest(request.method(), request.url().getRawPath(), metadata)
                .thenApply(
                        signature -> {
                            var headers = new LinkedHashMap<>(request.headers());
                            headers.keySet()
                                    .removeIf(
                                            name ->
                                                    name.matches(
                                                            "(?i)x-identity-.*|x-authoritative-scope"));
                            headers.putAll(signature);
                            headers.put("x-authoritative-scope", scope);
                            return request.withHeaders(headers);
                        });
    }

    private Identity signer(Services services) throws Refusal {
        try {
            return services.find(Logins.class)
                    .orElseThrow(() -> new Refusal("no identity bundle is installed"))
                    .withKey("server", privateKey);
        } catch (InvalidKeyException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }
}
