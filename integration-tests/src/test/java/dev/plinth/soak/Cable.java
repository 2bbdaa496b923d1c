package dev.plinth.soak;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** One client's way to the host, over TCP and UDP, which can be cut. All of it is on loopback. */
final class Cable implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

    private final ServerSocket listener = new ServerSocket(0, 50, LOOPBACK);
    private final DatagramSocket datagrams = new DatagramSocket(0, LOOPBACK);
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final Set<DatagramSocket> uplinks = ConcurrentHashMap.newKeySet();
    private volatile Instant tcpReturns = Instant.MIN;
    private volatile Instant udpReturns = Instant.MIN;

    private interface Job {
        void run() throws IOException;
    }

    Cable(int tcpPort, int udpPort) throws IOException {
        start(() -> accept(tcpPort));
        start(() -> relayUp(new InetSocketAddress(LOOPBACK, udpPort)));
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    String pulse() {
        return "127.0.0.1:" + datagrams.getLocalPort();
    }

    /** Ends every connection, and for this long each new one. */
    void cutTcp(Duration outage) throws IOException {
        tcpReturns = Instant.now().plus(outage);
        for (Socket socket : open) {
            socket.close();
        }
    }

    void cutUdp(Duration outage) {
        udpReturns = Instant.now().plus(outage);
    }

    private void accept(int port) throws IOException {
        while (true) {
            Socket client = listener.accept();
            open.add(client);
            start(() -> connect(client, port));
        }
    }

    private void connect(Socket client, int port) throws IOException {
        try (client;
                var host = new Socket()) {
            if (Instant.now().isAfter(tcpReturns)) {
                host.connect(new InetSocketAddress(LOOPBACK, port));
                start(() -> copy(host, client));
                copy(client, host);
            }
        } finally {
            open.remove(client);
        }
    }

    private static void copy(Socket from, Socket to) throws IOException {
        try (to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        }
    }

    /** A client's old link and its new one overlap in a swap, so each has a port of its own. */
    private void relayUp(SocketAddress server) throws IOException {
        var bySender = new HashMap<SocketAddress, DatagramSocket>();
        while (true) {
            DatagramPacket packet = receive(datagrams);
            SocketAddress sender = packet.getSocketAddress();
            if (!bySender.containsKey(sender)) {
                var uplink = new DatagramSocket(0, LOOPBACK);
                uplinks.add(uplink);
                bySender.put(sender, uplink);
                start(() -> relayDown(uplink, sender));
            }
            packet.setSocketAddress(server);
            bySender.get(sender).send(packet);
        }
    }

    private void relayDown(DatagramSocket uplink, SocketAddress client) throws IOException {
        while (true) {
            DatagramPacket packet = receive(uplink);
            packet.setSocketAddress(client);
            datagrams.send(packet);
        }
    }

    private DatagramPacket receive(DatagramSocket socket) throws IOException {
        while (true) {
            var packet = new DatagramPacket(new byte[2048], 2048);
            socket.receive(packet);
            if (Instant.now().isAfter(udpReturns)) {
                return packet;
            }
        }
    }

    private static void start(Job job) {
        Thread.ofPlatform()
                .daemon()
                .start(
                        () -> {
                            try {
                                job.run();
                            } catch (IOException _) {
                                // Its socket has been closed, which is how each job ends.
                            }
                        });
    }

    @Override
    public void close() throws IOException {
        listener.close();
        datagrams.close();
        uplinks.forEach(DatagramSocket::close);
        cutTcp(Duration.ZERO);
    }
}
