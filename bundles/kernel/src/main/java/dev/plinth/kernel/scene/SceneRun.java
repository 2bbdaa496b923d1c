package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;

import dev.plinth.api.asset.Assets;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.script.ScriptEngine;
import dev.plinth.api.space.Frame;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.kernel.crdt.CrdtStore;
import dev.plinth.kernel.crdt.MalformedBatchException;
import dev.plinth.kernel.ecs.SceneColliders;
import dev.plinth.kernel.ecs.SceneEcs;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.extension.Faults;
import dev.plinth.kernel.extension.Origin;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.script.SceneScript;
import dev.plinth.kernel.script.ScriptListener;
import dev.plinth.kernel.script.ScriptRunner;
import dev.plinth.kernel.systems.SceneSystems;
import dev.plinth.kernel.systems.SystemHost;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** One run of a scene's script, with the store and the world that it fills. */
final class SceneRun implements SystemHost, ScriptListener {
    /** Messages or cells between two looks at the frame's budget. */
    private static final int CHUNK = 512;

    /** Frames between two searches for assets that are no longer used. */
    private static final int SWEEP_FRAMES = 120;

    private static final String PRELOAD = "main.crdt";

    private final LoadedScene scene;
    private final SceneSurroundings surroundings;
    private final Lifecycle lifecycle;
    private final EndActions endActions;
    private final CrdtStore store = new CrdtStore();
    private final SceneEcs ecs = new SceneEcs();
    private final SceneColliders colliders;
    private final SceneSystems systems;
    private final SceneChannel channel;
    private final ScriptRunner runner;
    private @Nullable CompletableFuture<Void> disposal;

    SceneRun(LoadedScene scene, SceneSurroundings surroundings) {
        this.scene = scene;
        this.surroundings = surroundings;
        String main = scene.definition().manifest().main();
        lifecycle = new Lifecycle(scene.log(), surroundings.clock(), surroundings.registry());
        endActions = new EndActions(surroundings.queue());
        colliders =
                new SceneColliders(
                        ecs, scene, scene.collisions(), surroundings.limits().colliders());
        systems = new SceneSystems(this, store, ecs);
        channel = new SceneChannel(store, surroundings, this, scene, describe(main));
        runner = new ScriptRunner(scene, surroundings.scripts(), this);
    }

    void start(Optional<Extension<ScriptEngine>> engine) {
        if (engine.isEmpty()) {
            lifecycle.suspend(
                    SceneState.ENGINE_ERROR,
                    null,
                    "no installed bundle provides the script engine "
                            + surroundings.scriptEngine());
            return;
        }
        String main = scene.definition().manifest().main();
        CompletableFuture<ByteString> code = scene.files().read(main);
        CompletableFuture<ByteString> map =
                readIfPresent(main + ".map").exceptionally(_ -> ByteString.EMPTY);
        CompletableFuture<ByteString> preload = readIfPresent(PRELOAD);
        FrameQueue queue = surroundings.queue();
        queue.hold();
        var _ =
                CompletableFuture.allOf(code, map, preload)
                        .thenCompose(_ ->
                                queue.post(() ->
                                        launch(
                                                engine.get(),
                                                code.join(),
                                                map.join(),
                                                preload.join())))
                        .whenComplete((_, failure) -> {
                            if (failure != null) {
                                Throwable cause = Faults.unwrap(failure);
                                failed(
                                        cause instanceof IOException
                                                ? String.valueOf(cause.getMessage())
                                                : Faults.describe(cause));
                            }
                            queue.release();
                        });
    }

    private CompletableFuture<ByteString> readIfPresent(String path) {
        return scene.definition().content().find(path).isPresent()
                ? scene.files().read(path)
                : CompletableFuture.completedFuture(ByteString.EMPTY);
    }

    /** Returns whether the script was started. */
    private boolean launch(
            Extension<ScriptEngine> engine, ByteString code, ByteString map, ByteString preload) {
        try {
            channel.preload(preload);
        } catch (MalformedBatchException e) {
            failed(
                    describe(PRELOAD)
                            + " is damaged: "
                            + e.getMessage()
                            + ". Build the scene again");
        }
        if (!lifecycle.alive()) {
            return false;
        }
        lifecycle.advance(SceneState.STARTING);
        ContentFile main =
                scene.definition()
                        .content()
                        .find(scene.definition().manifest().main())
                        .orElseThrow();
        runner.start(new SceneScript(main, code, map), engine);
        return true;
    }

    private String describe(String path) {
        return scene.definition().content().find(path).map(ContentFile::describe).orElse(path);
    }

    void adopt(Extensions extensions) {
        if (disposal == null) {
            // First, so that a mended system hears its replay as part of a running scene.
            lifecycle.resumeIfMended(extensions);
            systems.adopt(extensions.of(ComponentSystem.class));
        }
    }

    /**
     * Applies what the script has sent for as long as there is time, runs the systems, and replies.
     */
    void update(Frame frame, BooleanSupplier hasTime) {
        if (!active()) {
            return;
        }
        long start = System.nanoTime();
        boolean more = true;
        while (more && active()) {
            more = channel.merge(CHUNK) && hasTime.getAsBoolean();
        }
        boolean caughtUp = !running() || announce(hasTime);
        boolean replying = caughtUp && channel.awaitsReply() && !systems.holdsFirstReply(frame);
        systems.runPhases(frame, replying);
        if (frame.number() % SWEEP_FRAMES == 0) {
            scene.assets().releaseUnused(ecs::forEachTexture);
        }
        ByteString writes = replying && active() ? store.takeOutgoing() : null;
        long worked = System.nanoTime() - start;
        scene.tickStats().frameWork(worked, store.entities());
        surroundings.scripts().probes().sceneWorked(scene, 0, worked);
        if (writes != null) {
            channel.reply(writes);
        }
    }

    private boolean announce(BooleanSupplier hasTime) {
        int left = store.unannounced();
        do {
            systems.announce(Math.min(left, CHUNK));
            left -= CHUNK;
        } while (left > 0 && running() && hasTime.getAsBoolean());
        return left <= 0;
    }

    void pulse(Frame frame) {
        if (active()) {
            runner.pulse(frame.deltaSeconds());
        }
    }

    private boolean active() {
        SceneState state = lifecycle.state();
        return state == SceneState.RUNNING || state == SceneState.STARTING;
    }

    /** Waits for the tick in progress, and completes on the frame thread. */
    CompletableFuture<Void> dispose() {
        if (disposal == null) {
            var done = new CompletableFuture<Void>();
            disposal = done;
            lifecycle.advance(SceneState.DISPOSING);
            FrameQueue queue = surroundings.queue();
            queue.hold();
            CompletionStage<Void> ended = runner.finish();
            channel.close();
            var _ =
                    ended.whenComplete((_, _) -> {
                        queue.execute(() -> {
                            release();
                            done.complete(null);
                        });
                        queue.release();
                    });
        }
        return disposal;
    }

    private void release() {
        endActions.run();
        systems.adopt(List.of());
        scene.assets().releaseAll();
        ecs.close();
        lifecycle.advance(SceneState.DISPOSED);
    }

    void forEachDrawable(Vector3dc origin, View.Visitor visitor) {
        if (disposal == null) {
            ecs.forEachDrawable(origin, visitor);
        }
    }

    Optional<Layer> layer() {
        return disposal == null
                ? Optional.of(ecs.layer(scene.definition().manifest()))
                : Optional.empty();
    }

    SceneState state() {
        return lifecycle.state();
    }

    ByteString snapshot() {
        return store.snapshot();
    }

    CrdtChannel channel() {
        return channel;
    }

    String sourceMapped(String stack) {
        return runner.sourceMapped(stack);
    }

    EndActions endActions() {
        return endActions;
    }

    @Override
    public SceneColliders colliders() {
        return colliders;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public Assets assets() {
        return scene.assets();
    }

    @Override
    public boolean running() {
        return lifecycle.state() == SceneState.RUNNING;
    }

    @Override
    public boolean mayTick() {
        return running() && scene.tickStats().ticks() < surroundings.tickLimit();
    }

    @Override
    public void started() {
        lifecycle.advance(SceneState.RUNNING);
    }

    @Override
    public void ticked(long scriptNanos, long hostNanos) {
        scene.ticked(scriptNanos, hostNanos);
        surroundings.scripts().probes().sceneWorked(scene, scriptNanos, hostNanos);
    }

    @Override
    public void log(SceneLog.Kind kind, Supplier<String> text) {
        scene.log().throttled(kind, text);
    }

    @Override
    public void scriptError(String message) {
        lifecycle.scriptError(message).ifPresent(this::failed);
    }

    @Override
    public void systemFault(Origin origin, Throwable fault) {
        lifecycle.engineError(
                SceneState.ECS_ERROR,
                origin,
                "A system of " + origin.bundle() + " failed: " + Faults.describe(fault));
    }

    @Override
    public void moduleFault(Origin origin, String method, Throwable fault) {
        lifecycle.engineError(
                SceneState.ENGINE_ERROR,
                origin,
                method + " failed in " + origin.bundle() + ": " + Faults.describe(fault));
    }

    @Override
    public void failed(String reason) {
        if (lifecycle.fail(reason)) {
            surroundings
                    .queue()
                    .execute(() -> {
                        channel.close();
                        endActions.run();
                    });
        }
        runner.stop();
    }
}
