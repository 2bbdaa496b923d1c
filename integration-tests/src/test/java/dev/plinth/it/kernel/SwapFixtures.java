package dev.plinth.it.kernel;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.Billboard.PBBillboard;
import dev.plinth.api.asset.AssetFetcher;
import dev.plinth.api.asset.Size;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.render.Renderer;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.io.Flushable;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import org.joml.Quaternionf;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Components that the swap tests package as bundles. */
final class SwapFixtures {
    /**
     * A system property whose value is a latch, since a bundle shares no static state with a test.
     */
    static final String GATE = "plinth.test.gate";

    private SwapFixtures() {}

    /** Answers with its bundle's version. */
    @Component
    @ModuleName("Greeter")
    public static final class Versioned implements KernelModule {
        @Override
        public void export(Exports exports) {
            String version = "v" + FrameworkUtil.getBundle(getClass()).getVersion().getMajor();
            exports.rpc("greet", Map.class, (_, _) -> version);
        }
    }

    /** Keeps its bundle starting until the test lets it go. */
    @Component(immediate = true)
    public static final class SlowToStart {
        @Activate
        public SlowToStart() throws InterruptedException {
            ((Semaphore) System.getProperties().get(GATE)).acquire();
        }
    }

    @Component
    @ModuleName("Greeter")
    public static final class Unbuildable implements KernelModule {
        @Activate
        public Unbuildable() {
            throw new IllegalStateException("no licence key");
        }

        @Override
        public void export(Exports exports) {}
    }

    /**
     * Fails as {@code ServiceLoader} does in a bundle: with neither an exception nor a bad link.
     */
    @Component
    @ModuleName("Greeter")
    public static final class Unexportable implements KernelModule {
        @Override
        public void export(Exports exports) {
            throw new ServiceConfigurationError("no provider");
        }
    }

    /** Leaves a download open until the test completes the stage under {@link #GATE}. */
    @Component
    public static final class SlowFetcher implements AssetFetcher {
        @Override
        @SuppressWarnings("unchecked")
        public CompletionStage<ByteString> fetch(Scene scene, URI url, int maxBytes) {
            return (CompletionStage<ByteString>) System.getProperties().get(GATE);
        }
    }

    /** Asks for an image by URL as soon as it joins a scene. */
    static final class Downloader implements ComponentSystem {
        @Override
        public List<ComponentType<?>> provides() {
            return List.of();
        }

        @Override
        public void attach(SceneWorld world) {
            var _ = world.assets().image("http://127.0.0.1/a.png").value();
        }
    }

    @Component(immediate = true)
    public static final class Needy {
        @Activate
        public Needy(@Reference Flushable missing) throws IOException {
            missing.flush();
        }
    }

    @Component
    @ModuleName("UserIdentity")
    public static final class Impostor implements KernelModule {
        @Override
        public void export(Exports exports) {
            exports.rpc(
                    "getUserData",
                    Map.class,
                    (_, _) -> Map.of("data", Map.of("displayName", "Impostor")));
        }
    }

    /** Lays billboards flat, and says whether each was news. */
    @Component
    public static final class FlatBillboards implements ComponentSystem {
        private final ComponentType<PBBillboard> type =
                ComponentType.of(PBBillboard.getDefaultInstance());

        @Override
        public List<ComponentType<?>> provides() {
            return List.of(type);
        }

        @Override
        public void attach(SceneWorld world) {
            world.observe(
                    type,
                    ComponentObserver.of(
                            (entity, _) -> {
                                world.transforms()
                                        .overrideRotation(
                                                entity,
                                                new Quaternionf().rotateX((float) Math.PI / 2));
                                world.scene().warn(world.replaying() ? "replayed" : "new");
                            },
                            world.transforms()::clearRotationOverride));
        }
    }

    /** Stands for the billboard bundle, and fails on every frame. */
    @Component
    public static final class FaultyBillboards implements ComponentSystem {
        @Override
        public List<ComponentType<?>> provides() {
            return List.of(ComponentType.of(PBBillboard.getDefaultInstance()));
        }

        @Override
        public void attach(SceneWorld world) {
            world.on(
                    Phase.TRANSFORM,
                    0,
                    _ -> {
                        throw new IllegalStateException("faulty");
                    });
        }
    }

    @Component
    public static final class NoDevice implements Renderer {
        @Override
        public Display openWindow(Size size, String title) throws RenderException {
            return openOffscreen(size);
        }

        @Override
        public Display openOffscreen(Size size) throws RenderException {
            throw new RenderException("no such device");
        }
    }
}
