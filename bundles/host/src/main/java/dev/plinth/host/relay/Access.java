package dev.plinth.host.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.engine.Services;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Json;
import dev.plinth.host.web.Refusal;
import dev.plinth.host.web.Request;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Who may read what, and who may give orders. Nothing that a server says counts. Thread-safe. */
public final class Access {
    private static final int SECRET_BYTES = 24;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Rules rules;
    private final Signatures signatures;
    private final SceneTokens tokens = new SceneTokens();

    /** What {@code ENV} says. */
    public enum Stage {
        DEVELOPMENT,
        OTHER,
        PRODUCTION
    }

    /**
     * What the operator has set.
     *
     * @param admins addresses in lower case
     */
    public record Rules(
            Stage stage, Optional<String> statsToken, Set<String> admins, Duration tokenLife) {}

    /** The kinds of route that are read. */
    enum Subject {
        /** Players' positions. */
        STATE,
        /** Logs and figures, which a scene's creators may also read by signing. */
        OUTPUT,
        DEBUG,
        PROCESSES
    }

    /**
     * What a request may read.
     *
     * @param limit the answer for a scene that it does not cover, if there can be one
     * @param expiry when its streams end
     */
    record Permit(Predicate<Listing> covers, Optional<Refusal> limit, Optional<Instant> expiry) {
        static final Permit ALL = new Permit(_ -> true, Optional.empty(), Optional.empty());
    }

    public Access(Services services, Rules rules) {
        this.rules = rules;
        signatures = new Signatures(services);
    }

    public static String newSecret() {
        byte[] bytes = new byte[SECRET_BYTES];
        RANDOM.nextBytes(bytes);
        return Base64.getUrlEncoder().encodeToString(bytes);
    }

    static boolean same(String secret, String given) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    boolean production() {
        return rules.stage() == Stage.PRODUCTION;
    }

    Permit permit(Request request, Subject subject) {
        if (rules.stage() == Stage.DEVELOPMENT
                && rules.statsToken().isEmpty()
                && !fromAnotherSite(request)) {
            return Permit.ALL;
        }
        String token =
                request.header("x-stats-token").or(() -> request.parameter("token")).orElse("");
        if (!production()
                && subject != Subject.PROCESSES
                && rules.statsToken().filter(secret -> same(secret, token)).isPresent()) {
            return Permit.ALL;
        }
        Optional<SceneTokens.Claim> claim = SceneTokens.claimOf(token);
        if (claim.isPresent() && (subject == Subject.STATE || subject == Subject.OUTPUT)) {
            return new Permit(
                    scene ->
                            tokens.opens(claim.get(), scene.id())
                                    && mayRead(claim.get().wallet(), scene),
                    Optional.of(
                            hidden(
                                    new Refusal(
                                            401,
                                            "the token has expired, or is for another scene"))),
                    Optional.of(claim.get().expiry()));
        }
        if (!Signatures.present(request)) {
            throw hidden(
                    new Refusal(
                            401,
                            subject == Subject.PROCESSES
                                    ? "this route takes an admin's signed fetch"
                                    : "send the stats token as x-stats-token or ?token=, or sign as an admin"));
        }
        String wallet = walletOf(request);
        if (!production() && rules.admins().contains(wallet)) {
            return Permit.ALL;
        }
        if (subject != Subject.OUTPUT) {
            throw hidden(noAdmin(wallet));
        }
        return new Permit(
                scene -> mayRead(wallet, scene), Optional.of(noReader(wallet)), Optional.empty());
    }

    /** A token for one scene, if the wallet that has signed may read it. */
    JsonNode mint(Request request, Optional<Listing> scene) {
        String wallet = walletOf(request);
        Listing opened =
                scene.filter(it -> mayRead(wallet, it)).orElseThrow(() -> noReader(wallet));
        request.requireMethod("POST");
        signatures.spend(wallet, request);
        Instant expiry = Instant.now().plus(rules.tokenLife()).truncatedTo(ChronoUnit.MILLIS);
        return Json.object()
                .put("sceneId", opened.id())
                .put("token", tokens.mint(opened.id(), wallet, expiry))
                .put("expiresAt", expiry.toString());
    }

    /** Neither the stats token nor {@code ENV=dev} lets anyone give orders. */
    public void requireAdmin(Request request) {
        String wallet = signatures.walletOf(request);
        if (!rules.admins().contains(wallet)) {
            throw noAdmin(wallet);
        }
        if (!request.method().equals("GET")) {
            signatures.spend(wallet, request);
        }
    }

    private boolean mayRead(String wallet, Listing scene) {
        return scene.readers().contains(wallet)
                || (!production() && rules.admins().contains(wallet));
    }

    private String walletOf(Request request) {
        try {
            return signatures.walletOf(request);
        } catch (Refusal refusal) {
            throw hidden(refusal);
        }
    }

    /** Any page in the operator's browser can reach loopback. */
    private static boolean fromAnotherSite(Request request) {
        String host = request.header("host").orElse("");
        return request.header("origin")
                .filter(origin -> !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host))
                .isPresent();
    }

    private Refusal hidden(Refusal refusal) {
        return production() ? Refusal.notFound() : refusal;
    }

    private Refusal noReader(String wallet) {
        return hidden(new Refusal(403, wallet + " is in the logsPermissions of no such scene"));
    }

    private static Refusal noAdmin(String wallet) {
        return new Refusal(403, wallet + " is not in host.admins");
    }
}
