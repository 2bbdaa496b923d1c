package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.crdt.CrdtChannel;
import dev.plinth.api.scene.Reload;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.SceneStats;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Space;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

/**
 * A scene as one run of its script knows it. Bundles are given this in place of the scene while the
 * run is on trial, so that nothing it does reaches the run that is still in charge.
 */
final class RunView implements Scene {
    private final LoadedScene scene;
    private final SceneRun run;
    private final TickStats tickStats;
    private final SceneFiles files;
    private final Kept kept = new Kept();
    private volatile SceneDefinition definition;

    RunView(LoadedScene scene, SceneRun run, SceneDefinition definition, TickStats tickStats) {
        this.scene = scene;
        this.run = run;
        this.definition = definition;
        this.tickStats = tickStats;
        files = new SceneFiles(run::scene, scene.surroundings());
    }

    /** What the script has read, itself included. */
    SceneFiles files() {
        return files;
    }

    TickStats tickStats() {
        return tickStats;
    }

    void relist(SceneContent content) {
        SceneDefinition old = definition;
        definition = old.revised(old.manifest(), content);
    }

    @Override
    public SceneDefinition definition() {
        return definition;
    }

    @Override
    public SceneState state() {
        return run.state();
    }

    @Override
    public Optional<String> problem() {
        return run.problem();
    }

    @Override
    public Space space() {
        return scene.space();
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
    public CompletionStage<Reload> reload(SceneDefinition next) {
        return scene.reload(next);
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
    public void warn(String message) {
        scene.warn(message);
    }

    @Override
    public String sourceMapped(String stack) {
        return run.sourceMapped(stack);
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
