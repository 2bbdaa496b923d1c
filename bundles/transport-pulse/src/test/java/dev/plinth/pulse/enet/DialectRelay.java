package dev.plinth.pulse.enet;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;

/**
 * Stands between one client and a server, and translates between stock ENet and Pulse's dialect: it
 * swaps the header's top two bits, and writes an MTU of 1280 into a CONNECT.
 */
final class DialectRelay implements AutoCloseable {
    static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

    private final DatagramSocket socket = new DatagramSocket(0, LOOPBACK);
    private final InetSocketAddress server;

    DialectRelay(int serverPort) throws IOException {
        server = new InetSocketAddress(LOOPBACK, serverPort);
        Thread.ofPlatform().daemon().start(this::relay);
    }

    int port() {
        return socket.getLocalPort();
    }

    private void relay() {
        SocketAddress client = null;
        byte[] bytes = new byte[4096];
        try {
            while (true) {
                var packet = new DatagramPacket(bytes, bytes.length);
                socket.receive(packet);
                boolean fromServer = packet.getSocketAddress().equals(server);
                client = fromServer ? client : packet.getSocketAddress();
                boolean unassigned = (bytes[0] & 0x0f) == 0x0f && bytes[1] == -1;
                if (unassigned) {
                    ByteBuffer.wrap(bytes).putInt(12, 1280);
                }
                bytes[0] =
                        (byte)
                                ((bytes[0] & 0x3f)
                                        | ((bytes[0] & 0x80) >> 1)
                                        | ((bytes[0] & 0x40) << 1));
                // As Pulse does.
                if (packet.getLength() <= 1280) {
                    packet.setSocketAddress(fromServer ? client : server);
                    socket.send(packet);
                }
            }
        } catch (IOException _) {
            // It was closed.
        }
    }

    @Override
    public void close() {
        socket.close();
    }
}
