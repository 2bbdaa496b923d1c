package dev.plinth.inspector;

import com.sun.net.httpserver.Headers;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.text.Letters;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Objects;

/** Who may ask: a program on this machine that has the token, and no other site's page. */
record Access(int port, String token) {
    private static final int TOKEN_BYTES = 24;
    private static final SecureRandom RANDOM = new SecureRandom();

    static String newToken() {
        byte[] bytes = new byte[TOKEN_BYTES];
        RANDOM.nextBytes(bytes);
        return Base64.getUrlEncoder().encodeToString(bytes);
    }

    static String checkedToken(String chosen) {
        if (!chosen.matches("[A-Za-z0-9_-]{16,200}")) {
            throw new SettingsException(
                    "inspect.token takes 16 to 200 letters, digits, hyphens and underscores");
        }
        return chosen;
    }

    /** The Host check stops a site whose own name has been made to resolve to this machine. */
    void requireOwnOrigin(Headers headers) {
        String host = Letters.lower(Objects.requireNonNullElse(headers.getFirst("Host"), ""));
        if (!host.equals("127.0.0.1:" + port) && !host.equals("localhost:" + port)) {
            throw new Refusal(
                    403, "the Host header must be 127.0.0.1:" + port + " or localhost:" + port);
        }
        String origin = headers.getFirst("Origin");
        if (origin != null && !origin.equals("http://" + host)) {
            throw new Refusal(403, "pages of other origins may not use the inspector");
        }
    }

    void requireToken(Headers headers) {
        String given = Objects.requireNonNullElse(headers.getFirst("Authorization"), "");
        if (!MessageDigest.isEqual(
                ("Bearer " + token).getBytes(StandardCharsets.UTF_8),
                given.getBytes(StandardCharsets.UTF_8))) {
            throw new Refusal(
                    401, "send the token from Plinth's log as \"Authorization: Bearer TOKEN\"");
        }
    }
}
