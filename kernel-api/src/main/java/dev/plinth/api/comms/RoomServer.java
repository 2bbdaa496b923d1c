package dev.plinth.api.comms;

import java.io.IOException;
import java.net.InetSocketAddress;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: a transport's server, which {@code plinth room} runs beside the others. Each
 * method names its threads.
 */
@ConsumerType
public interface RoomServer {
    /** The setting that names the only wallet which may log in as {@link Comms#SERVER}. */
    String SERVER_WALLET = "room.server-wallet";

    /**
     * Starts listening. Every server is given the same address, so each uses a protocol of its own:
     * ws-room has TCP, and Pulse has UDP. Called on the main thread, and may block.
     *
     * @param address port 0 asks for any free one
     * @throws IOException with a message for the user
     */
    Running start(InetSocketAddress address) throws IOException;

    /** {@code HOST:PORT}, by which a client on this machine reaches an address. Any thread. */
    static String authority(InetSocketAddress address) {
        String host =
                address.getAddress().isAnyLocalAddress()
                        ? "127.0.0.1"
                        : address.getAddress().getHostAddress();
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
    }

    /** A server that is listening. Main thread only. */
    @ConsumerType
    interface Running extends AutoCloseable {
        /** The port that it listens on. */
        int port();

        /** The option with which a client joins, such as {@code --pulse 127.0.0.1:7777}. */
        String option();

        /** Drops every client, and frees the port. */
        @Override
        void close();
    }
}
