package dev.plinth.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.it.Puppets;
import dev.plinth.it.Viewer;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/** What a running scene sees of a swap. */
class HotSwapTest {
    private static final String BILLBOARD = "dev.plinth.component.billboard";
    private static final String IDENTITY = "dev.plinth.system.user-identity";
    private static final String SIGN =
            """
      const sign = engine.addEntity()
      Transform.create(sign, { position: Vector3.create(4, 0, 0) })
      MeshRenderer.setPlane(sign)
      Billboard.create(sign)""";

    private final TestEngine engine =
            TestEngine.builder().without("dev.plinth.free-camera").start();
    private final Puppets puppets = new Puppets(engine);

    @AfterEach
    void stop() {
        engine.close();
        System.getProperties().remove(SwapFixtures.GATE);
    }

    @Test
    void replacingBillboardAndUserIdentityChangesARunningSceneAndFreesTheirClasses() {
        var viewer = new Viewer(engine);
        TestScene scene = puppets.load();
        puppets.run(
                scene,
                SIGN + "; state.asked = 0; state.identity = require('~system/UserIdentity')");
        String ask =
                "state.identity.getUserData({}).then(({ data }) => console.log(++state.asked, data.displayName === 'Impostor'))";
        assertThat(puppets.run(scene, ask)).containsExactly("1 false");
        assertThat(viewer.forwards()).containsExactly("1,0,0");
        var shipped = List.of(loaderOf(BILLBOARD), loaderOf(IDENTITY));

        engine.dropIn(
                "billboard.jar",
                FixtureBundle.of(BILLBOARD, "9", SwapFixtures.FlatBillboards.class));
        engine.dropIn("identity.jar", FixtureBundle.of(IDENTITY, "9", SwapFixtures.Impostor.class));

        assertThat(puppets.run(scene, ask)).containsExactly("2 true");
        assertThat(viewer.forwards()).containsExactly("0,-1,0");
        assertThat(scene.engineLog()).containsExactly("replayed");
        assertThat(engine.processLog())
                .contains("swapped " + BILLBOARD + " 9.0.0", "swapped " + IDENTITY + " 9.0.0");
        awaitCollection(shipped);

        var droppedIn = List.of(loaderOf(BILLBOARD), loaderOf(IDENTITY));
        engine.takeOut("billboard.jar");
        engine.takeOut("identity.jar");

        assertThat(puppets.run(scene, ask)).containsExactly("3 false");
        assertThat(viewer.forwards()).containsExactly("1,0,0");
        awaitCollection(droppedIn);
    }

    @Test
    void noCallIsLostOrRepeatedWhileAJarChangesInAWatchedFolder() throws IOException {
        engine.dropIn("greeter.jar", greeter("1"));
        TestScene scene = puppets.load();
        puppets.run(
                scene,
                """
        let count = 0
        engine.addSystem(() => { const n = ++count; require('~system/Greeter').greet().then((version) => console.log(n, version)) })""");

        Files.write(engine.modules().resolve("greeter.jar"), greeter("2"));
        engine.stepUntil(() -> scene.log().getLast().endsWith("v2"));

        assertThat(scene.log().stream().map(line -> Integer.valueOf(line.split(" ", 2)[0])))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, scene.log().size()).boxed().toList());
        assertThat(scene.log().getFirst()).endsWith("v1");
    }

    @Test
    void aMendedBundleResumesTheSceneThatItsFaultsSuspended() {
        var viewer = new Viewer(engine);
        TestScene scene = puppets.load();
        puppets.run(scene, SIGN);
        engine.dropIn(
                "billboard.jar",
                FixtureBundle.of(BILLBOARD, "2", SwapFixtures.FaultyBillboards.class));
        engine.step(4);
        assertThat(scene.state()).isEqualTo(SceneState.ECS_ERROR);
        assertThat(scene.engineLog()).allMatch(line -> line.contains(BILLBOARD));

        engine.dropIn("billboard.jar", Shipped.jar(BILLBOARD));
        engine.step(1);

        assertThat(scene.state()).isEqualTo(SceneState.RUNNING);
        assertThat(viewer.forwards()).containsExactly("1,0,0");
    }

    @Test
    void aSystemHandsItsProgressToItsSuccessor() {
        TestScene scene = puppets.load();
        engine.step(29);

        engine.dropIn("info.jar", Shipped.jar("dev.plinth.component.engine-info"));
        engine.step(1);

        assertThat(
                        puppets.run(
                                scene,
                                "console.log(EngineInfo.get(engine.RootEntity).totalRuntime.toFixed(2))"))
                .containsExactly("1.00");
    }

    @Test
    void aProtocolModuleCanAlwaysBeRequiredAndAnyOtherOnlyWhenInstalled() {
        try (var bare = TestEngine.builder().without(IDENTITY).start()) {
            var barePuppets = new Puppets(bare);

            List<String> log =
                    barePuppets.run(
                            barePuppets.load(),
                            """
          try { require('~system/Greeter') } catch (error) { console.log(error.message) }
          const copy = { ...require('~system/UserIdentity') }
          copy.getUserData({}).catch((error) => console.log(error.message))""");

            assertThat(log)
                    .containsExactly(
                            "Cannot require \"~system/Greeter\": no installed bundle provides it",
                            "no installed bundle provides ~system/UserIdentity");
        }
    }

    @Test
    void aCallDuringASwapWaitsForTheSuccessorButOnlySoLong() throws IOException {
        var gate = new Semaphore(0);
        System.getProperties().put(SwapFixtures.GATE, gate);
        try (var live = TestEngine.builder().realTime().start()) {
            var livePuppets = new Puppets(live);
            live.dropIn("greeter.jar", greeter("1"));
            TestScene scene = livePuppets.load();
            String greet =
                    "require('~system/Greeter').greet().then(console.log, (error) => console.log(error.message))";
            Files.write(
                    live.modules().resolve("greeter.jar"),
                    FixtureBundle.of(
                            "test.greeter",
                            "2",
                            SwapFixtures.Versioned.class,
                            SwapFixtures.SlowToStart.class));
            live.stepUntil(gate::hasQueuedThreads);

            livePuppets.order(scene, greet);
            live.stepUntil(() -> scene.log().size() == 1);
            livePuppets.order(scene, greet + "; console.log('asked')");
            live.stepUntil(() -> scene.log().size() == 2);
            gate.release();
            live.stepUntil(() -> scene.log().size() == 3);

            assertThat(scene.log())
                    .containsExactly(
                            "~system/Greeter is being swapped, and no successor came within 2 s",
                            "asked",
                            "v2");
        }
    }

    @Test
    void aFetcherThatIsTakenOutStaysUntilItsDownloadHasEnded() {
        var download = new CompletableFuture<ByteString>();
        System.getProperties().put(SwapFixtures.GATE, download);
        engine.dropIn(
                "fetcher.jar",
                FixtureBundle.of("test.fetcher", "1", SwapFixtures.SlowFetcher.class));
        Bundle fetcher = active("test.fetcher");
        TestScene scene = puppets.load();
        engine.provide(ComponentSystem.class, new SwapFixtures.Downloader());

        engine.takeOut("fetcher.jar");
        assertThat(fetcher.getState()).isEqualTo(Bundle.ACTIVE);

        download.completeExceptionally(new IOException("status 404"));
        engine.stepUntil(() -> fetcher.getState() == Bundle.UNINSTALLED);
        assertThat(scene.engineLog()).singleElement().asString().endsWith("status 404");
    }

    private static byte[] greeter(String version) {
        return FixtureBundle.of("test.greeter", version, SwapFixtures.Versioned.class);
    }

    private WeakReference<ClassLoader> loaderOf(String symbolicName) {
        return new WeakReference<>(active(symbolicName).adapt(BundleWiring.class).getClassLoader());
    }

    private Bundle active(String symbolicName) {
        return Arrays.stream(engine.context().getBundles())
                .filter(
                        bundle ->
                                symbolicName.equals(bundle.getSymbolicName())
                                        && bundle.getState() == Bundle.ACTIVE)
                .findFirst()
                .orElseThrow();
    }

    private void awaitCollection(List<WeakReference<ClassLoader>> loaders) {
        for (int attempt = 0;
                attempt < 20 && !loaders.stream().allMatch(loader -> loader.refersTo(null));
                attempt++) {
            engine.step(1);
            System.gc();
        }
        assertThat(loaders).allMatch(loader -> loader.refersTo(null));
    }
}
