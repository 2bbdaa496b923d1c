package dev.plinth.comms;

import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.scene.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** What one scene has sent and its room has not taken yet. Thread-safe. */
final class Outbox {
    private static final int MAX_MESSAGES = 4096;
    private static final int MAX_BYTES = 4 << 20;
    private static final int MAX_RECIPIENTS = 256;
    private static final int MAX_ADDRESS = 64;

    /** Long enough for a room to be joined; what is older has lost its sense. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(15);

    private final Scene scene;
    private final Deque<Letter> waiting = new ArrayDeque<>();
    private long bytes;
    private boolean warned;

    private record Letter(Packet packet, Channel channel, List<String> recipients, long nanos) {}

    Outbox(Scene scene) {
        this.scene = scene;
    }

    synchronized void add(Channel channel, ByteString payload, List<String> recipients) {
        if (recipients.size() > MAX_RECIPIENTS
                || recipients.stream().anyMatch(name -> name.length() > MAX_ADDRESS)) {
            warnOnce(
                    "a message was not sent; its recipients must be at most "
                            + MAX_RECIPIENTS
                            + " addresses");
        } else if (waiting.size() == MAX_MESSAGES || bytes + payload.size() > MAX_BYTES) {
            warnOnce(
                    "it sends messages faster than its room takes them; those past %d messages or %d bytes are dropped"
                            .formatted(MAX_MESSAGES, MAX_BYTES));
        } else {
            Packet.Builder packet = Packets.builder();
            packet.getSceneBuilder()
                    .setSceneId(scene.definition().id())
                    .setData(
                            ByteString.copyFrom(new byte[] {(byte) channel.tag()}).concat(payload));
            List<String> names =
                    recipients.stream()
                            .map(name -> name.toLowerCase(Locale.ROOT))
                            .distinct()
                            .toList();
            waiting.addLast(new Letter(packet.build(), channel, names, System.nanoTime()));
            bytes += waiting.getLast().packet().getScene().getData().size();
        }
    }

    /** Sends for as long as the pace allows. */
    synchronized void flush(Room room, boolean asServer, Predicate<Packet> pace) {
        while (!waiting.isEmpty()) {
            Letter letter = waiting.getFirst();
            if (System.nanoTime() - letter.nanos() < PATIENCE_NANOS) {
                if (!room.canSend() || !pace.test(letter.packet())) {
                    return;
                }
                boolean toServer =
                        !asServer
                                && letter.channel() == Channel.BINARY
                                && scene.definition().manifest().authoritative();
                room.send(
                        letter.packet(),
                        true,
                        toServer ? List.of(Comms.SERVER) : letter.recipients());
            }
            bytes -= waiting.removeFirst().packet().getScene().getData().size();
        }
    }

    private void warnOnce(String message) {
        if (!warned) {
            warned = true;
            scene.warn(message);
        }
    }
}
