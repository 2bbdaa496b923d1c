package dev.plinth.system.ethereumcontroller;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import dev.plinth.api.module.Rejection;
import java.io.IOException;
import java.util.Optional;

/** JSON-RPC 2.0 messages. */
final class JsonRpc {
    private static final int MAX_PARAMETER_LENGTH = 1 << 20;
    private static final int USER_REJECTED = 4001;
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private JsonRpc() {}

    static JsonNode parameters(String json) {
        if (json.length() > MAX_PARAMETER_LENGTH) {
            throw new Rejection(
                    "jsonParams is longer than the limit of "
                            + MAX_PARAMETER_LENGTH
                            + " characters");
        }
        try {
            JsonNode parameters = JSON.readTree(json);
            if (parameters.isMissingNode() || parameters.isNull()) {
                return JSON.createArrayNode();
            }
            if (!parameters.isContainerNode()) {
                throw new Rejection("jsonParams must be a JSON array or object");
            }
            return parameters;
        } catch (JsonProcessingException _) {
            throw new Rejection("jsonParams is not valid JSON");
        }
    }

    /** Each request has a connection to itself, so all share one id. */
    static ByteString request(String method, JsonNode parameters) {
        ObjectNode request = envelope().put("method", method).set("params", parameters);
        return ByteString.copyFromUtf8(request.toString());
    }

    /** Empty if the body is no reply. */
    static Optional<ObjectNode> reply(ByteString body) {
        try {
            return JSON.readTree(body.newInput()) instanceof ObjectNode reply
                            && (reply.has("result") || reply.hasNonNull("error"))
                    ? Optional.of(reply)
                    : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    /** The reply that EIP-1193 gives when the user says no. */
    static ObjectNode refusal() {
        ObjectNode reply = envelope();
        reply.putObject("error")
                .put("code", USER_REJECTED)
                .put("message", "the player did not allow the use of the wallet");
        return reply;
    }

    /** Throws a {@link Rejection} if the reply is an error. */
    static JsonNode result(ObjectNode reply) {
        if (reply.hasNonNull("error")) {
            throw new Rejection(
                    reply.path("error").path("message").asText("the wallet reported an error"));
        }
        return reply.path("result");
    }

    private static ObjectNode envelope() {
        return JSON.createObjectNode().put("jsonrpc", "2.0").put("id", 1);
    }
}
