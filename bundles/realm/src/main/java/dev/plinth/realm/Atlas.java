package dev.plinth.realm;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Which scene stands on which parcel, as far as is known near the player. Frame thread only. */
final class Atlas {
    private static final Logger LOG = LoggerFactory.getLogger(Atlas.class);

    /** How far past the need a question reaches, so that a walk asks seldom and ahead of time. */
    private static final double LOOK_AHEAD_METRES = 2 * Parcel.SIZE;

    private static final double RETRY_SECONDS = 10;
    private static final int REMEMBERED_PROBLEMS = 1000;

    private final Engine engine;
    private final World world;
    private final Map<Parcel, SceneDefinition> listed = new HashMap<>();
    private final Map<Parcel, Optional<SceneDefinition>> lookedUp = new HashMap<>();
    private final Set<String> told = new HashSet<>();
    private @Nullable CompletableFuture<Answer> question;
    private double askAgainAt;

    /** Without parcels if the question failed. */
    private record Answer(Map<Parcel, Optional<SceneDefinition>> parcels, List<String> problems) {}

    Atlas(Engine engine, World world) {
        this.engine = engine;
        this.world = world;
        world.streamed()
                .forEach(
                        scene ->
                                scene.manifest()
                                        .parcels()
                                        .forEach(parcel -> listed.putIfAbsent(parcel, scene)));
        told.addAll(world.problems());
    }

    Optional<SceneDefinition> at(Parcel parcel) {
        return Optional.ofNullable(listed.get(parcel))
                .or(() -> lookedUp.getOrDefault(parcel, Optional.empty()));
    }

    boolean asking() {
        return question != null;
    }

    /** Takes in the answer to the last question, and returns whether there was one. */
    boolean listen(Frame frame) {
        if (question == null || !question.isDone()) {
            return false;
        }
        Answer answer = question.join();
        question = null;
        lookedUp.putAll(answer.parcels());
        askAgainAt = answer.parcels().isEmpty() ? frame.seconds() + RETRY_SECONDS : 0;
        if (told.size() > REMEMBERED_PROBLEMS) {
            told.clear();
        }
        answer.problems().stream().filter(told::add).forEach(problem -> LOG.error("{}", problem));
        return true;
    }

    /** Asks about the land within this distance if some of it is unknown, and forgets far land. */
    void cover(Space space, Frame frame, double metres) {
        Vector3dc player = space.player().position();
        if (world.directory().isEmpty()
                || question != null
                || frame.seconds() < askAgainAt
                || Land.within(metres, player).allMatch(lookedUp::containsKey)) {
            return;
        }
        lookedUp.keySet()
                .removeIf(parcel -> Land.distance(parcel, player) > metres + 2 * LOOK_AHEAD_METRES);
        Set<Parcel> unknown =
                Land.within(metres + LOOK_AHEAD_METRES, player)
                        .filter(parcel -> !lookedUp.containsKey(parcel))
                        .collect(Collectors.toCollection(LinkedHashSet::new));
        CompletableFuture<Answer> asked =
                CompletableFuture.supplyAsync(() -> ask(unknown), Background.THREADS);
        question = asked;
        space.holdClock(asked);
    }

    private Answer ask(Set<Parcel> parcels) {
        List<SceneDefinition> scenes;
        List<String> problems = List.of();
        try {
            scenes = engine.scenesAt(world, parcels);
        } catch (SceneLoadException e) {
            if (e.getCause() != null) {
                return new Answer(Map.of(), e.problems());
            }
            scenes = e.readable();
            problems = e.problems();
        }
        var found = new HashMap<Parcel, Optional<SceneDefinition>>();
        parcels.forEach(parcel -> found.put(parcel, Optional.empty()));
        for (SceneDefinition scene : scenes) {
            if (!scene.manifest().portable()) {
                scene.manifest()
                        .parcels()
                        .forEach(
                                parcel ->
                                        found.replace(
                                                parcel, Optional.empty(), Optional.of(scene)));
            }
        }
        return new Answer(found, problems);
    }
}
