package dev.plinth.component.media.ffmpeg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Sound;
import dev.plinth.component.media.input.Bytes;
import java.io.IOException;
import java.util.regex.Pattern;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Decodes the whole of a sound file. */
public final class Clips {
    private static final int MAX_BYTES = 128 << 20;
    private static final int MAX_RATE = 48_000;

    /** How MP3 with and without tags, AAC, Ogg, FLAC, WAV and MP4 begin. Some MP3s have padding. */
    private static final Pattern START =
            Pattern.compile(
                    "ID3|\\x00*\\xff[\\xe2\\xe3\\xf0-\\xfd]|OggS|fLaC|RIFF....WAVE|....ftyp",
                    Pattern.DOTALL);

    private Clips() {}

    /** Loads no native library. */
    public static boolean isSound(ByteString content) {
        ByteString head = content.substring(0, Math.min(content.size(), 4096));
        return START.matcher(head.toString(ISO_8859_1)).lookingAt();
    }

    public static Sound decode(Ffmpeg ffmpeg, ByteString content) throws IOException {
        try (var demuxer = new Demuxer(ffmpeg, Bytes.of(content))) {
            AVStream stream = demuxer.select(AVMEDIA_TYPE_AUDIO);
            if (stream == null) {
                throw new IOException("it has no sound");
            }
            int rate = Math.clamp(stream.codecpar().sample_rate(), Resampler.MIN_RATE, MAX_RATE);
            int channels = Math.clamp(stream.codecpar().ch_layout().nb_channels(), 1, 2);
            ByteString.Output samples = ByteString.newOutput();
            try (var codec = new Codec(stream);
                    var resampler = new Resampler(rate, channels)) {
                for (boolean more = true; more; ) {
                    more = feed(demuxer, codec);
                    for (AVFrame frame = codec.receive(); frame != null; frame = codec.receive()) {
                        samples.write(resampler.convert(frame));
                        if (samples.size() > MAX_BYTES) {
                            throw new IOException(
                                    "it decodes to more than the limit of 128 MiB; an AudioStream can play it");
                        }
                    }
                }
            }
            if (samples.size() == 0) {
                throw new IOException("it has no samples");
            }
            return new Sound(rate, channels, samples.toByteString());
        }
    }

    /** Returns whether there was a packet left. */
    private static boolean feed(Demuxer demuxer, Codec codec) throws IOException {
        AVPacket packet = demuxer.read();
        if (packet == null) {
            codec.send(null);
            return false;
        }
        try {
            if (codec.reads(packet)) {
                demuxer.boreFruit();
                codec.send(packet);
            }
        } finally {
            av_packet_free(packet);
        }
        return true;
    }
}
