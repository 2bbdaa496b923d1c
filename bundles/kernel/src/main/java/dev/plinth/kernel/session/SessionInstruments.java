package dev.plinth.kernel.session;

import com.google.protobuf.ByteString;
import dev.plinth.api.inspect.CrdtMessage;
import dev.plinth.api.inspect.Instruments;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Space;
import dev.plinth.kernel.crdt.Batches;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.frame.EngineClock;
import dev.plinth.kernel.inspect.ComponentReader;
import dev.plinth.kernel.scene.LoadedScene;
import dev.plinth.kernel.scene.SceneSurroundings;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** A session as its probes see it, and whether they have paused it. Frame thread only. */
final class SessionInstruments implements Instruments {
    private final Space space;
    private final SceneSurroundings surroundings;
    private final EngineClock clock;
    private final ArrayDeque<CompletableFuture<Void>> steps = new ArrayDeque<>();
    private @Nullable ComponentReader components;

    SessionInstruments(Space space, SceneSurroundings surroundings) {
        this.space = space;
        this.surroundings = surroundings;
        clock = surroundings.scripts().clock();
    }

    void adopt(Extensions extensions) {
        components = null;
        surroundings.scripts().probes().adopt(extensions, this);
    }

    /** Whether frames are stopped, which they stay only while a probe could let them go on. */
    @Override
    public boolean paused() {
        if (clock.paused() && !surroundings.scripts().probes().any()) {
            setPaused(false);
        }
        return clock.paused();
    }

    @Override
    public void setPaused(boolean paused) {
        clock.setPaused(paused);
        while (!paused && !steps.isEmpty()) {
            steps.remove().complete(null);
        }
    }

    @Override
    public CompletionStage<Void> step() {
        setPaused(true);
        var done = new CompletableFuture<Void>();
        steps.add(done);
        return done.minimalCompletionStage();
    }

    /** The next step that was asked for. Complete it when its frame has run. */
    Optional<CompletableFuture<Void>> takeStep() {
        return Optional.ofNullable(steps.poll());
    }

    void close() {
        setPaused(false);
        surroundings.scripts().probes().close();
    }

    @Override
    public Space space() {
        return space;
    }

    @Override
    public List<CrdtMessage> store(Scene scene) {
        return Batches.messagesOf(loaded(scene).snapshot()).stream()
                .filter(
                        message ->
                                message.kind() == CrdtMessage.Kind.PUT
                                        || message.kind() == CrdtMessage.Kind.APPEND)
                .toList();
    }

    @Override
    public Optional<String> nameOf(int component) {
        return components().nameOf(component);
    }

    @Override
    public Optional<Object> decode(int component, ByteString data) {
        return components().decode(component, data);
    }

    @Override
    public Map<String, Long> assetBytes(Scene scene) {
        return loaded(scene).assetBytes();
    }

    private ComponentReader components() {
        if (components == null) {
            components = new ComponentReader(surroundings.scripts().registry().current());
        }
        return components;
    }

    private LoadedScene loaded(Scene scene) {
        if (scene instanceof LoadedScene loaded && space.equals(scene.space())) {
            return loaded;
        }
        throw new IllegalArgumentException(
                scene.definition().name() + " is not a scene of this space");
    }
}
