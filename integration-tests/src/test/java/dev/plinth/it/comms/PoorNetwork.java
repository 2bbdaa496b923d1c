package dev.plinth.it.comms;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A UDP relay for one client, which loses a tenth, and delays the rest by 100 to 200 ms. */
final class PoorNetwork implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

    private final DatagramSocket socket = new DatagramSocket(0, LOOPBACK);
    private final ScheduledExecutorService later = Executors.newSingleThreadScheduledExecutor();

    PoorNetwork(int serverPort, long seed) throws IOException {
        Thread.ofPlatform()
                .daemon()
                .start(() -> relay(new InetSocketAddress(LOOPBACK, serverPort), new Random(seed)));
    }

    String address() {
        return "127.0.0.1:" + socket.getLocalPort();
    }

    private void relay(SocketAddress server, Random random) {
        SocketAddress client = null;
        try {
            while (true) {
                var packet = new DatagramPacket(new byte[2048], 2048);
                socket.receive(packet);
                boolean fromServer = packet.getSocketAddress().equals(server);
                client = fromServer ? client : packet.getSocketAddress();
                packet.setSocketAddress(fromServer ? client : server);
                if (random.nextInt(10) > 0) {
                    var _ =
                            later.schedule(
                                    () -> {
                                        socket.send(packet);
                                        return null;
                                    },
                                    random.nextInt(100, 201),
                                    TimeUnit.MILLISECONDS);
                }
            }
        } catch (IOException _) {
            later.shutdownNow();
        }
    }

    @Override
    public void close() {
        socket.close();
    }
}
