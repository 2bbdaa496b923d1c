package dev.plinth.component.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Decodes one stream, whose packets are stamped in microseconds. For one thread. */
final class Codec implements AutoCloseable {
    /** The decoders that browsers expose to strangers' files, of the hundreds that FFmpeg has. */
    static final String ALLOWED =
            "h264,hevc,vp8,vp9,libaom-av1,libdav1d,theora,mpeg4,"
                    + "aac,mp3float,mp2,vorbis,opus,flac,adpcm_ms,adpcm_ima_wav,"
                    + "pcm_u8,pcm_s16le,pcm_s24le,pcm_s32le,pcm_f32le,pcm_f64le,pcm_alaw,pcm_mulaw";

    private static final long MAX_PIXELS = 4096 * 2304;
    static final Map<String, String> LIMITS =
            Map.of(
                    "max_pixels",
                    Long.toString(MAX_PIXELS),
                    "max_samples",
                    Integer.toString(1 << 20));

    private static final int MAX_THREADS = 4;

    /** A live stream may be joined well before its next key frame. */
    private static final int MAX_FRUITLESS_PACKETS = 2000;

    private final int stream;
    private final AVCodecContext context;
    private final AVFrame frame;
    private int fruitless;

    Codec(AVStream source) throws IOException {
        stream = source.index();
        AVCodecParameters parameters = source.codecpar();
        String name = avcodec_get_name(parameters.codec_id()).getString();
        AVCodec decoder = avcodec_find_decoder(parameters.codec_id());
        if (decoder == null || !List.of(ALLOWED.split(",")).contains(decoder.name().getString())) {
            throw new IOException("its codec, " + name + ", is not one that is played");
        } else if ((long) parameters.width() * parameters.height() > MAX_PIXELS) {
            throw new IOException("its pictures are larger than the limit of 4096x2304");
        }
        context = avcodec_alloc_context3(decoder);
        frame = av_frame_alloc();
        context.pkt_timebase().num(1).den(AV_TIME_BASE);
        context.thread_count(
                parameters.width() == 0
                        ? 1
                        : Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
        LIMITS.forEach((key, value) -> av_opt_set(context, key, value, 0));
        if (avcodec_parameters_to_context(context, parameters) < 0
                || avcodec_open2(context, decoder, (AVDictionary) null) < 0) {
            close();
            throw new IOException("its " + name + " stream is damaged");
        }
    }

    boolean reads(AVPacket packet) {
        return packet.stream_index() == stream;
    }

    /** Null says that there are no more. A damaged packet is passed over. */
    void send(@Nullable AVPacket packet) throws IOException {
        if (++fruitless > MAX_FRUITLESS_PACKETS) {
            throw new IOException(
                    "nothing in " + MAX_FRUITLESS_PACKETS + " packets could be decoded");
        }
        avcodec_send_packet(context, packet);
    }

    /** Valid until the next call. Null if it needs another packet. */
    @Nullable AVFrame receive() {
        if (avcodec_receive_frame(context, frame) < 0) {
            return null;
        }
        fruitless = 0;
        return frame;
    }

    @Override
    public void close() {
        av_frame_free(frame);
        avcodec_free_context(context);
    }
}
