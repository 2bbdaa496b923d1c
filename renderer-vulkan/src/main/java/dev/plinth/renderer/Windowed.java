package dev.plinth.renderer;

import dev.plinth.api.asset.Size;
import dev.plinth.api.comms.Link;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Sky;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.Instance;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.window.Swapchain;
import dev.plinth.renderer.window.Window;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Frames shown in a window. */
final class Windowed implements Output {
    /**
     * A window without the focus is drawn for this long after it has changed or a scene has loaded,
     * so that it shows an edit that was saved in another window.
     */
    private static final long LINGER = Duration.ofSeconds(2).toNanos();

    private static final int LINGER_FRAMES = 10;

    private final Window window;
    private final boolean drawUnfocused;
    private @Nullable Size drawnSize;
    private long edits;
    private long lastReason;
    private int framesSinceReason;

    Windowed(Window window, boolean drawUnfocused) {
        this.window = window;
        this.drawUnfocused = drawUnfocused;
    }

    @Override
    public Input poll() {
        return window.poll();
    }

    @Override
    public void setTitle(String title) {
        window.setTitle(title);
    }

    @Override
    public void lockPointer(boolean locked) {
        window.lockPointer(locked);
    }

    @Override
    public void editText(Optional<Rect> caret) {
        window.editText(caret);
    }

    @Override
    public void copy(String text) {
        window.copy(text);
    }

    @Override
    public float scale() {
        return window.scale();
    }

    @Override
    public boolean closeRequested() {
        return window.closeRequested();
    }

    @Override
    public Size size() {
        return window.size();
    }

    @Override
    public boolean wantsFrame(View view) {
        if (window.minimised()) {
            drawnSize = null;
            return false;
        }
        long now = System.nanoTime();
        boolean changed = !size().equals(drawnSize) || view.loading() || view.edits() != edits;
        if (drawUnfocused || window.focused() || changed) {
            edits = view.edits();
            drawnSize = size();
            lastReason = now;
            framesSinceReason = 0;
        }
        boolean wanted = now - lastReason < LINGER || framesSinceReason < LINGER_FRAMES;
        framesSinceReason += wanted ? 1 : 0;
        return wanted;
    }

    @Override
    public double timeOfDay(Sky sky) {
        return sky.seconds();
    }

    @Override
    public Link connect(Lifetime lifetime, Instance instance, Device.Limits limits) {
        drawnSize = null;
        long surface = window.createSurface(lifetime, instance);
        var device = new Device(lifetime, instance, surface, limits);
        var swapchain = new Swapchain(lifetime, device, surface);
        return new Link(
                device,
                (frame, picture) -> {
                    if (swapchain.acquire(frame, size())) {
                        swapchain.present(frame, picture);
                    } else {
                        frame.submit();
                    }
                });
    }
}
