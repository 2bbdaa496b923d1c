package dev.plinth.kernel.session;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.scene.WorldSource;
import dev.plinth.api.script.ScriptEngine;
import dev.plinth.kernel.asset.AssetLoader;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.frame.EngineClock;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.inspect.Probes;
import dev.plinth.kernel.scene.SceneSurroundings;
import dev.plinth.kernel.script.ScriptSurroundings;
import dev.plinth.kernel.settings.Limits;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Opens sessions, one at a time, and gives each its threads. */
public final class KernelEngine implements Engine {
    private static final String DEFAULT_SCRIPT_ENGINE = "graaljs";

    private final ExtensionRegistry registry;
    private final FrameQueue queue;
    private final Settings settings;
    private volatile @Nullable FrameLoop session;

    public KernelEngine(ExtensionRegistry registry, FrameQueue queue, Settings settings) {
        this.registry = registry;
        this.queue = queue;
        this.settings = settings;
    }

    @Override
    public List<SceneDefinition> resolve(String target) throws SceneLoadException {
        return ask(target, source -> source.open(target));
    }

    @Override
    public World explore(String target, Optional<Parcel> start) throws SceneLoadException {
        return ask(target, source -> source.explore(target, start));
    }

    @Override
    public List<SceneDefinition> scenesAt(World world, Set<Parcel> parcels)
            throws SceneLoadException {
        return ask(world.target(), source -> source.scenesAt(world, parcels));
    }

    private <T> T ask(String target, Question<T> question) throws SceneLoadException {
        for (Extension<WorldSource> source : registry.current().of(WorldSource.class)) {
            source.usage().enter();
            try {
                if (source.service().accepts(target)) {
                    return question.putTo(source.service());
                }
            } catch (SceneLoadException e) {
                throw e;
            } catch (Throwable fault) {
                throw new SceneLoadException(
                        target
                                + ": "
                                + source.origin().bundle()
                                + " failed: "
                                + Faults.describe(fault),
                        fault);
            } finally {
                source.usage().leave();
            }
        }
        throw new SceneLoadException(target + ": no installed bundle opens this kind of target");
    }

    @Override
    public Session open(SessionOptions options) throws RenderException {
        Limits limits = Limits.read(settings);
        String scriptEngine = chooseScriptEngine();
        queue.open();
        Optional<Preparation> preparation =
                registry.current()
                        .scriptEngine(scriptEngine)
                        .map(engine -> new Preparation(engine, limits));
        var watchdog =
                new ScheduledThreadPoolExecutor(
                        1, Thread.ofPlatform().name("watchdog").daemon().factory());
        watchdog.setRemoveOnCancelPolicy(true);
        ExecutorService workers =
                Executors.newFixedThreadPool(
                        Math.max(2, Runtime.getRuntime().availableProcessors() / 2),
                        Thread.ofPlatform().name("assets ", 1).daemon().factory());
        var scripts =
                new ScriptSurroundings(
                        queue,
                        new EngineClock(options.fixedStep()),
                        registry,
                        limits,
                        watchdog,
                        new Probes());
        var loop =
                new FrameLoop(
                        options,
                        settings,
                        new SceneSurroundings(
                                scripts,
                                workers,
                                new AssetLoader(limits, registry, queue, workers),
                                scripts.probes().overhear(options.log()),
                                scriptEngine,
                                options.tickLimit()),
                        () -> {
                            session = null;
                            queue.close();
                            workers.shutdown();
                            watchdog.shutdown();
                            preparation.ifPresent(Preparation::await);
                        });
        session = loop;
        try {
            loop.adopt();
            if (options.output() != SessionOptions.Output.HEADLESS) {
                loop.openDisplay();
            }
            return loop;
        } catch (RenderException | RuntimeException e) {
            loop.close();
            throw e;
        }
    }

    private String chooseScriptEngine() {
        String wanted = settings.text(Settings.SCRIPT_ENGINE).orElse(DEFAULT_SCRIPT_ENGINE);
        return registry.current()
                .scriptEngine(wanted)
                .map(engine -> engine.service().name())
                .orElseThrow(
                        () ->
                                new SettingsException(
                                        "No script engine is called \"%s\" (%s). Installed: %s"
                                                .formatted(
                                                        wanted,
                                                        Settings.SCRIPT_ENGINE,
                                                        registry.all(ScriptEngine.class).stream()
                                                                .map(ScriptEngine::name)
                                                                .sorted()
                                                                .collect(
                                                                        Collectors.joining(
                                                                                ", ")))));
    }

    /** Makes the open session, if any, use the bundles that are in use now. Frame thread only. */
    public void adopt() throws RenderException {
        FrameLoop open = session;
        if (open != null) {
            open.adopt();
        }
    }

    @FunctionalInterface
    private interface Question<T> {
        T putTo(WorldSource source) throws SceneLoadException;
    }
}
