package dev.plinth.component.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_ALL;
import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_DEFAULT;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FLAG_BACKWARD;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_seek_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.global.avutil.av_opt_set;

import dev.plinth.component.media.input.Bytes;
import java.io.IOException;
import java.util.Map;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** Splits a container into packets. For one thread. */
final class Demuxer implements AutoCloseable {
    private static final String UNREADABLE = "it is damaged, or in no format that is played";

    /**
     * Among the formats that are left out are all that name other files, such as concat and hls.
     */
    private static final Map<String, String> RULES =
            Map.of(
                    "format_whitelist", "mov,matroska,mpegts,ogg,mp3,wav,flac,aac",
                    "protocol_whitelist", "none",
                    "codec_whitelist", Codec.ALLOWED,
                    "max_streams", "32",
                    "fpsprobesize", "0");

    private final Ffmpeg ffmpeg;
    private final Intake intake;
    private final AVIOContext input;
    private final AVFormatContext format;

    Demuxer(Ffmpeg ffmpeg, Bytes bytes) throws IOException {
        this.ffmpeg = ffmpeg;
        intake = new Intake(bytes);
        input = ffmpeg.connect(intake, bytes.size() != Bytes.UNKNOWN);
        format = avformat_alloc_context().pb(input);
        try {
            for (var rule : RULES.entrySet()) {
                Ffmpeg.check(
                        av_opt_set(format, rule.getKey(), rule.getValue(), 0),
                        "FFmpeg lacks " + rule.getKey());
            }
            check(avformat_open_input(format, "", null, null));
            probe();
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    /** Probing decodes a little, so it needs a decoder's limits too. */
    private void probe() throws IOException {
        int count = format.nb_streams();
        try (var options = new PointerPointer<AVDictionary>(count + 1)) {
            for (int i = 0; i < count; i++) {
                var limits = new AVDictionary(null);
                Codec.LIMITS.forEach((key, value) -> av_dict_set(limits, key, value, 0));
                options.put(i, limits);
            }
            int status = avformat_find_stream_info(format, options);
            for (int i = 0; i < count; i++) {
                av_dict_free(new AVDictionary(options.get(i)));
            }
            check(status);
        }
        for (int i = 0; i < format.nb_streams(); i++) {
            format.streams(i).discard(AVDISCARD_ALL);
        }
    }

    private void check(int status) throws IOException {
        intake.rethrow();
        Ffmpeg.check(status, UNREADABLE);
    }

    /** Has the best stream of a type read, if there is one. A song's cover is no video. */
    @Nullable AVStream select(int type) {
        int index = av_find_best_stream(format, type, -1, -1, (AVCodec) null, 0);
        return index < 0 || (format.streams(index).disposition() & AV_DISPOSITION_ATTACHED_PIC) != 0
                ? null
                : format.streams(index).discard(AVDISCARD_DEFAULT);
    }

    /** NaN if it does not say. */
    double seconds() {
        return format.duration() > 0 ? (double) format.duration() / AV_TIME_BASE : Double.NaN;
    }

    /** The timestamp that it begins with. */
    double origin() {
        return format.start_time() == AV_NOPTS_VALUE
                ? 0
                : (double) format.start_time() / AV_TIME_BASE;
    }

    /** Whether its timestamps are the encoder's, rather than a count of what has been read. */
    boolean stamped() {
        return format.iformat().name().getString().matches("mpegts|mov,.*");
    }

    boolean seekable() {
        return input.seekable() != 0;
    }

    /** Goes to a key frame before this time. If it cannot, the packets before are read in vain. */
    void seek(double seconds) throws IOException {
        if (seekable()) {
            av_seek_frame(
                    format,
                    -1,
                    Math.round((origin() + seconds) * AV_TIME_BASE),
                    AVSEEK_FLAG_BACKWARD);
            intake.rethrow();
        }
    }

    /** The caller frees it. Null at the end, and where the rest is damaged. */
    @Nullable AVPacket read() throws IOException {
        AVPacket packet = av_packet_alloc();
        if (av_read_frame(format, packet) >= 0) {
            return packet;
        }
        av_packet_free(packet);
        intake.rethrow();
        return null;
    }

    /** Notes that a packet was of use. */
    void boreFruit() {
        intake.boreFruit();
    }

    @Override
    public void close() {
        avformat_close_input(format);
        ffmpeg.disconnect(input);
    }
}
