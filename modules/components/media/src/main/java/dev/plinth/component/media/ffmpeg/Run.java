package dev.plinth.component.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import dev.plinth.component.media.input.Bytes;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.jspecify.annotations.Nullable;

/** One container, decoded a step at a time onto a player's timeline. For one thread. */
public final class Run implements AutoCloseable {
    /** In a stream, timestamps that leap this far have started anew. */
    private static final double LEAP_SECONDS = 10;

    /** How far apart a container may put a picture and its sound. */
    private static final double INTERLEAVE_SECONDS = 2;

    private final Demuxer demuxer;
    private final Map<Integer, Double> secondsPerTick = new HashMap<>();
    private @Nullable PictureStream pictures;
    private @Nullable SoundStream sound;
    private double shift;
    private double lastStamp = Double.NaN;
    private double readTo = Double.NEGATIVE_INFINITY;
    private boolean allRead;

    public Run(Ffmpeg ffmpeg, Bytes bytes, boolean withPictures, boolean withSound, Sink sink)
            throws IOException {
        demuxer = new Demuxer(ffmpeg, bytes);
        try {
            AVStream seen = withPictures ? select(AVMEDIA_TYPE_VIDEO) : null;
            AVStream heard = withSound ? select(AVMEDIA_TYPE_AUDIO) : null;
            if (seen == null && heard == null) {
                throw new IOException(
                        withPictures ? "it has no pictures or sound" : "it has no sound");
            }
            pictures = seen == null ? null : new PictureStream(seen, sink);
            sound = heard == null ? null : new SoundStream(heard, sink);
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    private @Nullable AVStream select(int type) {
        AVStream stream = demuxer.select(type);
        if (stream != null) {
            secondsPerTick.put(stream.index(), av_q2d(stream.time_base()));
        }
        return stream;
    }

    /** NaN if it does not say. */
    public double seconds() {
        return demuxer.seconds();
    }

    /** The timestamp that it begins with. */
    public double origin() {
        return demuxer.origin();
    }

    /** Whether its timestamps can be compared with those of another track. */
    public boolean stamped() {
        return demuxer.stamped();
    }

    /** Sets what is added to each timestamp. Before the first read. */
    public void shift(double seconds) {
        shift = seconds;
    }

    /** Takes a time from its beginning. Before the first read. */
    public void seek(double seconds) throws IOException {
        demuxer.seek(seconds);
    }

    /** Reads a packet. Sound is decoded at once, and a picture by {@link #stepPictures}. */
    public void read() throws IOException {
        AVPacket packet = demuxer.read();
        if (packet == null) {
            allRead = true;
            if (sound != null) {
                sound.decode(null, readTo);
            }
        } else if (pictures != null && pictures.reads(packet)) {
            double seconds = restamp(packet);
            readTo = Math.max(readTo, seconds + (double) packet.duration() / AV_TIME_BASE);
            pictures.add(packet);
        } else {
            try {
                if (sound != null && sound.reads(packet)) {
                    sound.decode(packet, restamp(packet));
                }
            } finally {
                av_packet_free(packet);
            }
        }
    }

    /** Puts a packet on the timeline, in microseconds, and returns its time. */
    private double restamp(AVPacket packet) {
        demuxer.boreFruit();
        double tick = secondsPerTick.getOrDefault(packet.stream_index(), 0.0);
        long ticks = packet.pts() != AV_NOPTS_VALUE ? packet.pts() : packet.dts();
        if (ticks != AV_NOPTS_VALUE) {
            if (!demuxer.seekable() && Math.abs(ticks * tick - lastStamp) > LEAP_SECONDS) {
                shift += lastStamp - ticks * tick;
            }
            lastStamp = ticks * tick;
        }
        packet.pts(microseconds(packet.pts(), tick))
                .dts(microseconds(packet.dts(), tick))
                .duration(Math.round(packet.duration() * tick * AV_TIME_BASE));
        return (Double.isNaN(lastStamp) ? origin() : lastStamp) + shift;
    }

    private long microseconds(long ticks, double tick) {
        return ticks == AV_NOPTS_VALUE ? ticks : Math.round((ticks * tick + shift) * AV_TIME_BASE);
    }

    /** Returns whether there was anything to do without reading more. */
    public boolean stepPictures() throws IOException {
        return pictures != null && !pictures.drained() && pictures.step(allRead);
    }

    /** Gives the sink the picture that is being held back, if there is one. */
    public void paintPassed() throws IOException {
        if (pictures != null) {
            pictures.paintPassed();
        }
    }

    public boolean allRead() {
        return allRead;
    }

    public boolean owesPictures() {
        return pictures != null && !pictures.drained();
    }

    public long waitingBytes() {
        return pictures == null ? 0 : pictures.waitingBytes();
    }

    /** Where the packets that have been read end. */
    public double readTo() {
        return sound == null ? readTo : Math.max(readTo, sound.reached());
    }

    /** The time before which no more sound is to come. */
    public double soundTo() {
        return sound == null ? readTo : Math.max(sound.reached(), readTo - INTERLEAVE_SECONDS);
    }

    /** The time from which pictures wait to be decoded; infinity if none does. */
    public double picturesTo() {
        return pictures == null || pictures.waitingBytes() == 0
                ? Double.POSITIVE_INFINITY
                : pictures.reached();
    }

    @Override
    public void close() {
        if (pictures != null) {
            pictures.close();
        }
        if (sound != null) {
            sound.close();
        }
        demuxer.close();
    }
}
