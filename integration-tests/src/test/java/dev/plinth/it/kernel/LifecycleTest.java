package dev.plinth.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.asset.AssetFetcher;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.it.Puppets;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LifecycleTest {
    private final TestEngine engine = TestEngine.builder().fixedStep(Duration.ofSeconds(1)).start();
    private final Puppets puppets = new Puppets(engine);

    @AfterEach
    void stop() {
        engine.close();
    }

    @Test
    void aScenePassesThroughItsStatesAndSystemsRunOnlyWhileItIsRunning() {
        var statesSeenBySystem = new HashSet<SceneState>();
        engine.provideSystem(
                world ->
                        world.on(
                                Phase.ANIMATE,
                                0,
                                _ -> statesSeenBySystem.add(world.scene().state())));
        var state = new CompletableFuture<Object>();
        // The SDK's onStart waits for this call.
        var slowApi =
                puppets.provideModule(
                        "EngineApi",
                        exports -> exports.deferred("crdtGetState", Map.class, (_, _) -> state));

        TestScene scene = engine.load("kernel-puppet");
        assertThat(scene.state()).isEqualTo(SceneState.NOT_STARTED);
        engine.step(3);
        assertThat(scene.state()).isEqualTo(SceneState.STARTING);
        slowApi.unregister();
        state.complete(Map.of("data", List.of()));
        engine.step(1);
        assertThat(scene.state()).isEqualTo(SceneState.RUNNING);
        CompletionStage<Void> unloaded = engine.space().unload(scene.scene());
        assertThat(scene.state()).isEqualTo(SceneState.DISPOSING);
        engine.await(unloaded);
        engine.step(1);

        assertThat(scene.state()).isEqualTo(SceneState.DISPOSED);
        assertThat(engine.space().scenes()).isEmpty();
        assertThat(statesSeenBySystem).containsExactly(SceneState.RUNNING);
        assertThat(scene.engineLog()).isEmpty();
    }

    @Test
    void thirtyScriptErrorsInASlidingMinuteAreToleratedAndOneMoreIsNot() {
        TestScene scene = puppets.load();
        puppets.run(
                scene,
                "state.tick = 0; engine.addSystem(() => { if (++state.tick % 2 === 0 || state.worse) throw new Error('again') }, -1)");
        engine.step(150);
        assertThat(scene.state()).isEqualTo(SceneState.RUNNING);
        assertThat(scene.engineLog())
                .singleElement()
                .asString()
                .startsWith("onUpdate threw Error: again");

        puppets.run(scene, "state.worse = true");
        engine.step(1);

        assertThat(scene.state()).isEqualTo(SceneState.JAVASCRIPT_ERROR);
        assertThat(scene.engineLog())
                .last()
                .asString()
                .contains("30 script errors in a minute", "again");
    }

    @Test
    void aSystemsFourthFaultSuspendsTheSceneUntilThatSystemGoes() {
        TestScene scene = puppets.load();
        puppets.run(scene, "state.kept = 'still here'");
        var faulty =
                engine.provideSystem(
                        world ->
                                world.on(
                                        Phase.QUERY,
                                        0,
                                        _ -> {
                                            throw new IllegalStateException("broken");
                                        }));

        engine.step(3);
        assertThat(scene.state()).isEqualTo(SceneState.RUNNING);
        engine.step(1);
        long ticks = scene.scene().ticks();
        engine.step(100);
        assertThat(scene.state()).isEqualTo(SceneState.ECS_ERROR);
        assertThat(scene.scene().ticks()).isEqualTo(ticks);
        assertThat(scene.engineLog())
                .first()
                .asString()
                .contains("org.apache.felix.framework", "broken", "LifecycleTest.java");

        faulty.unregister();
        engine.step(1);

        assertThat(puppets.run(scene, "console.log(state.kept)")).containsExactly("still here");
    }

    @Test
    void aModulesFourthFaultSuspendsTheSceneWhileItsRefusalsNeverDo() {
        var faulty =
                puppets.provideModule(
                        "Moody",
                        exports -> {
                            exports.rpc(
                                    "refuse",
                                    Map.class,
                                    (_, _) -> {
                                        throw new Rejection("not today");
                                    });
                            exports.rpc(
                                    "crash",
                                    Map.class,
                                    (_, _) -> {
                                        throw new IllegalStateException("a secret path");
                                    });
                        });
        TestScene scene = puppets.load();
        String calls =
                "for (let i = 0; i < %d; i++) require('~system/Moody').%s().catch((e) => console.log(e.message))";

        assertThat(puppets.run(scene, calls.formatted(10, "refuse")))
                .hasSize(10)
                .containsOnly("not today");
        assertThat(puppets.run(scene, calls.formatted(3, "crash")))
                .containsOnly("Moody.crash failed in org.apache.felix.framework");
        assertThat(scene.state()).isEqualTo(SceneState.RUNNING);
        puppets.run(scene, calls.formatted(1, "crash"));
        assertThat(scene.state()).isEqualTo(SceneState.ENGINE_ERROR);

        faulty.unregister();
        engine.step(1);

        assertThat(puppets.run(scene, calls.formatted(1, "crash")))
                .containsExactly("no installed bundle provides ~system/Moody");
    }

    @Test
    void theLateFaultsOfAModuleThatHasGoneSuspendNothing() {
        var answer = new CompletableFuture<Object>();
        var leaving =
                puppets.provideModule(
                        "Slow", exports -> exports.deferred("call", Map.class, (_, _) -> answer));
        TestScene scene = puppets.load();
        puppets.run(
                scene,
                "for (let i = 0; i < 5; i++) require('~system/Slow').call().catch(() => {})");
        leaving.unregister();
        engine.step(1);

        answer.completeExceptionally(new IllegalStateException("closed"));
        engine.step(1);

        assertThat(scene.state()).isEqualTo(SceneState.RUNNING);
        assertThat(scene.engineLog()).singleElement().asString().contains("Slow.call", "closed");
    }

    @Test
    void aCircularAnswerIsItsModulesFault() {
        var circle = new ArrayList<Object>();
        circle.add(circle);
        puppets.provideModule("Odd", exports -> exports.rpc("get", Map.class, (_, _) -> circle));
        String ask = "require('~system/Odd').get().catch((e) => console.log(e.message))";

        assertThat(puppets.run(puppets.load(), ask))
                .containsExactly("Odd.get failed in org.apache.felix.framework");
    }

    @Test
    void requestsForTheStateThatWaitTogetherCostOneSnapshot() {
        CrdtChannel crdt = puppets.load().scene().crdt();
        var first = crdt.state();
        var second = crdt.state();

        assertThat(engine.await(second)).isSameAs(engine.await(first));
        assertThat(engine.await(crdt.state())).isNotSameAs(engine.await(first));
    }

    @Test
    void aFetcherThatThrowsCostsAnImageAndNotTheClock() {
        engine.provide(
                AssetFetcher.class,
                (_, _, _) -> {
                    throw new NoClassDefFoundError("HttpClient");
                });
        TestScene scene = puppets.load();

        engine.provide(ComponentSystem.class, new SwapFixtures.Downloader());
        engine.step(1);

        assertThat(scene.engineLog())
                .singleElement()
                .asString()
                .contains("Cannot load the image", "NoClassDefFoundError: HttpClient");
    }

    @Test
    void disposalWaitsForTheTickInProgressAndLateCallsEndQuietly() {
        TestScene scene = puppets.load();
        var endOfTick = new CompletableFuture<Object>();
        var late = new CompletableFuture<Object>();
        puppets.provideModule(
                "Slow", exports -> exports.deferred("call", Map.class, (_, _) -> late));
        puppets.run(scene, "require('~system/Slow').call().finally(() => console.log('too late'))");
        var slowApi =
                puppets.provideModule(
                        "EngineApi",
                        exports ->
                                exports.deferred(
                                        "crdtSendToRenderer", Map.class, (_, _) -> endOfTick));
        engine.step(2);
        slowApi.unregister();
        long ticks = scene.scene().ticks();
        var ended = new AtomicInteger();
        scene.scene().whenEnded(ended::incrementAndGet);

        CompletionStage<Void> unloaded = engine.space().unload(scene.scene());
        endOfTick.complete(Map.of("data", List.of()));
        engine.await(unloaded);
        late.completeExceptionally(new IllegalStateException("after the end"));
        engine.step(2);

        assertThat(scene.scene().ticks()).isEqualTo(ticks + 1);
        assertThat(ended).hasValue(1);
        assertThat(scene.log()).isEmpty();
        assertThat(scene.engineLog()).isEmpty();
    }

    @Test
    void answersFromOutsideHoldTheClockAndArriveInTheOrderAsked() {
        var first = new CompletableFuture<Object>();
        puppets.provideModule(
                "Disk",
                exports -> {
                    exports.io("slow", Map.class, (_, _) -> first);
                    exports.io(
                            "fast",
                            Map.class,
                            (_, _) -> {
                                var _ = first.completeOnTimeout("slow", 200, TimeUnit.MILLISECONDS);
                                return CompletableFuture.completedStage("fast");
                            });
                });

        List<String> log =
                puppets.run(
                        puppets.load(),
                        """
        const disk = require('~system/Disk'), asked = Date.now()
        for (const answer of [disk.slow(), disk.fast()]) answer.then((name) => console.log(name, Date.now() - asked))""");

        assertThat(log).containsExactly("slow 0", "fast 0");
    }
}
