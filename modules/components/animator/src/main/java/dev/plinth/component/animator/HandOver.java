package dev.plinth.component.animator;

import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Each entity's tracks as bytes for the bundle's next version. The store holds the rest. */
final class HandOver {
    private static final byte VERSION = 1;
    private static final int TRACK_BYTES = 2 * Integer.BYTES + Double.BYTES + 1;
    private static final int PLAYING = 1;
    private static final int SPENT = 2;
    private static final int SHOULD_RESET = 4;

    private HandOver() {}

    static ByteString write(Map<Integer, List<Track>> tracks) {
        ByteBuffer bytes =
                ByteBuffer.allocate(
                                1
                                        + TRACK_BYTES
                                                * tracks.values().stream()
                                                        .mapToInt(List::size)
                                                        .sum())
                        .put(VERSION);
        tracks.forEach(
                (entity, list) ->
                        list.forEach(
                                track ->
                                        bytes.putInt(entity)
                                                .putInt(track.clip)
                                                .putDouble(track.seconds)
                                                .put(
                                                        (byte)
                                                                ((track.playing ? PLAYING : 0)
                                                                        | (track.spent ? SPENT : 0)
                                                                        | (track.shouldReset
                                                                                ? SHOULD_RESET
                                                                                : 0)))));
        return ByteString.copyFrom(bytes.flip());
    }

    /** Bytes of another version give nothing, so its clips start afresh. */
    static Map<Integer, List<Track>> read(ByteString handedOver) {
        var tracks = new HashMap<Integer, List<Track>>();
        ByteBuffer bytes = handedOver.asReadOnlyByteBuffer();
        if (bytes.hasRemaining() && bytes.get() == VERSION) {
            while (bytes.hasRemaining()) {
                int entity = bytes.getInt();
                int clip = bytes.getInt();
                double seconds = bytes.getDouble();
                int flags = bytes.get();
                tracks.computeIfAbsent(entity, _ -> new ArrayList<>())
                        .add(
                                new Track(
                                        clip,
                                        seconds,
                                        (flags & PLAYING) != 0,
                                        (flags & SPENT) != 0,
                                        (flags & SHOULD_RESET) != 0));
            }
        }
        return tracks;
    }
}
