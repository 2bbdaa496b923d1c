package dev.plinth.renderer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.NoDisplayException;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.Renderer;
import dev.plinth.renderer.gpu.GpuException;
import dev.plinth.renderer.gpu.Instance;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.window.Window;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.lwjgl.system.Configuration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Opens displays. Each has a Vulkan device of its own, and closing it leaves nothing behind. */
@Component
public final class VulkanRenderer implements Renderer {
    private final Settings settings;

    @Activate
    public VulkanRenderer(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public Display openWindow(Size size, String title) throws RenderException {
        Options options = Options.of(settings);
        return open(
                () -> {
                    Window.connect();
                    return Lifetime.build(
                            lifetime -> {
                                var instance =
                                        new Instance(
                                                lifetime,
                                                Window.instanceExtensions(),
                                                options.validate());
                                var window = new Window(lifetime, size, title);
                                return new VulkanDisplay(
                                        lifetime,
                                        instance,
                                        new Windowed(window, options.drawUnfocused()),
                                        options);
                            });
                });
    }

    @Override
    public Display openOffscreen(Size size) throws RenderException {
        Options options = Options.of(settings);
        return open(
                () ->
                        Lifetime.build(
                                lifetime -> {
                                    var instance =
                                            new Instance(lifetime, List.of(), options.validate());
                                    return new VulkanDisplay(
                                            lifetime, instance, new Offscreen(size), options);
                                }));
    }

    private static Display open(Opener opener) throws RenderException {
        // LWJGL would print advice for programmers beside the one line that the user needs.
        if (!Configuration.DEBUG.get(false)) {
            Configuration.DEBUG_STREAM.set(
                    new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        }
        try {
            return opener.open();
        } catch (GpuException e) {
            throw new RenderException(String.valueOf(e.getMessage()));
        } catch (UnsatisfiedLinkError e) {
            throw new RenderException(
                    "A native library of the renderer did not load: " + e.getMessage());
        }
    }

    @FunctionalInterface
    private interface Opener {
        Display open() throws NoDisplayException;
    }
}
