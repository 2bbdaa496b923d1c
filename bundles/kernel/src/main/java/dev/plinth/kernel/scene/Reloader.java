package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Reload;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneState;
import dev.plinth.kernel.frame.FrameQueue;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings one scene up to a newer list of its files, a reload at a time. Frame thread only. */
final class Reloader {
    private static final Reload NOTHING = new Reload(false, List.of());

    private final LoadedScene scene;
    private final FrameQueue queue;
    private CompletableFuture<Reload> last = CompletableFuture.completedFuture(NOTHING);
    private long asked;
    private @Nullable Trial trial;
    private @Nullable SceneRun candidate;

    Reloader(LoadedScene scene, FrameQueue queue) {
        this.scene = scene;
        this.queue = queue;
    }

    /** The run on trial, which needs frames too. */
    @Nullable SceneRun candidate() {
        return candidate;
    }

    CompletionStage<Reload> reload(SceneDefinition next) {
        SceneDefinition successor = scene.definition().revised(next.manifest(), next.content());
        var _ = abandon();
        long number = asked;
        last =
                last.exceptionally(_ -> NOTHING)
                        .thenCompose(
                                _ ->
                                        number == asked
                                                ? apply(successor, number)
                                                : CompletableFuture.completedFuture(NOTHING));
        return last.minimalCompletionStage();
    }

    /** Gives up what has been asked for so far. Completes when nothing is left of it. */
    CompletableFuture<Void> abandon() {
        asked++;
        if (trial != null) {
            trial.abandon();
        }
        return last.handle((_, _) -> null);
    }

    private CompletableFuture<Reload> apply(SceneDefinition next, long number) {
        SceneRun current = scene.run();
        current.view().relist(next.content());
        var atHand = new ConcurrentHashMap<ContentFile, ByteString>();
        CompletableFuture<Reload> script =
                onFrame(current.view().files().changes(next.content(), atHand::put))
                        .thenCompose(
                                changed -> {
                                    boolean stale =
                                            !changed.isEmpty()
                                                    || !next.manifest()
                                                            .json()
                                                            .equals(
                                                                    current.view()
                                                                            .definition()
                                                                            .manifest()
                                                                            .json())
                                                    || current.state()
                                                            == SceneState.JAVASCRIPT_ERROR;
                                    return stale && number == asked && next.manifest().scripted()
                                            ? restart(next, atHand)
                                            : CompletableFuture.completedFuture(NOTHING);
                                });
        CompletableFuture<List<String>> assets =
                onFrame(scene.assets().changes(next.content())).thenCompose(this::exchange);
        return script.thenCombine(
                assets,
                (outcome, problems) ->
                        new Reload(
                                outcome.restarted(),
                                Stream.concat(outcome.problems().stream(), problems.stream())
                                        .toList()));
    }

    private CompletableFuture<List<String>> exchange(Set<String> changed) {
        if (scene.unloading()) {
            return CompletableFuture.completedFuture(List.of());
        }
        return onFrame(scene.assets().exchange(changed))
                .thenApply(
                        problems -> {
                            if (problems.isEmpty() && !changed.isEmpty()) {
                                scene.log()
                                        .always(
                                                SceneLog.Kind.ENGINE_NOTICE,
                                                "Reloaded " + String.join(", ", changed));
                            }
                            return problems;
                        });
    }

    private CompletableFuture<Reload> restart(
            SceneDefinition next, Map<ContentFile, ByteString> atHand) {
        String main = next.manifest().main();
        if (next.content().find(main).isEmpty()) {
            return CompletableFuture.completedFuture(
                    new Reload(
                            false,
                            List.of(
                                    main
                                            + " is missing, as it is after a failed build. The build's output names the cause")));
        }
        var test = new Trial(scene.run().problem().isEmpty());
        var run = new SceneRun(scene, next, new TickStats(), test);
        run.view().files().keepAtHand(atHand);
        trial = test;
        candidate = run;
        CompletableFuture<Reload> outcome =
                test.verdict().thenComposeAsync(verdict -> conclude(run, verdict), queue::execute);
        run.start();
        return outcome;
    }

    private CompletableFuture<Reload> conclude(SceneRun run, Trial.Verdict verdict) {
        trial = null;
        candidate = null;
        return switch (verdict) {
            case Trial.Passed _ ->
                    scene.switchTo(run).thenApply(switched -> new Reload(switched, List.of()));
            case Trial.Refused(String reason) ->
                    run.dispose().thenApply(_ -> new Reload(false, List.of(reason)));
            case Trial.Abandoned _ -> run.dispose().thenApply(_ -> NOTHING);
        };
    }

    /** Holds a fixed step's clock for the work, and goes on from it on the frame thread. */
    private <T> CompletableFuture<T> onFrame(CompletableFuture<T> work) {
        CompletableFuture<T> back = work.whenCompleteAsync((_, _) -> {}, queue::execute);
        scene.space().holdClock(back);
        return back;
    }
}
