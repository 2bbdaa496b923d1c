package dev.plinth.network;

import dev.plinth.api.engine.Settings;
import java.time.Duration;

/**
 * What a client is held to.
 *
 * @param bodyBytes for a request's body, and for a decoded response's
 * @param messageBytes for one WebSocket message, either way
 */
record Limits(Duration timeout, int bodyBytes, int messageBytes, int requests, int sockets) {
    static final int MIB = 1 << 20;
    static final int REDIRECTS = 20;
    static final int HEADER_BYTES = 64 * 1024;
    static final int WAITING_REQUESTS = 256;

    static Limits of(Settings settings) {
        return new Limits(
                Duration.ofMillis(
                        (long) Math.ceil(settings.positive("network.timeout-seconds", 30) * 1000)),
                bytes(settings.positive("network.body-mib", 16)),
                bytes(settings.positive("network.message-mib", 4)),
                (int) Math.ceil(settings.positive("network.requests", 32)),
                (int) Math.ceil(settings.positive("network.sockets", 32)));
    }

    /** For the bodies of all of a scene's unfinished requests together. */
    long heldBytes() {
        return Math.max(64L * MIB, 2L * bodyBytes);
    }

    /** For the messages that wait to leave one socket. */
    long unsentBytes() {
        return Math.max(8L * MIB, 2L * messageBytes);
    }

    static String size(long bytes) {
        return bytes % MIB == 0 ? bytes / MIB + " MiB" : bytes + " bytes";
    }

    private static int bytes(double mebibytes) {
        return (int) Math.ceil(Math.min(mebibytes, 1024) * MIB);
    }
}
