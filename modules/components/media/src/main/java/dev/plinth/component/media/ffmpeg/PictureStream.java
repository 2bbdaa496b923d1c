package dev.plinth.component.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_move_ref;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;

import java.io.IOException;
import java.util.ArrayDeque;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.global.avcodec;

/**
 * Decodes a stream's packets into images. Sound is needed further ahead than images would fit in
 * memory, so the packets that come with it wait here.
 */
final class PictureStream implements AutoCloseable {
    /** What a packet costs beside its bytes. */
    private static final int PACKET_BYTES = 1024;

    /** Between two pictures, whatever their timestamps, so that time always moves on. */
    private static final double MIN_SECONDS = 0.001;

    private static final double USUAL_SECONDS = 1 / 30.0;

    private final Codec codec;
    private final Painter painter;
    private final Sink sink;
    private final ArrayDeque<AVPacket> packets = new ArrayDeque<>();

    /**
     * The latest picture that has been passed. It is painted only if it turns out to be the last.
     */
    private final AVFrame passed;

    private long waitingBytes;
    private double reached = Double.NEGATIVE_INFINITY;
    private boolean flushed;
    private boolean drained;

    PictureStream(AVStream stream, Sink sink) throws IOException {
        this.sink = sink;
        codec = new Codec(stream);
        painter = new Painter();
        passed = av_frame_alloc();
    }

    boolean reads(AVPacket packet) {
        return codec.reads(packet);
    }

    /** Takes the packet over. */
    void add(AVPacket packet) {
        packets.add(packet);
        waitingBytes += packet.size() + PACKET_BYTES;
    }

    long waitingBytes() {
        return waitingBytes;
    }

    /** The time of the last picture that was decoded. */
    double reached() {
        return reached;
    }

    boolean drained() {
        return drained;
    }

    /** Takes a step, unless it needs a packet that has yet to be read. */
    boolean step(boolean allRead) throws IOException {
        AVFrame frame = codec.receive();
        if (frame != null) {
            take(frame);
        } else if (!packets.isEmpty()) {
            AVPacket packet = packets.remove();
            waitingBytes -= packet.size() + PACKET_BYTES;
            try {
                codec.send(packet);
            } finally {
                av_packet_free(packet);
            }
        } else if (!allRead) {
            return false;
        } else if (!flushed) {
            codec.send(null);
            flushed = true;
        } else {
            paintPassed();
            drained = true;
        }
        return true;
    }

    private void take(AVFrame frame) throws IOException {
        long stamp = frame.best_effort_timestamp();
        double seconds =
                stamp == AV_NOPTS_VALUE
                        ? Math.max(0, reached + USUAL_SECONDS)
                        : Math.max((double) stamp / AV_TIME_BASE, reached + MIN_SECONDS);
        if (seconds <= sink.passed()) {
            av_frame_unref(passed);
            av_frame_move_ref(passed, frame);
        } else {
            paintPassed();
            sink.picture(seconds, painter.paint(frame));
        }
        reached = seconds;
    }

    void paintPassed() throws IOException {
        if (passed.width() > 0) {
            sink.picture(reached, painter.paint(passed));
            av_frame_unref(passed);
        }
    }

    @Override
    public void close() {
        packets.forEach(avcodec::av_packet_free);
        av_frame_free(passed);
        painter.close();
        codec.close();
    }
}
