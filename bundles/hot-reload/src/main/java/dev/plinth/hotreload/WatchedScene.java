package dev.plinth.hotreload;

import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneState;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One scene under development, and what is wrong with its latest save. Thread-safe. */
final class WatchedScene {
    /** In the order of cause and effect, so the first that has a problem is the one to mend. */
    enum Stage {
        READING,
        BUILDING,
        RELOADING
    }

    private final Scene scene;
    private final Map<Stage, String> problems = new EnumMap<>(Stage.class);
    private SceneDefinition offered;
    private long offers;
    private boolean news;

    WatchedScene(Scene scene) {
        this.scene = scene;
        offered = scene.definition();
    }

    /** The newest version that the kernel has been given, whether or not it runs. */
    synchronized SceneDefinition offered() {
        return offered;
    }

    boolean gone() {
        SceneState state = scene.state();
        return state == SceneState.DISPOSING || state == SceneState.DISPOSED;
    }

    static boolean alike(SceneDefinition one, SceneDefinition other) {
        return one.manifest().json().equals(other.manifest().json())
                && one.content().files().equals(other.content().files());
    }

    /** Reloads, unless nothing in this version is new. */
    synchronized void offer(SceneDefinition next) {
        mended(Stage.READING);
        // A reload may have failed for a passing cause, such as a server that was restarting.
        if (alike(offered, next) && !problems.containsKey(Stage.RELOADING)) {
            return;
        }
        offered = next;
        long number = ++offers;
        var _ =
                scene.space()
                        .post(() -> scene.reload(next))
                        .thenCompose(reloading -> reloading)
                        .whenComplete(
                                (outcome, failure) ->
                                        reloaded(
                                                number,
                                                failure == null
                                                        ? outcome.problems()
                                                        : List.of(failure.toString())));
    }

    private synchronized void reloaded(long number, List<String> faults) {
        if (number != offers || gone()) {
            return;
        }
        news = true;
        if (faults.isEmpty()) {
            mended(Stage.RELOADING);
        } else {
            failed(Stage.RELOADING, String.join("\n", faults));
        }
    }

    synchronized void failed(Stage stage, String problem) {
        if (!problem.equals(problems.put(stage, problem))) {
            news = true;
            scene.warn("Not reloaded: " + problem);
        }
    }

    synchronized void mended(Stage stage) {
        news |= problems.remove(stage) != null;
    }

    /** Whether a save has changed the scene or its problems since the last call. */
    synchronized boolean takeNews() {
        boolean had = news;
        news = false;
        return had;
    }

    /** What the author should see on screen. */
    synchronized Optional<String> problem() {
        String name = offered.name();
        return problems.values().stream()
                .findFirst()
                .map(problem -> name + " was not reloaded\n" + problem)
                .or(() -> scene.problem().map(problem -> name + " has failed\n" + problem));
    }
}
