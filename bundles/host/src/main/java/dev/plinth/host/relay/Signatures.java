package dev.plinth.host.relay;

import dev.plinth.api.asset.Sha256;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Logins;
import dev.plinth.api.text.Letters;
import dev.plinth.host.web.Refusal;
import dev.plinth.host.web.Request;
import java.security.SignatureException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** Finds out which wallet has signed a request. Thread-safe. */
final class Signatures {
    /** What an explorer writes when it signs for a scene, which its player may never have meant. */
    private static final String SCENE_SIGNER = "decentraland-kernel-scene";

    /** What it writes when it signs for a room, at whatever path a realm has named. */
    private static final String COMMS_SIGNER = "dcl:explorer";

    /** A signature is fresh from five minutes before its time until five minutes after. */
    private static final Duration MEMORY = Duration.ofMinutes(10);

    private final Services services;
    private final SequencedMap<String, Instant> spent = new LinkedHashMap<>();

    Signatures(Services services) {
        this.services = services;
    }

    static boolean present(Request request) {
        return request.header("x-identity-auth-chain-0").isPresent();
    }

    String walletOf(Request request) {
        if (!present(request)) {
            throw new Refusal(
                    401, "this route takes a signed fetch; see \"plinth signed-fetch --help\"");
        }
        if (metadata(request).contains(SCENE_SIGNER) || metadata(request).contains(COMMS_SIGNER)) {
            throw new Refusal(
                    403, "a signature that a scene or a realm has asked for is not accepted");
        }
        try {
            return services.find(Logins.class)
                    .orElseThrow(() -> new SignatureException("no identity bundle is installed"))
                    .verifyRequest(request.method(), request.rawPath(), request.headers());
        } catch (SignatureException e) {
            throw new Refusal(401, "the signature is refused: " + e.getMessage());
        }
    }

    /** For a request that changes something: it counts once, and with the body that was signed. */
    synchronized void spend(String wallet, Request request) {
        String metadata = metadata(request);
        if (request.body().length > 0 && !metadata.contains(Sha256.of(request.body()).hex())) {
            throw new Refusal(
                    401, "the signed metadata must hold the body's SHA-256 as hashPayload");
        }
        Instant now = Instant.now();
        while (!spent.isEmpty() && spent.firstEntry().getValue().plus(MEMORY).isBefore(now)) {
            spent.pollFirstEntry();
        }
        String signed =
                String.join(
                        ":",
                        wallet,
                        request.method(),
                        request.rawPath(),
                        request.header("x-identity-timestamp").orElse(""),
                        metadata);
        if (spent.putIfAbsent(Sha256.of(Letters.lower(signed)).hex(), now) != null) {
            throw new Refusal(401, "the signature has been used before");
        }
    }

    /** In lower case, since a signature may hold for any letter case. */
    private static String metadata(Request request) {
        return Letters.lower(request.header("x-identity-metadata").orElse(""));
    }
}
