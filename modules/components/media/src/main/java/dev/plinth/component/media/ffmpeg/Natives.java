package dev.plinth.component.media.ffmpeg;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avformat.Read_packet_Pointer_BytePointer_int;
import org.bytedeco.ffmpeg.avformat.Seek_Pointer_long_int;
import org.bytedeco.ffmpeg.avutil.AVChannelLayout;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.ffmpeg.global.avcodec;
import org.bytedeco.ffmpeg.global.avformat;
import org.bytedeco.ffmpeg.global.avutil;
import org.bytedeco.ffmpeg.global.swresample;
import org.bytedeco.ffmpeg.global.swscale;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;

/**
 * Loads FFmpeg. Each of JavaCPP's classes goes to the cache when it is first used, and is broken
 * for good if that is interrupted or the folder has gone. So all that this package uses are
 * initialised here, at once, on a thread that nobody interrupts.
 */
final class Natives {
    private static final List<Class<?>> USED =
            List.of(
                    avutil.class,
                    swresample.class,
                    swscale.class,
                    avcodec.class,
                    avformat.class,
                    AVChannelLayout.class,
                    AVCodec.class,
                    AVCodecContext.class,
                    AVCodecParameters.class,
                    AVDictionary.class,
                    AVFormatContext.class,
                    AVFrame.class,
                    AVIOContext.class,
                    AVInputFormat.class,
                    AVPacket.class,
                    AVRational.class,
                    AVStream.class,
                    Read_packet_Pointer_BytePointer_int.class,
                    Seek_Pointer_long_int.class,
                    SwrContext.class,
                    SwsContext.class,
                    BytePointer.class,
                    IntPointer.class,
                    PointerPointer.class);

    private Natives() {}

    /** Takes the folder that the libraries are unpacked in. */
    static void load(Path folder) throws IOException {
        System.getProperties().putIfAbsent("org.bytedeco.javacpp.cachedir", folder.toString());
        // It would otherwise refuse to allocate once the whole process is large.
        System.getProperties().putIfAbsent("org.bytedeco.javacpp.maxPhysicalBytes", "0");
        try {
            CompletableFuture.runAsync(Natives::initialise, Thread.ofPlatform().daemon()::start)
                    .join();
        } catch (CompletionException e) {
            throw new IOException("FFmpeg did not load: " + e.getCause(), e);
        }
    }

    private static void initialise() {
        try {
            for (Class<?> each : USED) {
                MethodHandles.publicLookup().ensureInitialized(each);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        avutil.av_log_set_level(avutil.AV_LOG_QUIET);
    }
}
