package dev.plinth.component.media.ffmpeg;

import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_JPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_BT709;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGBA;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BILINEAR;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getCoefficients;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;
import static org.bytedeco.ffmpeg.global.swscale.sws_setColorspaceDetails;

import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import java.io.IOException;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** Turns decoded pictures of any form into images. For one thread. */
final class Painter implements AutoCloseable {
    private static final int MAX_SIDE = 1920;
    private static final int HD_HEIGHT = 720;

    /** 1 in the scaler's fixed point. */
    private static final int UNCHANGED = 1 << 16;

    private record Form(int width, int height, int format, int colourSpace, int range) {}

    private final AVFrame painted = av_frame_alloc();
    private @Nullable SwsContext scaler;
    private @Nullable Form form;

    Image paint(AVFrame frame) throws IOException {
        var next =
                new Form(
                        frame.width(),
                        frame.height(),
                        frame.format(),
                        frame.colorspace(),
                        frame.color_range());
        if (!next.equals(form)) {
            prepare(next);
        }
        sws_scale(
                scaler,
                frame.data(),
                frame.linesize(),
                0,
                frame.height(),
                painted.data(),
                painted.linesize());
        var size = new Size(painted.width(), painted.height());
        int rowBytes = 4 * size.width();
        long stride = painted.linesize(0);
        byte[] rgba = new byte[rowBytes * size.height()];
        BytePointer rows = painted.data(0);
        for (int y = 0; y < size.height(); y++) {
            rows.position(y * stride).get(rgba, y * rowBytes, rowBytes);
        }
        return new Image(size, UnsafeByteOperations.unsafeWrap(rgba));
    }

    private void prepare(Form next) throws IOException {
        double scale = Math.min(1, (double) MAX_SIDE / Math.max(next.width(), next.height()));
        int width = (int) Math.max(1, Math.round(next.width() * scale));
        int height = (int) Math.max(1, Math.round(next.height() * scale));
        sws_freeContext(scaler);
        scaler =
                sws_getContext(
                        next.width(),
                        next.height(),
                        next.format(),
                        width,
                        height,
                        AV_PIX_FMT_RGBA,
                        SWS_BILINEAR,
                        null,
                        null,
                        (DoublePointer) null);
        av_frame_unref(painted);
        painted.width(width).height(height).format(AV_PIX_FMT_RGBA);
        if (scaler == null || av_frame_get_buffer(painted, 0) < 0) {
            throw new IOException("its pictures cannot be converted");
        }
        // Players take an unmarked HD picture for BT.709, and a smaller one for BT.601.
        IntPointer matrix =
                sws_getCoefficients(
                        next.colourSpace() == AVCOL_SPC_UNSPECIFIED && next.height() >= HD_HEIGHT
                                ? AVCOL_SPC_BT709
                                : next.colourSpace());
        sws_setColorspaceDetails(
                scaler,
                matrix,
                next.range() == AVCOL_RANGE_JPEG ? 1 : 0,
                matrix,
                1,
                0,
                UNCHANGED,
                UNCHANGED);
        form = next;
    }

    @Override
    public void close() {
        sws_freeContext(scaler);
        av_frame_free(painted);
    }
}
