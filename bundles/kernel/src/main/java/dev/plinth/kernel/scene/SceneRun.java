package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Assets;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.inspect.Meter;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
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
import dev.plinth.kernel.script.ScriptListener;
import dev.plinth.kernel.script.ScriptRunner;
import dev.plinth.kernel.systems.SceneSystems;
import dev.plinth.kernel.systems.SystemHost;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One run of a scene's script, with the store and the world that it fills. */
final class SceneRun implements SystemHost, ScriptListener {
    /** Messages or cells between two looks at the frame's budget. */
    private static final int CHUNK = 512;

    /** Frames between two searches for assets that are no longer used. */
    private static final int SWEEP_FRAMES = 120;

    private final LoadedScene scene;
    private final SceneSurroundings surroundings;
    private final RunView view;
    private final Vector3dc origin;
    private final Lifecycle lifecycle;
    private final EndActions endActions;
    private final CrdtStore store = new CrdtStore();
    private final SceneEcs ecs = new SceneEcs();
    private final SceneColliders colliders;
    private final SceneSystems systems;
    private final SceneChannel channel;
    private final ScriptRunner runner;
    private @Nullable CompletableFuture<Void> disposal;
    private Optional<Origin> engine = Optional.empty();
    private volatile @Nullable Trial trial;
    private boolean replacing;

    /** With a trial, the run has no effect on the space until it {@link #takeOver takes over}. */
    SceneRun(
            LoadedScene scene,
            SceneDefinition definition,
            TickStats tickStats,
            @Nullable Trial trial) {
        this.scene = scene;
        this.trial = trial;
        surroundings = scene.surroundings();
        view = new RunView(scene, this, definition, tickStats);
        origin = definition.manifest().base().corner();
        lifecycle = new Lifecycle(scene.log(), surroundings.clock(), surroundings.registry());
        endActions = new EndActions(surroundings.queue());
        colliders =
                new SceneColliders(
                        ecs,
                        scene,
                        definition.manifest(),
                        scene.collisions(),
                        surroundings.limits().colliders());
        systems = new SceneSystems(this, store, ecs);
        channel =
                new SceneChannel(
                        store, surroundings, this, scene, describe(definition.manifest().main()));
        runner = new ScriptRunner(definition.name(), surroundings.scripts(), this);
    }

    void start() {
        Extensions extensions = surroundings.registry().current();
        Optional<Extension<ScriptEngine>> chosen =
                extensions.scriptEngine(surroundings.scriptEngine());
        engine = chosen.map(Extension::origin);
        adopt(extensions);
        if (!scripted()) {
            started();
            return;
        }
        if (chosen.isEmpty()) {
            String reason =
                    "no installed bundle provides the script engine " + surroundings.scriptEngine();
            if (!refused(reason, true)) {
                lifecycle.suspend(SceneState.ENGINE_ERROR, null, reason);
            }
            return;
        }
        FrameQueue queue = surroundings.queue();
        queue.hold();
        var _ =
                StartFiles.read(view.definition(), view.files(), extensions)
                        .thenCompose(files -> queue.post(() -> launch(chosen.get(), files)))
                        .whenComplete(
                                (_, failure) -> {
                                    if (failure != null) {
                                        Throwable cause = Failures.unwrap(failure);
                                        failed(
                                                cause instanceof IOException
                                                        ? String.valueOf(cause.getMessage())
                                                        : Faults.describe(cause));
                                    }
                                    queue.release();
                                });
    }

    /** Returns whether the script was started. */
    private boolean launch(Extension<ScriptEngine> chosen, StartFiles files) {
        try {
            channel.preload(files.preload());
        } catch (MalformedBatchException e) {
            failed(
                    describe(StartFiles.PRELOAD)
                            + " is damaged: "
                            + e.getMessage()
                            + ". Build the scene again");
            return false;
        }
        if (!lifecycle.alive()) {
            return false;
        }
        lifecycle.advance(SceneState.STARTING);
        Meter.HEAP_LIMIT.set(view, surroundings.limits().heap().bytes());
        runner.start(files.script(), chosen);
        return true;
    }

    private boolean scripted() {
        return view.definition().manifest().scripted();
    }

    boolean hasEngineOf(Extensions extensions) {
        return !scripted()
                || engine.equals(
                        extensions
                                .scriptEngine(surroundings.scriptEngine())
                                .map(Extension::origin));
    }

    /** Ends the trial. The systems leave, since they know the scene by its stand-in. */
    void takeOver() {
        systems.adopt(List.of());
        trial = null;
        replacing = true;
        surroundings.queue().hurry();
    }

    private boolean refused(String reason, boolean fatal) {
        Trial test = trial;
        return test != null && test.refuses(reason, fatal);
    }

    private String describe(String path) {
        return view.definition().content().find(path).map(ContentFile::describe).orElse(path);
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
    void update(Frame frame, BooleanSupplier budget) {
        // The first tick of a run on trial is answered once it has taken over, as if it were new.
        if (!active() || (trial != null && lifecycle.state() == SceneState.RUNNING)) {
            return;
        }
        // A successor fills its world at once, or the floor would be missing for some frames.
        BooleanSupplier hasTime = replacing ? () -> true : budget;
        replacing = false;
        if (trial == null && scene.assets().takeExchanged()) {
            systems.renewStale();
        }
        long start = System.nanoTime();
        boolean more = true;
        while (more && active()) {
            more = channel.merge(CHUNK) && hasTime.getAsBoolean();
        }
        boolean caughtUp = !running() || announce(hasTime);
        boolean ticking = !scripted() && mayTick();
        boolean replying =
                caughtUp && (ticking || channel.awaitsReply()) && !systems.holdsFirstReply(frame);
        systems.runPhases(frame, replying);
        if (trial == null && frame.number() % SWEEP_FRAMES == 0) {
            scene.assets().releaseUnused(ecs::forEachTexture);
        }
        ByteString writes = replying && active() ? store.takeOutgoing() : null;
        long worked = System.nanoTime() - start;
        view.tickStats().frameWork(worked, store.entities());
        surroundings.scripts().probes().sceneWorked(scene, 0, worked);
        if (writes != null) {
            channel.reply(writes);
            if (ticking) {
                ticked(0, 0);
            }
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
                    ended.whenComplete(
                            (_, _) -> {
                                queue.execute(
                                        () -> {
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
        ecs.close();
        lifecycle.advance(SceneState.DISPOSED);
    }

    void forEachDrawable(View.Visitor visitor) {
        if (lifecycle.state() != SceneState.DISPOSED) {
            ecs.forEachDrawable(origin, visitor);
        }
    }

    Optional<Layer> layer() {
        return lifecycle.state() != SceneState.DISPOSED
                ? Optional.of(ecs.layer(view.definition().manifest()))
                : Optional.empty();
    }

    SceneState state() {
        return lifecycle.state();
    }

    ByteString snapshot() {
        return store.snapshot();
    }

    Optional<String> problem() {
        return lifecycle.problem();
    }

    RunView view() {
        return view;
    }

    Vector3dc origin() {
        return origin;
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
        return trial == null ? scene : view;
    }

    @Override
    public Assets assets() {
        return scene.assets();
    }

    @Override
    public boolean running() {
        return trial == null && lifecycle.state() == SceneState.RUNNING;
    }

    @Override
    public boolean mayTick() {
        return lifecycle.state() == SceneState.RUNNING && view.ticks() < surroundings.tickLimit();
    }

    @Override
    public void started() {
        lifecycle.advance(SceneState.RUNNING);
    }

    @Override
    public void ticked(long scriptNanos, long hostNanos) {
        scene.ticked();
        Meter.TICKS.add(view, 1);
        Meter.TICK_NANOS.add(view, view.tickStats().ticked(scriptNanos, hostNanos));
        surroundings.scripts().probes().sceneWorked(scene, scriptNanos, hostNanos);
    }

    @Override
    public void paused(boolean inTick) {
        Trial test = trial;
        if (test != null && (view.ticks() > 0 || (inTick && channel.hasArrivals()))) {
            test.pass();
        }
    }

    @Override
    public void stumbled(String reason) {
        if (view.ticks() == 0 && !refused(reason, false)) {
            lifecycle.stumbled(reason);
        }
    }

    @Override
    public void log(SceneLog.Kind kind, Supplier<String> text) {
        scene.log().throttled(kind, text);
    }

    @Override
    public void scriptError(String message) {
        if (!refused(message, false)) {
            stumbled(message);
            lifecycle.scriptError(message).ifPresent(this::failed);
        }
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
        if (!refused(reason, true) && lifecycle.fail(reason)) {
            surroundings
                    .queue()
                    .execute(
                            () -> {
                                channel.close();
                                endActions.run();
                            });
        }
        runner.stop();
    }
}
