package dev.plinth.component.media;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.common.MediaStateOuterClass.MediaState;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * How far one component has come, for the bundle's next version.
 *
 * @param source the hash of the name of what it plays
 * @param value the hash of its bytes, which tells whether the scene has written it during the swap
 */
record Progress(int source, int value, double seconds, double length, MediaState told) {
    private static final byte VERSION = 1;
    private static final int BYTES = 5 * Integer.BYTES + 2 * Double.BYTES;

    /** One component of one entity. */
    record Key(int component, int entity) {}

    static ByteString encode(Map<Key, Progress> all) {
        ByteBuffer bytes = ByteBuffer.allocate(1 + all.size() * BYTES).put(VERSION);
        all.forEach(
                (key, each) ->
                        bytes.putInt(key.component())
                                .putInt(key.entity())
                                .putInt(each.source)
                                .putInt(each.value)
                                .putDouble(each.seconds)
                                .putDouble(each.length)
                                .putInt(each.told.getNumber()));
        return ByteString.copyFrom(bytes.flip());
    }

    /** Nothing, from another version's bytes. */
    static Map<Key, Progress> decode(ByteString encoded) {
        var all = new HashMap<Key, Progress>();
        ByteBuffer bytes = encoded.asReadOnlyByteBuffer();
        if (bytes.hasRemaining() && bytes.get() == VERSION) {
            while (bytes.remaining() >= BYTES) {
                all.put(
                        new Key(bytes.getInt(), bytes.getInt()),
                        new Progress(
                                bytes.getInt(),
                                bytes.getInt(),
                                bytes.getDouble(),
                                bytes.getDouble(),
                                Objects.requireNonNullElse(
                                        MediaState.forNumber(bytes.getInt()), MediaState.MS_NONE)));
            }
        }
        return all;
    }
}
