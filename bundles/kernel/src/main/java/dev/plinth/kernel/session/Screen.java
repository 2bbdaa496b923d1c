package dev.plinth.kernel.session;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.render.View;
import dev.plinth.api.space.Input;
import dev.plinth.api.space.Panes;
import dev.plinth.api.space.Viewport;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.extension.Usage;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The session's display, on whichever renderer is installed. Frame thread only. */
final class Screen {
    private static final Logger LOG = LoggerFactory.getLogger(Screen.class);
    private static final String TITLE = "Plinth";
    private static final float LEAST_SCALE = 0.5f;
    private static final float GREATEST_SCALE = 8;

    private final SessionOptions.Output output;
    private final Settings settings;
    private @Nullable Extension<Renderer> renderer;
    private @Nullable Display display;
    private Size size;
    private int drawCalls;
    private String title = TITLE;

    Screen(SessionOptions.Output output, Size size, Settings settings) {
        this.settings = settings;
        this.output = output;
        this.size = size;
    }

    /** Moves to these bundles' renderer. If that fails, there is no display until the next call. */
    void adopt(Extensions extensions) throws RenderException {
        Extension<Renderer> next = extensions.of(Renderer.class).stream().findFirst().orElse(null);
        if (!Objects.equals(next, renderer)) {
            close();
            renderer = next;
            if (output != SessionOptions.Output.HEADLESS && next != null) {
                open();
            }
        }
    }

    /** Returns the display, which a headless session opens only now. */
    Display open() throws RenderException {
        Display open = display;
        if (open == null) {
            if (renderer == null) {
                throw new RenderException("No installed bundle provides a renderer");
            }
            Renderer service = renderer.service();
            open =
                    guarded(
                            () ->
                                    isWindow()
                                            ? service.openWindow(size, title)
                                            : service.openOffscreen(size));
            display = open;
        }
        return open;
    }

    Input poll() throws RenderException {
        Display open = display;
        return open == null || !isWindow() ? Input.NONE : guarded(open::poll);
    }

    void lockPointer(boolean locked) throws RenderException {
        Display open = display;
        if (open != null && isWindow()) {
            guarded(
                    () -> {
                        open.lockPointer(locked);
                        return locked;
                    });
        }
    }

    /** Tells the window what the panes of the last frame have asked. */
    void edit(Panes panes) throws RenderException {
        Display open = display;
        if (open != null && output == SessionOptions.Output.WINDOW) {
            guarded(
                    () -> {
                        open.editText(panes.focus().map(Panes.Focus::caret));
                        panes.copied().ifPresent(open::copy);
                        return panes;
                    });
        }
    }

    Viewport viewport(Panes panes) {
        double scale = (display == null ? 1 : display.scale()) * settings.positive("ui.scale", 1);
        return new Viewport(size(), Math.clamp((float) scale, LEAST_SCALE, GREATEST_SCALE), panes);
    }

    void entitle(List<String> notes) throws RenderException {
        Display open = display;
        if (open == null || !isWindow()) {
            return;
        }
        // Notes may quote a realm, and a NUL would cut the title short.
        String next =
                (notes.isEmpty() ? TITLE : TITLE + " - " + String.join(" - ", notes))
                        .replaceAll("\\p{Cc}", " ");
        if (!next.equals(title)) {
            title = next;
            guarded(
                    () -> {
                        open.setTitle(next);
                        return next;
                    });
        }
    }

    void draw(View view) throws RenderException {
        Display open = display;
        if (open != null && output != SessionOptions.Output.HEADLESS) {
            Usage usage = Objects.requireNonNull(renderer).usage();
            long timer = usage.startTimer();
            drawCalls = guarded(() -> open.draw(view));
            usage.stopTimer(timer);
        }
    }

    Image capture(View view, Size pictureSize) throws RenderException {
        Display open = open();
        Display.Capture capture = guarded(() -> open.capture(view, pictureSize));
        drawCalls = capture.drawCalls();
        return capture.image();
    }

    boolean closeRequested() {
        return display != null && display.closeRequested();
    }

    Size size() {
        return display == null ? size : display.size();
    }

    int drawCalls() {
        return drawCalls;
    }

    void close() {
        Display open = display;
        if (open != null) {
            try {
                size = open.size();
                open.close();
            } catch (Throwable fault) {
                LOG.error("The display failed to close: {}", Faults.describe(fault));
            }
        }
        display = null;
        renderer = null;
    }

    private <T> T guarded(Drawing<T> drawing) throws RenderException {
        try {
            return drawing.run();
        } catch (RenderException e) {
            throw e;
        } catch (Throwable fault) {
            LOG.debug("The renderer failed", fault);
            throw new RenderException(
                    (renderer == null ? "The renderer" : renderer.origin().bundle())
                            + " failed: "
                            + Faults.describe(fault));
        }
    }

    @FunctionalInterface
    private interface Drawing<T> {
        T run() throws RenderException;
    }

    boolean isWindow() {
        return output == SessionOptions.Output.WINDOW;
    }
}
