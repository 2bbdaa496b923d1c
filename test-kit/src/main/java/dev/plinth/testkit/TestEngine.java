package dev.plinth.testkit;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.engine.SessionOptions.Output;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.space.Space;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.launcher.Container;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;

/**
 * The distribution's bundles in a Felix inside this JVM, offline, with a home folder of their own
 * and an open session. The thread that starts it is the frame thread.
 */
public final class TestEngine implements AutoCloseable {
    /** It starts three times sooner than GraalJS, and needs no JVM flag. */
    public static final String DEFAULT_SCRIPT_ENGINE = "v8";

    private static final int STEP_LIMIT = 3000;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(120);

    private final TempFolder home = TempFolder.create();
    private final ProcessLog processLog = new ProcessLog();
    private final SceneLogs sceneLogs = new SceneLogs();
    private final Container container;
    private final Session session;
    private boolean watching;
    private int nextRanking = Integer.MAX_VALUE / 2;

    private TestEngine(Builder options) throws IOException {
        var jars = Shipped.jars();
        String exports = SharedPackages.takeFrom(jars);
        jars.keySet().removeAll(options.without);
        options.home.ifPresent(sample -> home.copyIn(sample, "home"));
        container =
                new Container(
                        Map.of(
                                Constants.FRAMEWORK_SYSTEMPACKAGES_EXTRA,
                                exports,
                                "plinth.installation",
                                TestProject.current().installation().toString(),
                                "plinth.home",
                                home().toString()));
        try {
            Unchecked.run(() -> container.start(List.copyOf(jars.values())));
            options.settings.forEach(service(Settings.class)::override);
            options.renderer.ifPresent(
                    renderer -> context().registerService(Renderer.class, renderer, null));
            session =
                    Unchecked.get(
                            () ->
                                    service(Engine.class)
                                            .open(
                                                    new SessionOptions(
                                                            options.output,
                                                            options.size,
                                                            options.fixedStep,
                                                            options.tickLimit,
                                                            sceneLogs)));
        } catch (RuntimeException | Error e) {
            release();
            throw e;
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    /** An engine with every default of {@link Builder}. */
    public static TestEngine headless() {
        return builder().start();
    }

    /** Starts loading the scene that {@link TestProject#scene} finds: a folder of the project. */
    public TestScene load(String name) {
        return load(definition(name));
    }

    public TestScene load(Path folder) {
        return load(definition(folder));
    }

    public TestScene load(SceneDefinition definition) {
        return observe(space().load(definition));
    }

    /** Builds the working directory's {@code scene} folder, with no Node, and starts loading it. */
    public TestScene loadProjectScene() {
        return loadProjectScene(Path.of("").toAbsolutePath());
    }

    /** As above, for the module's project in this folder. */
    public TestScene loadProjectScene(Path project) {
        if (run("module build", project, "--scene-only") != Command.SUCCESS) {
            throw new AssertionError("The scene did not build; standard error says why");
        }
        return load(project.resolve("scene"));
    }

    /** Runs a command that opens no session, such as {@code module new}, and returns its status. */
    public int run(String command, Object... arguments) {
        return service(Services.class).all(Command.class).stream()
                .filter(each -> each.name().equals(command))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No bundle provides the command " + command))
                .run(Stream.of(arguments).map(Object::toString).toList());
    }

    /** The scene's world as a system sees it, once the scene has one. It may run frames. */
    public SceneWorld worldOf(TestScene scene) {
        var found = new AtomicReference<SceneWorld>();
        provideSystem(
                world -> {
                    if (world.scene().equals(scene.scene())) {
                        found.set(world);
                    }
                });
        stepUntil(() -> found.get() != null);
        return Objects.requireNonNull(found.get());
    }

    /** Gives the logs of a scene that something else loaded. */
    public TestScene observe(Scene scene) {
        return new TestScene(scene, sceneLogs);
    }

    public SceneDefinition definition(String name) {
        return definition(TestProject.current().scene(name));
    }

    public SceneDefinition definition(Path folder) {
        return Unchecked.get(() -> service(Engine.class).resolve(folder.toString())).getFirst();
    }

    /** Returns once the scene is disposed of. */
    public void unload(TestScene scene) {
        await(space().unload(scene.scene()));
    }

    public void step(int frames) {
        for (int i = 0; i < frames; i++) {
            if (Thread.interrupted()) {
                throw new AssertionError("Interrupted\n" + report());
            }
            Unchecked.run(session::frame);
        }
    }

    /** Runs frames until a condition holds, and fails with the logs if it never does. */
    public void stepUntil(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
        // Frames that nothing holds back take microseconds, too few for another thread to answer.
        long patience = System.nanoTime() + Duration.ofSeconds(5).toNanos();
        for (int frames = 0; !condition.getAsBoolean(); frames++) {
            long now = System.nanoTime();
            if (now > deadline || (frames >= STEP_LIMIT && now > patience)) {
                throw new AssertionError("Still not so after " + frames + " frames\n" + report());
            }
            step(1);
        }
    }

    /** Waits for a result while running posted tasks, but no frame. */
    public <T extends @Nullable Object> T await(CompletionStage<T> result) {
        return Unchecked.get(() -> session.await(result));
    }

    public Image capture(Size size) {
        return await(space().capture(size));
    }

    public Session session() {
        return session;
    }

    public Space space() {
        return session.space();
    }

    public BundleContext context() {
        return container.context();
    }

    /** The engine's PLINTH_HOME. */
    public Path home() {
        return home.path().resolve("home");
    }

    /** The messages logged through SLF4J since the engine started. */
    public List<String> processLog() {
        return processLog.lines();
    }

    /** The highest-ranked provider. */
    public <T> T service(Class<T> type) {
        return Optional.ofNullable(context().getServiceReference(type))
                .map(context()::getService)
                .orElseThrow(
                        () ->
                                new AssertionError(
                                        "Nothing provides "
                                                + type.getName()
                                                + "; PLINTH_LOG=debug shows failed activations\n"
                                                + String.join("\n", processLog())));
    }

    /** Publishes a test double above every other provider. It is in effect on return. */
    public <T> ServiceRegistration<T> provide(Class<T> type, T service) {
        return provide(type, service, Map.of());
    }

    /** As above, with service properties. */
    public <T> ServiceRegistration<T> provide(Class<T> type, T service, Map<String, ?> properties) {
        var all = new HashMap<String, Object>(properties);
        all.putIfAbsent(Constants.SERVICE_RANKING, nextRanking++);
        var registration =
                context().registerService(type, service, FrameworkUtil.asDictionary(all));
        rescan();
        return registration;
    }

    /** Publishes a system that stands for no component, and does this when it joins a scene. */
    public ServiceRegistration<ComponentSystem> provideSystem(Consumer<SceneWorld> attach) {
        return provide(
                ComponentSystem.class,
                new ComponentSystem() {
                    @Override
                    public List<ComponentType<?>> provides() {
                        return List.of();
                    }

                    @Override
                    public void attach(SceneWorld world) {
                        attach.accept(world);
                    }
                });
    }

    /**
     * Swaps in the bundle that a class belongs to, as the file {@code SYMBOLIC-NAME.jar}, and fails
     * if it is refused. Calling it again swaps the bundle for a fresh copy.
     */
    public void install(Class<?> member) {
        BuiltBundle bundle = Unchecked.get(() -> BuiltBundle.of(member));
        String fileName = bundle.symbolicName() + ".jar";
        dropIn(fileName, bundle.jar());
        for (Bundles.Info info : service(Bundles.class).list()) {
            if (info.file().endsWith(fileName) && !info.state().equals("active")) {
                throw new AssertionError(fileName + " does not run: " + info.problem());
            }
        }
    }

    /** Puts a jar in a watched folder, and returns once it runs or has been refused. */
    public void dropIn(String fileName, byte[] jar) {
        Unchecked.run(
                () -> {
                    Path whole = Files.write(home.path().resolve("next-drop-in"), jar);
                    Files.move(whole, modules().resolve(fileName), StandardCopyOption.ATOMIC_MOVE);
                });
        rescan();
    }

    public void dropIn(String fileName, Path jar) {
        dropIn(fileName, Unchecked.get(() -> Files.readAllBytes(jar)));
    }

    /** Deletes a jar that was dropped in, and returns once it is gone from the engine. */
    public void takeOut(String fileName) {
        Unchecked.run(() -> Files.delete(modules().resolve(fileName)));
        rescan();
    }

    /** The watched folder. */
    public Path modules() {
        Path folder = home.path().resolve("modules");
        if (!watching) {
            Unchecked.run(() -> service(Bundles.class).watch(Files.createDirectories(folder)));
            watching = true;
        }
        return folder;
    }

    @Override
    public void close() {
        try {
            session.close();
        } finally {
            release();
        }
    }

    private void rescan() {
        await(service(Bundles.class).rescan());
    }

    private void release() {
        container.close();
        processLog.close();
        home.close();
    }

    String report() {
        return Stream.concat(
                        space().scenes().stream().map(scene -> observe(scene).toString()),
                        processLog().stream())
                .collect(Collectors.joining("\n"));
    }

    /** By default: headless, on a fixed step of 1/30 s, on V8. */
    public static final class Builder {
        private final Map<String, String> settings =
                new HashMap<>(
                        Map.of(
                                Settings.OFFLINE,
                                "true",
                                Settings.SCRIPT_ENGINE,
                                DEFAULT_SCRIPT_ENGINE));
        private final Set<String> without = new HashSet<>();
        private Output output = Output.HEADLESS;
        private Size size = new Size(320, 240);
        private Optional<Duration> fixedStep = Optional.of(Duration.ofSeconds(1).dividedBy(30));
        private long tickLimit = Long.MAX_VALUE;
        private Optional<Renderer> renderer = Optional.empty();
        private Optional<Path> home = Optional.empty();

        private Builder() {}

        public Builder scriptEngine(String name) {
            return set(Settings.SCRIPT_ENGINE, name);
        }

        /** Overrides a setting. */
        public Builder set(String key, Object value) {
            settings.put(key, value.toString());
            return this;
        }

        /** Starts with a copy of this folder as its PLINTH_HOME. */
        public Builder home(Path folder) {
            home = Optional.of(folder);
            return this;
        }

        public Builder realTime() {
            fixedStep = Optional.empty();
            return this;
        }

        public Builder fixedStep(Duration step) {
            fixedStep = Optional.of(step);
            return this;
        }

        public Builder tickLimit(long ticks) {
            tickLimit = ticks;
            return this;
        }

        public Builder output(Output output, Size size) {
            this.output = output;
            this.size = size;
            return this;
        }

        /** Runs in a window of this test double's. */
        public Builder window(Renderer renderer, Size size) {
            this.renderer = Optional.of(renderer);
            return without("dev.plinth.renderer-vulkan").output(Output.WINDOW, size);
        }

        /** Leaves a shipped bundle out. */
        public Builder without(String symbolicName) {
            Shipped.jar(symbolicName);
            without.add(symbolicName);
            return this;
        }

        public TestEngine start() {
            return Unchecked.get(() -> new TestEngine(this));
        }
    }
}
