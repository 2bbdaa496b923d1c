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
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;

/** Checks a handshake's signatures, on a thread of its own since that takes milliseconds. */
record Doorman(Services services, Executor loop) implements Hall.Door {
    /** How far {@link Logins#verifyRequest} lets a timestamp be from the server's clock. */
    static final Duration FRESH = Duration.ofMinutes(5);

    private static final ObjectMapper JSON = new ObjectMapper();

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
        } catch (JsonProcessingException _) {
            return new Hall.Denied("it is not the headers of a signed fetch");
        } catch (SignatureException e) {
            return new Hall.Denied(String.valueOf(e.getMessage()));
        }
    }

    private Hall.Verdict verify(Map<String, String> headers) throws SignatureException {
        String wallet =
                services.find(Logins.class)
                        .orElseThrow(
                                () -> new SignatureException("no identity bundle is installed"))
                        .verifyRequest("connect", "/", headers);
        return new Hall.Login(
                wallet, Long.parseLong(headers.getOrDefault("x-identity-timestamp", "")));
    }
}
