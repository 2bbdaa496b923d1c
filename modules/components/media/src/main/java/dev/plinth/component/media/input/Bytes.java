package dev.plinth.component.media.input;

import com.google.protobuf.ByteString;
import java.io.Closeable;
import java.io.IOException;

/** Bytes that one thread reads by their position. */
public interface Bytes extends Closeable {
    long UNKNOWN = -1;

    /** Up to this many, and none only at the end. */
    ByteString read(long position, int count) throws IOException;

    /** {@link #UNKNOWN} for bytes that are best read in order, and may never end. */
    long size();

    @Override
    default void close() throws IOException {}

    static Bytes of(ByteString content) {
        return new Bytes() {
            @Override
            public ByteString read(long position, int count) {
                return position >= size()
                        ? ByteString.EMPTY
                        : content.substring(
                                (int) position, (int) Math.min(position + count, size()));
            }

            @Override
            public long size() {
                return content.size();
            }
        };
    }
}
