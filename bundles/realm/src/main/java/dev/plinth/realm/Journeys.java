package dev.plinth.realm;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Failures;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes the player where they or a scene ask. Frame thread only. */
final class Journeys {
    private static final Logger LOG = LoggerFactory.getLogger(Journeys.class);

    private final Engine engine;
    private final Supplier<RealmReader> reader;
    private final Consumer<Space> landed;
    private final AtomicBoolean underWay = new AtomicBoolean();

    Journeys(Engine engine, Supplier<RealmReader> reader, Consumer<Space> landed) {
        this.engine = engine;
        this.reader = reader;
        this.landed = landed;
    }

    /** The player stays where they are until the destination has been read, and if it cannot be. */
    CompletionStage<Boolean> go(Scene scene, Optional<String> realm, Optional<Parcel> parcel) {
        Space space = scene.space();
        List<World> worlds = Whereabouts.of(space).worlds();
        Parcel start =
                worlds.isEmpty() ? scene.definition().manifest().base() : worlds.getFirst().start();
        return travel(
                space,
                realm.map(Json::quote).or(() -> parcel.map(Parcel::toString)).orElse("the start"),
                scene::warn,
                () ->
                        realm.isPresent()
                                ? toRealm(scene, realm.get(), parcel)
                                : toParcel(space, worlds, parcel.orElse(start)));
    }

    CompletionStage<Boolean> go(Space space, Parcel parcel) {
        List<World> worlds = Whereabouts.of(space).worlds();
        return travel(
                space,
                parcel.toString(),
                warning -> LOG.warn("{}", warning),
                () -> toParcel(space, worlds, parcel));
    }

    private CompletionStage<Boolean> travel(
            Space space, String goal, Consumer<String> warn, Callable<Runnable> way) {
        if (underWay.getAndSet(true)) {
            warn.accept("Cannot travel: the player is already on the way somewhere");
            return CompletableFuture.completedStage(false);
        }
        CompletableFuture<Boolean> journey =
                Background.run(way)
                        .thenCompose(
                                arrive ->
                                        space.post(
                                                () -> {
                                                    arrive.run();
                                                    return true;
                                                }))
                        .exceptionally(
                                failure -> {
                                    Throwable cause = Failures.unwrap(failure);
                                    warn.accept(
                                            "Cannot travel to " + goal + ": " + cause.getMessage());
                                    return false;
                                })
                        .whenComplete((_, _) -> underWay.set(false));
        space.holdClock(journey);
        return journey;
    }

    /** Blocks, and returns what the frame thread is to do. */
    private Runnable toRealm(Scene scene, String name, Optional<Parcel> parcel) throws IOException {
        World world = reader.get().read(name.strip(), parcel, Asker.of(scene));
        Space space = scene.space();
        return () -> {
            world.problems().forEach(scene::warn);
            Whereabouts.of(space).enter(List.of(world));
            land(space, world.start(), world.arrival());
        };
    }

    private Runnable toParcel(Space space, List<World> worlds, Parcel parcel)
            throws SceneLoadException {
        var known = new ArrayList<>(space.scenes().stream().map(Scene::definition).toList());
        for (World world : worlds) {
            known.addAll(world.streamed());
            known.addAll(lookUp(world, parcel));
        }
        return () ->
                land(space, parcel, known.stream().filter(it -> it.standsOn(parcel)).findFirst());
    }

    private List<SceneDefinition> lookUp(World world, Parcel parcel) throws SceneLoadException {
        try {
            return world.directory().isPresent()
                    ? engine.scenesAt(world, Set.of(parcel))
                    : List.of();
        } catch (SceneLoadException e) {
            if (e.getCause() != null) {
                throw e;
            }
            // Streaming reports the faulty scene once the player is there.
            return e.readable();
        }
    }

    /** At the scene's spawn point, or else in the middle of the parcel. */
    private void land(Space space, Parcel parcel, Optional<SceneDefinition> scene) {
        Vector3d feet = space.player().position();
        Vector3d from = new Vector3d(feet);
        Optional<SceneManifest> manifest =
                scene.map(SceneDefinition::manifest).filter(it -> it.spawnPoint().isPresent());
        feet.set(manifest.map(it -> it.base().corner().add(it.spawn())).orElseGet(parcel::middle));
        manifest.flatMap(SceneManifest::cameraTarget).ifPresent(LocalPlayer.of(space)::lookAt);
        if (!LocalPlayer.of(space).hasCamera()) {
            space.camera().position().add(feet).sub(from);
        }
        landed.accept(space);
    }
}
