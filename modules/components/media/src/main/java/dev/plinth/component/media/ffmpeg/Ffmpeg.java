package dev.plinth.component.media.ffmpeg;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.Read_packet_Pointer_BytePointer_int;
import org.bytedeco.ffmpeg.avformat.Seek_Pointer_long_int;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.jspecify.annotations.Nullable;

/** The libraries, which load at the first file, and their way back into Java. Thread-safe. */
public final class Ffmpeg {
    private static final int BUFFER_BYTES = 32 << 10;

    private final Supplier<Path> cacheFolder;
    private final Map<Long, Intake> intakes = new HashMap<>();

    /**
     * JavaCPP has few slots for callbacks, so all files share these, for as long as one is open.
     */
    private @Nullable Callbacks callbacks;

    private boolean loaded;

    /** Takes the engine's cache folder. */
    public Ffmpeg(Supplier<Path> cacheFolder) {
        this.cacheFolder = cacheFolder;
    }

    /** Makes a context that reads from the intake until it is disconnected. */
    synchronized AVIOContext connect(Intake intake, boolean seekable) throws IOException {
        if (!loaded) {
            Natives.load(cacheFolder.get().resolve("natives"));
            loaded = true;
        }
        if (callbacks == null) {
            callbacks = new Callbacks();
        }
        AVIOContext context =
                avformat.avio_alloc_context(
                        new BytePointer(avutil.av_malloc(BUFFER_BYTES)),
                        BUFFER_BYTES,
                        0,
                        null,
                        callbacks.read,
                        null,
                        seekable ? callbacks.seek : null);
        context.opaque(context);
        intakes.put(context.address(), intake);
        return context;
    }

    synchronized void disconnect(AVIOContext context) {
        intakes.remove(context.address());
        avutil.av_free(context.buffer());
        avformat.avio_context_free(context);
        if (intakes.isEmpty() && callbacks != null) {
            callbacks.read.close();
            callbacks.seek.close();
            callbacks = null;
        }
    }

    private synchronized Intake intakeOf(Pointer opaque) {
        return requireNonNull(intakes.get(opaque.address()));
    }

    /** Returns a status that is no failure. */
    static int check(int status, String failure) throws IOException {
        if (status < 0) {
            throw new IOException(failure);
        }
        return status;
    }

    private final class Callbacks {
        final Read_packet_Pointer_BytePointer_int read =
                new Read_packet_Pointer_BytePointer_int() {
                    @Override
                    public int call(Pointer opaque, BytePointer buffer, int size) {
                        return intakeOf(opaque).read(buffer, size);
                    }
                };
        final Seek_Pointer_long_int seek =
                new Seek_Pointer_long_int() {
                    @Override
                    public long call(Pointer opaque, long offset, int whence) {
                        return intakeOf(opaque).seek(offset, whence);
                    }
                };
    }
}
