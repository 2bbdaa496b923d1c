package dev.plinth.identity;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.SignatureException;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.ExecutionException;

/** Decentraland's sign-in page, and the API that holds an identity until it is collected. */
final class AuthServer {
    private static final String PAGE = "identity.auth-page";
    private static final String API = "identity.auth-api";
    private static final int MAX_REPLY_BYTES = 256 * 1024;
    private static final Duration PROFILE_PATIENCE = Duration.ofSeconds(5);

    private final Settings settings;
    private final Network network;
    private final String domain;

    AuthServer(Settings settings, Network network) {
        this.settings = settings;
        this.network = network;
        boolean staging =
                settings.text("realm.environment").filter("zone"::equalsIgnoreCase).isPresent();
        domain = staging ? "decentraland.zone" : "decentraland.org";
    }

    URI page(UUID request) throws IOException {
        URI page =
                url(PAGE, "https://" + domain + "/auth", "/requests/" + request + "?flow=deeplink");
        // The browser would not obey the flag.
        if (settings.flag(Settings.OFFLINE, false) && !network.isLocal(page)) {
            throw new IOException("signing in needs the internet, which --offline forbids");
        }
        return page;
    }

    /** The server gives an identity out once, and only to the address that made it. */
    SignIn collect(String id) throws IOException, InterruptedException {
        URI url = url(API, "https://auth-api." + domain, "/identities/" + id);
        SignIn signIn = read(fetch(WebRequest.of("GET", url)), Instant.now());
        return signIn.named(nameOf(signIn.address()));
    }

    static SignIn read(WebResponse response, Instant now) throws IOException {
        if (!response.ok()) {
            throw new IOException(
                    switch (response.status()) {
                        case 403 ->
                                "the browser and Plinth must reach the internet from one address";
                        case 404, 410 -> "the link has expired or has been used; sign in again";
                        default -> "the sign-in server answered " + response.status();
                    });
        }
        JsonNode identity = parse(response).path("identity");
        SignIn signIn;
        try {
            String secret = identity.at("/ephemeralIdentity/privateKey").asText();
            signIn = SignIn.of(identity.path("authChain"), secret, "");
        } catch (SignatureException e) {
            throw new IOException("the server's identity is not valid: " + e.getMessage(), e);
        }
        if (signIn.hasExpired(now)) {
            throw new IOException(
                    "the server's identity has expired; is this machine's clock right?");
        }
        return signIn;
    }

    /** Empty if the wallet has no profile, or it cannot be had. */
    private String nameOf(String address) throws InterruptedException {
        try {
            String usual = "https://peer." + domain + "/lambdas/profiles";
            var request = WebRequest.of("GET", url("comms.profiles", usual, "/" + address));
            return parse(fetch(request.withTimeout(PROFILE_PATIENCE)))
                    .at("/avatars/0/name")
                    .asText("");
        } catch (IOException _) {
            return "";
        }
    }

    private WebResponse fetch(WebRequest request) throws IOException, InterruptedException {
        try {
            return network.forEngine().fetch(request.withMaxBytes(MAX_REPLY_BYTES)).get();
        } catch (ExecutionException e) {
            throw new IOException(Failures.unwrap(e).getMessage(), e);
        }
    }

    private static JsonNode parse(WebResponse response) throws IOException {
        try {
            return new ObjectMapper().readTree(response.body().toStringUtf8());
        } catch (JacksonException _) {
            throw new IOException("the sign-in server's answer is not JSON");
        }
    }

    private URI url(String setting, String usual, String rest) throws IOException {
        String base = settings.text(setting).orElse(usual).strip().replaceFirst("/$", "");
        String wrong = setting + " takes an http or https URL";
        if (!base.matches("(?i)https?://.+")) {
            throw new IOException(wrong);
        }
        try {
            return Urls.parse(base + rest);
        } catch (URISyntaxException e) {
            throw new IOException(wrong, e);
        }
    }
}
