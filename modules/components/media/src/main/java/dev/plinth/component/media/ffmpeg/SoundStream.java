package dev.plinth.component.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Sound;
import java.io.IOException;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Decodes a stream's packets into pieces of one form and about one length. */
final class SoundStream implements AutoCloseable {
    private static final int RATE = 48_000;
    private static final int CHANNELS = 2;
    private static final double BYTES_A_SECOND = RATE * CHANNELS * Short.BYTES;
    private static final double PIECE_SECONDS = 0.04;

    /** Timestamps are rounded, so a smaller gap is none. */
    private static final double GAP_SECONDS = 0.05;

    private final Codec codec;
    private final Resampler resampler;
    private final Sink sink;
    private final ByteString.Output piece = ByteString.newOutput();
    private double pieceStart = Double.NEGATIVE_INFINITY;

    SoundStream(AVStream stream, Sink sink) throws IOException {
        this.sink = sink;
        codec = new Codec(stream);
        resampler = new Resampler(RATE, CHANNELS);
    }

    boolean reads(AVPacket packet) {
        return codec.reads(packet);
    }

    /** The time up to which the sink has been given sound. */
    double reached() {
        return pieceStart;
    }

    /** Null says that there are no more. The time is for a first frame that has no timestamp. */
    void decode(@Nullable AVPacket packet, double seconds) throws IOException {
        codec.send(packet);
        for (AVFrame frame = codec.receive(); frame != null; frame = codec.receive()) {
            double stamp =
                    frame.pts() == AV_NOPTS_VALUE ? seconds : (double) frame.pts() / AV_TIME_BASE;
            if (stamp > pieceStart + piece.size() / BYTES_A_SECOND + GAP_SECONDS) {
                handOver();
                pieceStart = stamp;
            }
            piece.write(resampler.convert(frame));
            if (piece.size() >= PIECE_SECONDS * BYTES_A_SECOND) {
                handOver();
            }
        }
        if (packet == null) {
            handOver();
        }
    }

    private void handOver() throws IOException {
        if (piece.size() > 0) {
            var sound = new Sound(RATE, CHANNELS, piece.toByteString());
            piece.reset();
            sink.sound(pieceStart, sound);
            pieceStart += sound.seconds();
        }
    }

    @Override
    public void close() {
        resampler.close();
        codec.close();
    }
}
