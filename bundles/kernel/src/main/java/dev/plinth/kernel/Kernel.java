package dev.plinth.kernel;

import static java.util.Objects.requireNonNull;

import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.session.KernelEngine;
import dev.plinth.kernel.settings.Configurations;
import dev.plinth.kernel.settings.HomeFolders;
import dev.plinth.kernel.settings.LayeredSettings;
import dev.plinth.kernel.swap.HotSwap;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;

/** Publishes the four services that are never swapped, and that constructors may therefore name. */
public final class Kernel implements BundleActivator {
    /**
     * A framework property that stands in for {@code PLINTH_HOME}, for those who embed the engine.
     */
    private static final String HOME_PROPERTY = "plinth.home";

    private @Nullable ExtensionRegistry registry;
    private @Nullable HotSwap hotSwap;
    private @Nullable Configurations configurations;

    @Override
    public void start(BundleContext context) throws InvalidSyntaxException {
        var settings = new LayeredSettings(System.getenv(), folders(context));
        var queue = new FrameQueue();
        var extensions = new ExtensionRegistry(context);
        var engine = new KernelEngine(extensions, queue, settings);
        registry = extensions;
        hotSwap = new HotSwap(context, extensions, queue, engine, settings);
        configurations = new Configurations(context, settings);
        configurations.open();
        context.registerService(Settings.class, settings, null);
        context.registerService(Services.class, extensions, null);
        context.registerService(Engine.class, engine, null);
        context.registerService(Bundles.class, hotSwap, null);
    }

    private static HomeFolders folders(BundleContext context) {
        String home = context.getProperty(HOME_PROPERTY);
        return home != null
                ? HomeFolders.under(Path.of(home))
                : HomeFolders.of(
                        System.getenv(),
                        System.getProperty("os.name"),
                        Path.of(System.getProperty("user.home")));
    }

    @Override
    public void stop(BundleContext context) {
        requireNonNull(configurations).close();
        requireNonNull(hotSwap).close();
        requireNonNull(registry).close();
    }
}
