package dev.plinth.renderer;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.FramesInFlight;
import dev.plinth.renderer.gpu.GpuBuffer;
import dev.plinth.renderer.gpu.GpuException;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.Use;
import dev.plinth.renderer.scene.Canvas;
import dev.plinth.renderer.scene.Painter;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A device, and the frames and captures that are drawn with it. */
final class VulkanDisplay implements Display {
    private static final int FRAMES_BETWEEN_SWEEPS = 120;

    private final Lifetime lifetime;
    private final Device device;
    private final Output output;
    private final FramesInFlight frames;
    private final Painter painter;
    private final boolean antialiasFrames;
    private final boolean antialiasCaptures;
    private @Nullable Canvas canvas;
    private long framesDrawn;

    /** A frame that was cut short may have held uploads, so nothing can be drawn after it. */
    private @Nullable String failure;

    VulkanDisplay(Lifetime lifetime, Device device, Output output, Options options) {
        this.lifetime = lifetime;
        this.device = device;
        this.output = output;
        // A software driver pays for each sample in frame rate, which a capture does not have.
        antialiasFrames = options.antialias().orElse(!device.adapter().software());
        antialiasCaptures = options.antialias().orElse(true);
        frames = new FramesInFlight(lifetime, device);
        painter = new Painter(lifetime, device, options.textureBudget());
        lifetime.onClose(() -> Optional.ofNullable(canvas).ifPresent(Canvas::close));
        lifetime.onClose(device::awaitIdle);
    }

    @Override
    public Input poll() {
        return output.poll();
    }

    @Override
    public void setTitle(String title) {
        output.setTitle(title);
    }

    @Override
    public void lockPointer(boolean locked) {
        output.lockPointer(locked);
    }

    @Override
    public boolean closeRequested() {
        return output.closeRequested();
    }

    @Override
    public Size size() {
        return output.size();
    }

    @Override
    public int draw(View view) throws RenderException {
        return inFrame(
                frame -> {
                    if (!output.acquire(frame)) {
                        return 0;
                    }
                    Canvas target = canvas(output.size(), frame);
                    int drawCalls = painter.paint(view, target, frame);
                    if (++framesDrawn % FRAMES_BETWEEN_SWEEPS == 0) {
                        painter.releaseUnused(view, frame);
                    }
                    output.submit(frame, target.picture());
                    return drawCalls;
                });
    }

    @Override
    public Capture capture(View view, Size size) throws RenderException {
        requireWorking();
        int bytes = size.width() * size.height() * 4;
        try (var target = Canvas.create(device, size, antialiasCaptures);
                var pixels =
                        new GpuBuffer(
                                device,
                                bytes,
                                VK_BUFFER_USAGE_TRANSFER_DST_BIT,
                                GpuBuffer.Access.HOST_READS)) {
            return inFrame(
                    frame -> {
                        int drawCalls = painter.paint(view, target, frame);
                        // A headless session draws nothing but captures.
                        painter.releaseUnused(view, frame);
                        frame.transfers().copy(target.picture(), pixels);
                        frame.transfers().bufferBarrier(Use.COPY_TARGET, Use.READ_BY_HOST);
                        frame.submit();
                        frame.await();
                        return new Capture(
                                new Image(size, ByteString.copyFrom(pixels.bytes())), drawCalls);
                    });
        } catch (GpuException e) {
            throw new RenderException(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void close() {
        failure = "The display is closed";
        lifetime.close();
    }

    private <T> T inFrame(Function<GpuFrame, T> work) throws RenderException {
        requireWorking();
        failure = "An earlier frame was left unfinished";
        try {
            T result = work.apply(frames.begin());
            device.instance().requireValid();
            failure = null;
            return result;
        } catch (GpuException e) {
            failure = String.valueOf(e.getMessage());
            throw new RenderException(failure);
        }
    }

    private void requireWorking() throws RenderException {
        if (failure != null) {
            throw new RenderException(failure);
        }
    }

    private Canvas canvas(Size size, GpuFrame frame) {
        if (canvas != null && !canvas.size().equals(size)) {
            frame.retire(canvas);
            canvas = null;
        }
        if (canvas == null) {
            canvas = Canvas.create(device, size, antialiasFrames);
        }
        return canvas;
    }
}
