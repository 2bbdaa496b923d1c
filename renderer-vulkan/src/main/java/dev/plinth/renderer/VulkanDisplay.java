package dev.plinth.renderer;

import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.renderer.gpu.Adapter;
import dev.plinth.renderer.gpu.GpuException;
import dev.plinth.renderer.gpu.Instance;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.scene.Quality;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Frames and captures. A frame that was cut short may have held uploads, so after a lost device or
 * exhausted memory it opens another device, and rebuilds from the next view.
 */
final class VulkanDisplay implements Display {
    private static final Logger LOG = LoggerFactory.getLogger(VulkanDisplay.class);
    private static final Quality CAPTURES = Quality.HIGH;
    private static final int CAPTURE_TRIES = 5;
    private static final long SMALLEST_TEXTURE_BUDGET = 16 << 20;

    /** Faults with fewer frames between them count as one that lasts. */
    private static final int RECOVERED_FRAMES = 10;

    private static final long PAUSE_PER_FAULT = Duration.ofMillis(100).toNanos();
    private static final long LONGEST_PAUSE = Duration.ofSeconds(5).toNanos();

    private final Lifetime lifetime;
    private final Instance instance;
    private final Output output;
    private final Options options;
    private final Governor governor;
    private @Nullable Studio studio;
    private Quality affordable = Quality.ULTRA;
    private long textureBudget;
    private int faults;
    private int framesSinceFault;
    private long resumeAt = System.nanoTime();

    /** Why nothing can be drawn any more. */
    private @Nullable String failure;

    VulkanDisplay(Lifetime lifetime, Instance instance, Output output, Options options) {
        this.lifetime = lifetime;
        this.instance = instance;
        this.output = output;
        this.options = options;
        textureBudget = options.textureBudget();
        lifetime.onClose(this::closeStudio);
        Adapter adapter = studio().adapter();
        governor =
                new Governor(
                        adapter.software()
                                ? Quality.LOW
                                : adapter.discrete() ? Quality.ULTRA : Quality.HIGH,
                        System.nanoTime());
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
    public void editText(Optional<Rect> caret) {
        output.editText(caret);
    }

    @Override
    public void copy(String text) {
        output.copy(text);
    }

    @Override
    public float scale() {
        return output.scale();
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
        requireWorking();
        long start = System.nanoTime();
        if (start - resumeAt < 0 || !output.wantsFrame(view)) {
            return 0;
        }
        Quality quality =
                Collections.min(
                        List.of(options.quality().get().orElse(governor.quality()), affordable));
        try {
            int drawCalls = attempt(open -> open.draw(order(view, size(), quality)));
            governor.drew(start, System.nanoTime(), view.loading());
            faults = ++framesSinceFault >= RECOVERED_FRAMES ? 0 : faults;
            return drawCalls;
        } catch (GpuException e) {
            requireWorking();
            recover(e, quality);
            return 0;
        }
    }

    @Override
    public Capture capture(View view, Size size) throws RenderException {
        requireWorking();
        Quality quality = options.quality().get().orElse(CAPTURES);
        for (int tries = 1; ; tries++) {
            Painter.Order order = order(view, size, quality);
            try {
                return attempt(open -> open.capture(order));
            } catch (GpuException e) {
                requireWorking();
                closeStudio();
                boolean tooLarge = e.kind() == GpuException.Kind.OUT_OF_MEMORY;
                if (tries == CAPTURE_TRIES || (tooLarge && quality == Quality.LOW)) {
                    throw new RenderException(String.valueOf(e.getMessage()));
                }
                quality = tooLarge ? quality.lower() : quality;
                LOG.warn(
                        "{}. The picture is drawn again at {} quality",
                        e.getMessage(),
                        quality.label());
            }
        }
    }

    @Override
    public void close() {
        failure = "The display is closed";
        lifetime.close();
    }

    private Painter.Order order(View view, Size size, Quality quality) {
        return new Painter.Order(
                view,
                size,
                quality,
                options.antialias().orElse(quality.polished()),
                output.timeOfDay(view.sky()));
    }

    /** A device that does not open is never the end: its driver may still be recovering. */
    private <T> T attempt(Function<Studio, T> work) {
        Studio open = studio();
        failure = "An earlier frame was left unfinished";
        try {
            T result = work.apply(open);
            failure = null;
            return result;
        } catch (GpuException e) {
            failure = e.kind() == GpuException.Kind.FATAL ? String.valueOf(e.getMessage()) : null;
            throw e;
        }
    }

    private void recover(GpuException fault, Quality quality) {
        Quality before = affordable;
        if (fault.kind() == GpuException.Kind.OUT_OF_MEMORY) {
            affordable = quality.lower();
            if (quality == Quality.LOW && studio != null) {
                textureBudget =
                        Math.min(
                                textureBudget,
                                Math.max(SMALLEST_TEXTURE_BUDGET, studio.textureBytes() / 2));
            }
        }
        closeStudio();
        if (affordable != before) {
            LOG.warn(
                    "{}. Drawing starts over at {} quality",
                    fault.getMessage(),
                    affordable.label());
        } else if (faults == 0) {
            LOG.warn("{}. Drawing starts over", fault.getMessage());
        }
        resumeAt = System.nanoTime() + Math.min(faults * PAUSE_PER_FAULT, LONGEST_PAUSE);
        faults++;
        framesSinceFault = 0;
    }

    private Studio studio() {
        if (studio == null) {
            studio =
                    Lifetime.build(
                            parts ->
                                    new Studio(
                                            parts,
                                            output.connect(parts, instance, options.limits()),
                                            options.cache(),
                                            textureBudget));
        }
        return studio;
    }

    private void closeStudio() {
        if (studio != null) {
            studio.close();
            studio = null;
        }
    }

    private void requireWorking() throws RenderException {
        if (failure != null) {
            throw new RenderException(failure);
        }
    }
}
