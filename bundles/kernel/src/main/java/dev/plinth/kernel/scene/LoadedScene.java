package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.Reload;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.SceneStats;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.physics.SpaceCollisions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import org.joml.Vector3dc;

/**
 * A scene in a space. It is the same scene across the restarts that a reload or a swap of its
 * script engine causes. Methods that {@link Scene} lacks are the frame thread's.
 */
public final class LoadedScene implements Scene {
    private final Space space;
    private final SpaceCollisions collisions;
    private final SceneSurroundings surroundings;
    private final SceneLogger log;
    private final SceneAssets assets;
    private final Reloader reloader;
    private volatile SceneRun run;
    private volatile Optional<Instant> firstTick = Optional.empty();
    private volatile boolean restarting;
    private volatile boolean unloading;

    public LoadedScene(
            SceneDefinition definition,
            Space space,
            SpaceCollisions collisions,
            SceneSurroundings surroundings) {
        this.space = space;
        this.collisions = collisions;
        this.surroundings = surroundings;
        log = new SceneLogger(this, surroundings);
        assets = new SceneAssets(this, new SceneFiles(() -> this, surroundings), surroundings);
        reloader = new Reloader(this, surroundings.queue());
        run = new SceneRun(this, definition, new TickStats(), null);
    }

    public void start() {
        run.start();
    }

    /** Switches to these bundles' systems, and restarts if they bring another script engine. */
    public void adopt(Extensions extensions) {
        if (restarting || unloading) {
            return;
        }
        if (run.hasEngineOf(extensions)) {
            run.adopt(extensions);
            return;
        }
        log.always(SceneLog.Kind.ENGINE_NOTICE, "Restarting, since its script engine has changed");
        restarting = true;
        SceneRun ended = run;
        var _ = ended.dispose().thenRun(() -> restart(ended));
    }

    private void restart(SceneRun ended) {
        if (!unloading && run.equals(ended)) {
            run = new SceneRun(this, definition(), ended.view().tickStats(), null);
            restarting = false;
            start();
        }
    }

    @Override
    public CompletionStage<Reload> reload(SceneDefinition next) {
        return unloading
                ? CompletableFuture.completedStage(new Reload(false, List.of()))
                : reloader.reload(next);
    }

    /** Ends the run in charge, in favour of one that has passed its trial. False if too late. */
    CompletableFuture<Boolean> switchTo(SceneRun successor) {
        restarting = true;
        return run.dispose()
                .thenCompose(
                        _ -> {
                            if (unloading) {
                                return successor.dispose().thenApply(_ -> false);
                            }
                            if (run.state() != SceneState.DISPOSED) {
                                // A swap of the script engine has started another meanwhile.
                                return switchTo(successor);
                            }
                            run = successor;
                            restarting = false;
                            successor.takeOver();
                            log.always(SceneLog.Kind.ENGINE_NOTICE, "Reloaded the script");
                            adopt(surroundings.registry().current());
                            return CompletableFuture.completedFuture(true);
                        });
    }

    public void update(Frame frame, BooleanSupplier hasTime) {
        run.update(frame, hasTime);
        SceneRun candidate = reloader.candidate();
        if (candidate != null) {
            candidate.update(frame, hasTime);
        }
    }

    public void pulse(Frame frame) {
        run.pulse(frame);
        SceneRun candidate = reloader.candidate();
        if (candidate != null) {
            candidate.pulse(frame);
        }
    }

    public void forEachDrawable(View.Visitor visitor) {
        if (!unloading) {
            run.forEachDrawable(visitor);
        }
    }

    /** Empty while the scene is being disposed of. */
    public Optional<Layer> layer() {
        return unloading ? Optional.empty() : run.layer();
    }

    public CompletableFuture<Void> dispose() {
        unloading = true;
        return CompletableFuture.allOf(reloader.abandon(), run.dispose())
                .thenRun(assets::releaseAll);
    }

    public Vector3dc origin() {
        return run.origin();
    }

    /** The store as messages. Unlike the script's, this one counts no write as sent. */
    public ByteString snapshot() {
        return run.snapshot();
    }

    public Map<String, Long> assetBytes() {
        return assets.bytesBySource();
    }

    public Optional<Instant> firstTick() {
        return firstTick;
    }

    void ticked() {
        if (firstTick.isEmpty()) {
            firstTick = Optional.of(Instant.now());
        }
    }

    SpaceCollisions collisions() {
        return collisions;
    }

    SceneLogger log() {
        return log;
    }

    SceneRun run() {
        return run;
    }

    boolean unloading() {
        return unloading;
    }

    SceneAssets assets() {
        return assets;
    }

    SceneSurroundings surroundings() {
        return surroundings;
    }

    @Override
    public SceneDefinition definition() {
        return run.view().definition();
    }

    @Override
    public SceneState state() {
        return restarting && !unloading ? SceneState.STARTING : run.state();
    }

    @Override
    public Optional<String> problem() {
        return run.problem();
    }

    @Override
    public Space space() {
        return space;
    }

    @Override
    public CrdtChannel crdt() {
        return run.channel();
    }

    @Override
    public CompletionStage<ByteString> readFile(String path) {
        return run.view().readFile(path);
    }

    @Override
    public <T> T kept(StateKey<T> key) {
        return run.view().kept(key);
    }

    @Override
    public Runnable whenEnded(Runnable action) {
        return run.endActions().add(action);
    }

    @Override
    public String sourceMapped(String stack) {
        return run.sourceMapped(stack);
    }

    @Override
    public void warn(String message) {
        log.throttled(SceneLog.Kind.ENGINE_WARNING, () -> message);
    }

    @Override
    public long ticks() {
        return run.view().ticks();
    }

    @Override
    public SceneStats stats() {
        return run.view().stats();
    }
}
