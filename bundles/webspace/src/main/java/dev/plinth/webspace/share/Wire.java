package dev.plinth.webspace.share;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.google.protobuf.ByteString;
import dev.plinth.api.comms.Comms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * Carries messages of any length in payloads that comms takes, at a pace that it takes. A message
 * is JSON, a zero byte and perhaps a file. Files and catching up go in a lane of their own, so that
 * they never hold an edit back. Frame thread only.
 */
final class Wire {
    /** A payload's first byte. The second holds the flags below. */
    private static final byte VERSION = 1;

    private static final int FIRST = 1;
    private static final int LAST = 2;
    private static final int BULK = 4;
    private static final int PART = Comms.MAX_PAYLOAD - 2;

    /** Two thirds of what comms sends in a second, which counts 2 KiB more for each payload. */
    private static final double BYTES_PER_SECOND = 512 << 10;

    private static final int PAYLOAD_COST = 2048;
    private static final int MAX_MESSAGE = Uploads.MAX_BYTES + (16 << 20);
    private static final long MAX_WAITING = 128 << 20;

    /** Loaded with the first message, so a world without a room does not pay for it. */
    private static final class Json {
        static final ObjectMapper MAPPER =
                new ObjectMapper()
                        // The shared one would keep these classes after a swap.
                        .setTypeFactory(TypeFactory.createDefaultInstance())
                        .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
                        .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                        .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    record Received(Message message, ByteString file) {}

    private record Part(ByteString payload, List<String> recipients) {}

    private record Lane(String sender, boolean bulk) {}

    private final Deque<Part> prompt = new ArrayDeque<>();
    private final Deque<Part> bulk = new ArrayDeque<>();
    private final Map<Lane, ByteString> arriving = new HashMap<>();
    private double allowance = BYTES_PER_SECOND;
    private double pacedAt;

    /** No recipients means everyone. */
    void send(Message message, List<String> recipients) {
        cut(message, ByteString.EMPTY, 0, recipients, prompt);
    }

    void sendBulk(Message message, ByteString file, String recipient) {
        if ((long) bulk.size() * PART < MAX_WAITING) {
            cut(message, file, BULK, List.of(recipient), bulk);
        }
    }

    /** Whether a long message is still on its way to a player. */
    boolean busyWith(String recipient) {
        return bulk.stream().anyMatch(part -> part.recipients.contains(recipient));
    }

    /** Whether one is on its way from them. */
    boolean hearing(String sender) {
        return arriving.containsKey(new Lane(sender, true));
    }

    void flush(double seconds, BiConsumer<ByteString, List<String>> out) {
        allowance = Math.min(BYTES_PER_SECOND, allowance + (seconds - pacedAt) * BYTES_PER_SECOND);
        pacedAt = seconds;
        while (allowance > 0 && !(prompt.isEmpty() && bulk.isEmpty())) {
            Part part = (prompt.isEmpty() ? bulk : prompt).removeFirst();
            allowance -= part.payload.size() + PAYLOAD_COST;
            out.accept(part.payload, part.recipients);
        }
    }

    /**
     * Returns the message that a payload completes. What cannot be read is dropped.
     *
     * @param known whether the sender has answered a challenge, and so may send long messages
     */
    Optional<Received> receive(String sender, ByteString payload, boolean known) {
        if (payload.size() < 2 || payload.byteAt(0) != VERSION) {
            return Optional.empty();
        }
        int flags = payload.byteAt(1);
        var lane = new Lane(sender, (flags & BULK) != 0);
        ByteString before = arriving.remove(lane);
        if ((flags & FIRST) != 0) {
            before = ByteString.EMPTY;
        }
        if (before == null) {
            return Optional.empty();
        }
        ByteString whole = before.concat(payload.substring(2));
        if ((flags & LAST) != 0) {
            return decode(whole);
        }
        long waiting = arriving.values().stream().mapToLong(ByteString::size).sum();
        if (known && whole.size() < MAX_MESSAGE && waiting + whole.size() < MAX_WAITING) {
            arriving.put(lane, whole);
        }
        return Optional.empty();
    }

    void forget(String player) {
        arriving.keySet().removeIf(lane -> lane.sender.equals(player));
        bulk.removeIf(part -> part.recipients.contains(player));
    }

    private static void cut(
            Message message,
            ByteString file,
            int lane,
            List<String> recipients,
            Deque<Part> parts) {
        ByteString whole;
        try {
            whole =
                    ByteString.copyFrom(Json.MAPPER.writeValueAsBytes(message))
                            .concat(ByteString.copyFrom(new byte[1]))
                            .concat(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (int at = 0; at < whole.size(); at += PART) {
            int end = Math.min(at + PART, whole.size());
            int flags = lane | (at == 0 ? FIRST : 0) | (end == whole.size() ? LAST : 0);
            ByteString head = ByteString.copyFrom(new byte[] {VERSION, (byte) flags});
            parts.add(new Part(head.concat(whole.substring(at, end)), recipients));
        }
    }

    private static Optional<Received> decode(ByteString whole) {
        int length = 0;
        for (var bytes = whole.iterator(); bytes.hasNext() && bytes.nextByte() != 0; ) {
            length++;
        }
        ByteString file = whole.substring(Math.min(length + 1, whole.size()));
        try {
            return Optional.ofNullable(
                            Json.MAPPER.readValue(
                                    whole.substring(0, length).newInput(), Message.class))
                    .map(message -> new Received(message, file));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
