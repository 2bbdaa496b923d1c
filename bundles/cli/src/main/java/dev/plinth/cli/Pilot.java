package dev.plinth.cli;

import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.space.Space;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Plays an input file, one frame at a time. */
final class Pilot {
    /** Under a fixed step, the engine's clock is only good to a millisecond. */
    private static final double CLOCK_SLACK = 0.002;

    private static final double ARRIVAL_METRES = 0.1;
    private static final double PATIENCE_SECONDS = 3;

    private final Optional<String> firstScene;
    private final Space space;
    private final LocalPlayer player;
    private final Vector3dc origin;
    private final Terminal terminal;
    private final String name;
    private final Deque<Step> steps = new ArrayDeque<>();
    private final Vector2d lastWay = new Vector2d();
    private boolean begun;
    private double since;
    private double nearest;

    Pilot(@Nullable InputFile file, Scene scene, Terminal terminal) {
        this(
                file,
                scene.space(),
                Optional.of(scene.definition()),
                scene.definition().manifest().base(),
                terminal);
    }

    /** Places are relative to the first scene's base, or on empty land to the starting parcel. */
    Pilot(
            @Nullable InputFile file,
            Space space,
            Optional<SceneDefinition> first,
            Parcel start,
            Terminal terminal) {
        firstScene = first.map(SceneDefinition::id);
        this.terminal = terminal;
        this.space = space;
        player = LocalPlayer.of(space);
        origin = first.map(scene -> scene.manifest().base()).orElse(start).corner();
        name = file == null ? "" : file.name();
        if (file != null) {
            steps.addAll(file.steps());
            player.hold(Set.of());
        }
    }

    /** Sets what the player does in the next frame. Waits until the scene has built its world. */
    void steer() {
        if (steps.isEmpty() || (!begun && (firstSceneIsStarting() || space.loadingAssets()))) {
            return;
        }
        if (begun && isOver(steps.getFirst())) {
            steps.removeFirst();
            player.hold(Set.of());
            begun = false;
        }
        if (!begun && !steps.isEmpty()) {
            begun = true;
            since = space.epochSeconds();
            nearest = Double.POSITIVE_INFINITY;
            lastWay.zero();
        }
        if (begun) {
            perform(steps.getFirst());
        }
    }

    private boolean firstSceneIsStarting() {
        return space.scenes().stream()
                .anyMatch(
                        scene ->
                                scene.ticks() < 2
                                        && firstScene.equals(Optional.of(scene.definition().id())));
    }

    private void perform(Step step) {
        switch (step) {
            case Step.Hold hold -> player.hold(hold.actions());
            case Step.Look look -> player.lookAt(origin.add(look.target(), new Vector3d()));
            case Step.View view -> player.setView(view.view());
            case Step.Point point -> player.point(point.at(), point.pressed());
            case Step.Type type -> player.type(type.strokes());
            case Step.Go go -> {
                lastWay.set(wayTo(go));
                if (lastWay.length() > ARRIVAL_METRES) {
                    // Far ahead, so that the view stays level to the end.
                    Vector2d ahead = lastWay.normalize(1000, new Vector2d());
                    player.lookAt(
                            new Vector3d(ahead.x, LocalPlayer.EYE_HEIGHT, ahead.y)
                                    .add(space.player().position()));
                    player.hold(go.actions());
                }
            }
        }
    }

    private boolean isOver(Step step) {
        return switch (step) {
            case Step.Hold hold -> space.epochSeconds() - since >= hold.seconds() - CLOCK_SLACK;
            case Step.Go go -> hasEnded(go);
            case Step.Look _, Step.View _, Step.Type _, Step.Point _ -> true;
        };
    }

    private boolean hasEnded(Step.Go go) {
        Vector2d way = wayTo(go);
        if (way.length() <= ARRIVAL_METRES || way.dot(lastWay) < 0) {
            return true;
        }
        if (way.length() < nearest - ARRIVAL_METRES) {
            nearest = way.length();
            since = space.epochSeconds();
        }
        boolean stuck = space.epochSeconds() - since > PATIENCE_SECONDS;
        if (stuck) {
            terminal.warn(
                    String.format(
                            Locale.ROOT,
                            "%s, line %d: the player is stuck %.1f m short, and goes on to the next step",
                            name,
                            go.line(),
                            way.length()));
        }
        return stuck;
    }

    private Vector2d wayTo(Step.Go go) {
        Vector3dc feet = space.player().position();
        return new Vector2d(origin.x() + go.x() - feet.x(), origin.z() + go.z() - feet.z());
    }
}
