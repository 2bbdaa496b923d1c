package dev.plinth.api.net;

import com.google.protobuf.ByteString;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * An open WebSocket. Its owner pulls what arrives, so the socket holds no class of the owner's and
 * a slow owner slows the sender. Thread-safe.
 */
@ConsumerType
public interface WebSocket {
    /** The subprotocol that the server chose, or empty. */
    String protocol();

    /**
     * Queues a message. One that is past a limit fails the socket, and one sent after the close is
     * dropped.
     *
     * @return completes when the message has left the queue, either way
     */
    CompletionStage<Void> send(Payload message);

    /**
     * Takes all that has arrived, once there is something. {@link Closed} comes last, and answers
     * every later call too. Ending the result early loses no event; nor does calling again, which
     * answers the earlier call with nothing.
     */
    CompletableFuture<List<Event>> receive();

    /**
     * Starts the closing handshake.
     *
     * @param code 1000, 3000 to 4999, or {@link Closed#NO_STATUS} to send none
     */
    void close(int code, String reason);

    /** Something that arrived. */
    sealed interface Event {}

    /** A whole message. */
    sealed interface Payload extends Event {}

    /** A text message. */
    record Text(String text) implements Payload {}

    /** A binary message. */
    record Binary(ByteString bytes) implements Payload {}

    /**
     * The end.
     *
     * @param failure for the user, if the socket did not close cleanly
     */
    record Closed(int code, String reason, Optional<String> failure) implements Event {
        /** The code when the closing frame had none (RFC 6455). */
        public static final int NO_STATUS = 1005;

        /** The code when the connection ended with no closing frame. */
        public static final int ABNORMAL = 1006;
    }
}
