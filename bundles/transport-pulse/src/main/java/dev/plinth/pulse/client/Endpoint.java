package dev.plinth.pulse.client;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;

/** Finds a Pulse server. */
final class Endpoint {
    private Endpoint() {}

    /**
     * May block for a look-up. Offline there is none, since it would itself leave the machine.
     *
     * @param address {@code HOST:PORT}, as the comms bundle has checked it
     */
    static InetSocketAddress resolve(String address, boolean offline) throws IOException {
        int colon = address.lastIndexOf(':');
        String host = address.substring(0, colon);
        InetAddress found = lookUp(host, offline);
        if (offline && !found.isLoopbackAddress()) {
            throw refusal(host);
        }
        return new InetSocketAddress(found, Integer.parseInt(address.substring(colon + 1)));
    }

    private static InetAddress lookUp(String host, boolean offline) throws IOException {
        if (host.equalsIgnoreCase("localhost")) {
            return InetAddress.getLoopbackAddress();
        }
        try {
            return offline ? InetAddress.ofLiteral(host) : InetAddress.getByName(host);
        } catch (IllegalArgumentException _) {
            throw refusal(host);
        } catch (UnknownHostException e) {
            throw new IOException("the host " + host + " was not found", e);
        }
    }

    private static IOException refusal(String host) {
        return new IOException(host + " is refused: the engine is offline");
    }
}
