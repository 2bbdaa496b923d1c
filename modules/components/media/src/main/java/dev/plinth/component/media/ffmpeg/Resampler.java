package dev.plinth.component.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AV_CHANNEL_ORDER_UNSPEC;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_S16;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.swresample.swr_alloc;
import static org.bytedeco.ffmpeg.global.swresample.swr_close;
import static org.bytedeco.ffmpeg.global.swresample.swr_convert_frame;
import static org.bytedeco.ffmpeg.global.swresample.swr_free;

import java.io.IOException;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;

/** Turns decoded sound of any form into samples of one. For one thread. */
final class Resampler implements AutoCloseable {
    /** From a lower rate, a few bytes would make a great many. */
    static final int MIN_RATE = 4000;

    private static final int MAX_RATE = 384_000;

    private final int rate;
    private final int channels;
    private final SwrContext context = swr_alloc();
    private final AVFrame converted = av_frame_alloc();

    Resampler(int rate, int channels) {
        this.rate = rate;
        this.channels = channels;
    }

    byte[] convert(AVFrame frame) throws IOException {
        if (frame.sample_rate() < MIN_RATE || frame.sample_rate() > MAX_RATE) {
            throw new IOException(
                    "its sample rate is not between %d and %d".formatted(MIN_RATE, MAX_RATE));
        }
        if (frame.ch_layout().order() == AV_CHANNEL_ORDER_UNSPEC) {
            av_channel_layout_default(frame.ch_layout(), frame.ch_layout().nb_channels());
        }
        if (attempt(frame) < 0) {
            // The form has changed, as between two songs of a radio.
            swr_close(context);
            Ffmpeg.check(attempt(frame), "its channels cannot be mixed to stereo");
        }
        byte[] samples = new byte[converted.nb_samples() * channels * Short.BYTES];
        if (samples.length > 0) {
            converted.data(0).get(samples);
        }
        return samples;
    }

    private int attempt(AVFrame frame) {
        av_frame_unref(converted);
        av_channel_layout_default(converted.ch_layout(), channels);
        return swr_convert_frame(
                context, converted.format(AV_SAMPLE_FMT_S16).sample_rate(rate), frame);
    }

    @Override
    public void close() {
        av_frame_free(converted);
        swr_free(context);
    }
}
