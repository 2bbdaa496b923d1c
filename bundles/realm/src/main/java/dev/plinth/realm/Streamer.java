package dev.plinth.realm;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Loads, paces and unloads scenes by their distance from the player, during one visit. What is
 * loaded is read from the space each time, so a successor can take over. Frame thread only.
 */
final class Streamer {
    /**
     * A scene stays for this much past the distance at which it loads, so a pace back costs
     * nothing.
     */
    private static final double LINGER_METRES = Parcel.SIZE;

    private static final double MAX_METRES = 512;
    private static final double PLAN_SECONDS = 0.25;

    /** Scripts start on threads of their own, which compete with the frame for processors. */
    private static final int STARTING_AT_ONCE =
            Math.max(1, Runtime.getRuntime().availableProcessors() / 2);

    /** After this long a scene that has not started, as for a slow download, holds up no other. */
    private static final double TURN_SECONDS = 0.5;

    private final Space space;
    private final Whereabouts whereabouts;
    private final List<Atlas> atlases;
    private final double loadMetres;
    private final int maxScenes;
    private final Deque<SceneDefinition> toLoad = new ArrayDeque<>();
    private final Deque<Scene> toUnload = new ArrayDeque<>();
    private final Map<Scene, Double> startingSince = new HashMap<>();
    private @Nullable Parcel plannedOn;
    private double plannedAt;

    private record Near(SceneDefinition scene, double metres) {}

    Streamer(Engine engine, Settings settings, Space space) {
        this.space = space;
        whereabouts = Whereabouts.of(space);
        atlases =
                whereabouts.worlds().stream()
                        .filter(World::streams)
                        .map(world -> new Atlas(engine, world))
                        .toList();
        loadMetres = Math.min(MAX_METRES, settings.positive("realm.load-metres", 48));
        maxScenes = (int) Math.ceil(settings.positive("realm.max-scenes", 64));
    }

    /** How many scenes are due to load or are starting. */
    int pending() {
        return toLoad.size() + startingSince.size();
    }

    void update(Frame frame) {
        if (atlases.isEmpty()) {
            return;
        }
        boolean news = false;
        for (Atlas atlas : atlases) {
            news |= atlas.listen(frame);
        }
        Parcel here = Parcel.under(space.player().position());
        if (news || !here.equals(plannedOn) || frame.seconds() - plannedAt >= PLAN_SECONDS) {
            plannedOn = here;
            plannedAt = frame.seconds();
            atlases.forEach(atlas -> atlas.cover(space, frame, loadMetres));
            plan();
        }
        step(frame);
        whereabouts.setSettled(
                toLoad.isEmpty()
                        && toUnload.isEmpty()
                        && atlases.stream().noneMatch(Atlas::asking));
    }

    /** Ticks a second at a distance in metres. */
    private static double paceAt(double metres) {
        if (metres <= 16) {
            return Double.POSITIVE_INFINITY;
        }
        return metres <= 32 ? 15 : metres <= 48 ? 10 : 5;
    }

    private void plan() {
        Vector3dc player = space.player().position();
        var loaded = new HashMap<String, Scene>();
        var near = new HashMap<String, Near>();
        var taken = new HashSet<String>();
        for (Scene scene : space.scenes()) {
            SceneDefinition definition = scene.definition();
            if (scene.state() == SceneState.DISPOSING) {
                continue;
            }
            if (definition.manifest().portable() || whereabouts.isResident(scene)) {
                taken.add(definition.id());
                continue;
            }
            loaded.put(definition.id(), scene);
            double metres = Land.distance(definition.manifest(), player);
            space.pace(scene, paceAt(metres));
            if (metres <= loadMetres + LINGER_METRES) {
                // The head start keeps two scenes from taking turns at the last place.
                near.put(
                        definition.id(),
                        new Near(
                                definition,
                                metres > 0 ? Math.max(1, metres - LINGER_METRES / 2) : 0));
            }
        }
        Land.within(loadMetres, player)
                .forEach(
                        parcel ->
                                sceneAt(parcel)
                                        .filter(
                                                scene ->
                                                        !taken.contains(scene.id())
                                                                && !loaded.containsKey(scene.id()))
                                        .ifPresent(
                                                scene ->
                                                        near.merge(
                                                                scene.id(),
                                                                new Near(
                                                                        scene,
                                                                        Land.distance(
                                                                                parcel, player)),
                                                                BinaryOperator.minBy(
                                                                        Comparator.comparingDouble(
                                                                                Near::metres)))));

        toLoad.clear();
        near.values().stream()
                .sorted(
                        Comparator.comparingDouble(Near::metres)
                                .thenComparing(it -> it.scene().id()))
                .limit(maxScenes)
                .forEach(
                        wanted -> {
                            if (loaded.remove(wanted.scene().id()) == null) {
                                toLoad.add(wanted.scene());
                            }
                        });
        toUnload.clear();
        toUnload.addAll(loaded.values());
    }

    private Optional<SceneDefinition> sceneAt(Parcel parcel) {
        for (Atlas atlas : atlases) {
            Optional<SceneDefinition> scene = atlas.at(parcel);
            if (scene.isPresent()) {
                return scene;
            }
        }
        return Optional.empty();
    }

    /** One change a frame, since each costs the frame some time. */
    private void step(Frame frame) {
        startingSince
                .entrySet()
                .removeIf(
                        entry ->
                                entry.getKey().state().compareTo(SceneState.STARTING) > 0
                                        || frame.seconds() - entry.getValue() > TURN_SECONDS);
        if (!toUnload.isEmpty()) {
            var _ = space.unload(toUnload.remove());
        } else if (!toLoad.isEmpty() && startingSince.size() < STARTING_AT_ONCE) {
            Scene scene = space.load(toLoad.remove());
            space.pace(
                    scene,
                    paceAt(
                            Land.distance(
                                    scene.definition().manifest(), space.player().position())));
            startingSince.put(scene, frame.seconds());
        }
    }
}
