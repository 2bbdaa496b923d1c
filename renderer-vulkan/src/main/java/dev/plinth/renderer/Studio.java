package dev.plinth.renderer;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Display;
import dev.plinth.renderer.gpu.Adapter;
import dev.plinth.renderer.gpu.DiskCache;
import dev.plinth.renderer.gpu.FramesInFlight;
import dev.plinth.renderer.gpu.GpuBuffer;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.ImageLevel;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.Resource;
import dev.plinth.renderer.gpu.Use;

/** One device, and all that is on it. After any failure it can only be closed. */
final class Studio implements Resource {
    private static final int FRAMES_BETWEEN_SWEEPS = 120;

    /** Copying this much takes the host about a millisecond. */
    private static final long UPLOAD_BYTES_PER_FRAME = 8 << 20;

    private final Lifetime lifetime;
    private final Output.Link link;
    private final FramesInFlight frames;
    private final Painter painter;
    private long framesDrawn;

    Studio(Lifetime lifetime, Output.Link link, DiskCache cache, long textureBudget) {
        this.lifetime = lifetime;
        this.link = link;
        painter = new Painter(lifetime, link.device(), cache, textureBudget);
        // After the painter, so that what the frames have retired is closed before its owners.
        frames = new FramesInFlight(lifetime, link.device());
        lifetime.onClose(link.device()::awaitIdle);
    }

    Adapter adapter() {
        return link.device().adapter();
    }

    long textureBytes() {
        return painter.textureBytes();
    }

    /** Returns the number of draw calls. */
    int draw(Painter.Order order) {
        GpuFrame frame = frames.begin(UPLOAD_BYTES_PER_FRAME);
        ImageLevel picture = painter.paint(order, frame);
        if (++framesDrawn % FRAMES_BETWEEN_SWEEPS == 0) {
            painter.releaseUnused(frame);
        }
        link.submit().accept(frame, picture);
        link.device().instance().requireValid();
        return painter.drawCalls();
    }

    Display.Capture capture(Painter.Order order) {
        Size size = order.size();
        GpuFrame frame = frames.begin(Long.MAX_VALUE);
        ImageLevel picture = painter.paint(order, frame);
        // A headless session draws nothing but captures.
        painter.releaseUnused(frame);
        var pixels =
                new GpuBuffer(
                        link.device(),
                        size.width() * size.height() * 4,
                        VK_BUFFER_USAGE_TRANSFER_DST_BIT,
                        GpuBuffer.Access.HOST_READS);
        try {
            frame.transfers().copy(picture, pixels);
            frame.transfers().bufferBarrier(Use.COPY_TARGET, Use.READ_BY_HOST);
            frame.submit();
            frame.await();
            link.device().instance().requireValid();
            return new Display.Capture(
                    new Image(size, ByteString.copyFrom(pixels.bytes())), painter.drawCalls());
        } finally {
            link.device().awaitIdle();
            pixels.close();
        }
    }

    @Override
    public void close() {
        lifetime.close();
    }
}
