package dev.plinth.pulse.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.ByteString;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Logins;
import java.security.SignatureException;
import java.time.Duration;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;

/** Checks a handshake's signatures, on a thread of its own since that takes milliseconds. */
record Doorman(Services services, Executor loop) implements Hall.Door {
    /** How far a login's timestamp may be from the server's clock. */
    static final Duration FRESH = Duration.ofMinutes(5);

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String LINK = "x-identity-auth-chain-";

    @Override
    public void check(ByteString headers, Consumer<Hall.Verdict> answer) {
        Thread.ofVirtual()
                .name("plinth-pulse-door")
                .start(
                        () -> {
                            Hall.Verdict verdict = judge(headers);
                            try {
                                loop.execute(() -> answer.accept(verdict));
                            } catch (RejectedExecutionException _) {
                                // The server has stopped.
                            }
                        });
    }

    Hall.Verdict judge(ByteString json) {
        try {
            Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            for (Map.Entry<String, JsonNode> header :
                    JSON.readTree(json.toStringUtf8()).properties()) {
                headers.put(header.getKey(), header.getValue().asText());
            }
            return verify(headers);
        } catch (JsonProcessingException | NumberFormatException _) {
            return new Hall.Denied("it is not the headers of a signed fetch");
        } catch (SignatureException e) {
            return new Hall.Denied(String.valueOf(e.getMessage()));
        }
    }

    private Hall.Verdict verify(Map<String, String> headers) throws SignatureException {
        String timestamp = headers.getOrDefault("x-identity-timestamp", "");
        long millis = Long.parseLong(timestamp);
        long now = System.currentTimeMillis();
        if (millis < now - FRESH.toMillis() || millis > now + FRESH.toMillis()) {
            throw new SignatureException(
                    "its time is over " + FRESH.toMinutes() + " minutes from the server's");
        }
        var chain = new StringJoiner(",", "[", "]");
        for (int i = 0; headers.containsKey(LINK + i); i++) {
            chain.add(headers.get(LINK + i));
        }
        String payload =
                "connect:/:" + timestamp + ":" + headers.getOrDefault("x-identity-metadata", "");
        String wallet =
                services.find(Logins.class)
                        .orElseThrow(
                                () -> new SignatureException("no identity bundle is installed"))
                        .verify(chain.toString(), payload);
        return new Hall.Login(wallet, millis);
    }
}
