package dev.plinth.component.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FORCE;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_SIZE;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EXIT;

import com.google.protobuf.ByteString;
import dev.plinth.component.media.input.Bytes;
import java.io.IOException;
import java.io.InterruptedIOException;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** Answers FFmpeg's reads. An exception cannot cross its frames, so one waits here. */
final class Intake {
    private static final long MAX_FRUITLESS_BYTES = 128 << 20;
    private static final int SEEK_SET = 0;

    private final Bytes bytes;
    private long position;
    private long fruitless;
    private @Nullable IOException failure;

    Intake(Bytes bytes) {
        this.bytes = bytes;
    }

    int read(BytePointer buffer, int size) {
        try {
            rethrow();
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("cancelled");
            } else if (fruitless > MAX_FRUITLESS_BYTES) {
                throw new IOException("128 MiB of it hold nothing that can be played");
            }
            ByteString read = bytes.read(position, size);
            read.copyTo(buffer.capacity(size).asByteBuffer());
            position += read.size();
            fruitless += read.size();
            return read.isEmpty() ? AVERROR_EOF : read.size();
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            failure = e instanceof IOException worded ? worded : new IOException(e);
            return AVERROR_EXIT;
        }
    }

    long seek(long offset, int whence) {
        int kind = whence & ~AVSEEK_FORCE;
        if (kind == AVSEEK_SIZE) {
            return bytes.size();
        } else if (kind != SEEK_SET || offset < 0) {
            return -1;
        }
        position = offset;
        return position;
    }

    /** Notes that the bytes so far have given a packet. */
    void boreFruit() {
        fruitless = 0;
    }

    void rethrow() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }
}
