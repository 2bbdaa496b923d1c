package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.SceneStats;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.script.ScriptEngine;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.extension.Origin;
import dev.plinth.kernel.physics.SpaceCollisions;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import org.joml.Vector3dc;

/**
 * A scene in a space. It is the same scene across the restarts that a swap of its script engine
 * causes. Methods that {@link Scene} lacks are the frame thread's.
 */
public final class LoadedScene implements Scene {
    private final SceneDefinition definition;
    private final Space space;
    private final SpaceCollisions collisions;
    private final SceneSurroundings surroundings;
    private final Vector3dc origin;
    private final SceneLogger log;
    private final SceneFiles files;
    private final SceneAssets assets;
    private final TickStats tickStats = new TickStats();
    private final Kept kept = new Kept();
    private volatile SceneRun run;
    private volatile Optional<Instant> firstTick = Optional.empty();
    private Optional<Origin> engine = Optional.empty();
    private volatile boolean restarting;
    private volatile boolean unloading;

    public LoadedScene(
            SceneDefinition definition,
            Space space,
            SpaceCollisions collisions,
            SceneSurroundings surroundings) {
        this.definition = definition;
        this.space = space;
        this.collisions = collisions;
        this.surroundings = surroundings;
        origin = definition.manifest().base().corner();
        log = new SceneLogger(this, surroundings);
        files = new SceneFiles(this, surroundings);
        assets = new SceneAssets(this, files, surroundings);
        run = new SceneRun(this, surroundings);
    }

    public void start() {
        Extensions extensions = surroundings.registry().current();
        Optional<Extension<ScriptEngine>> chosen =
                extensions.scriptEngine(surroundings.scriptEngine());
        engine = chosen.map(Extension::origin);
        run.adopt(extensions);
        run.start(chosen);
    }

    /** Switches to these bundles' systems, and restarts if they bring another script engine. */
    public void adopt(Extensions extensions) {
        if (restarting || unloading) {
            return;
        }
        if (engine.equals(
                extensions.scriptEngine(surroundings.scriptEngine()).map(Extension::origin))) {
            run.adopt(extensions);
            return;
        }
        log.always(SceneLog.Kind.ENGINE_NOTICE, "Restarting, since its script engine has changed");
        restarting = true;
        var _ = run.dispose().thenRun(this::restart);
    }

    private void restart() {
        if (!unloading) {
            kept.clear();
            run = new SceneRun(this, surroundings);
            restarting = false;
            start();
        }
    }

    public void update(Frame frame, BooleanSupplier hasTime) {
        run.update(frame, hasTime);
    }

    public void pulse(Frame frame) {
        run.pulse(frame);
    }

    public void forEachDrawable(View.Visitor visitor) {
        run.forEachDrawable(origin, visitor);
    }

    /** Empty while the scene is being disposed of. */
    public Optional<Layer> layer() {
        return run.layer();
    }

    public CompletableFuture<Void> dispose() {
        unloading = true;
        return run.dispose();
    }

    public Vector3dc origin() {
        return origin;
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

    void ticked(long scriptNanos, long hostNanos) {
        if (firstTick.isEmpty()) {
            firstTick = Optional.of(Instant.now());
        }
        tickStats.ticked(scriptNanos, hostNanos);
    }

    SpaceCollisions collisions() {
        return collisions;
    }

    SceneLogger log() {
        return log;
    }

    SceneFiles files() {
        return files;
    }

    SceneAssets assets() {
        return assets;
    }

    TickStats tickStats() {
        return tickStats;
    }

    @Override
    public SceneDefinition definition() {
        return definition;
    }

    @Override
    public SceneState state() {
        return restarting && !unloading ? SceneState.STARTING : run.state();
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
        return files.read(path);
    }

    @Override
    public <T> T kept(StateKey<T> key) {
        return kept.get(key);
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
        return tickStats.ticks();
    }

    @Override
    public SceneStats stats() {
        return tickStats.snapshot();
    }
}
