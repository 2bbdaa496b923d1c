package dev.plinth.realm;

import dev.plinth.api.engine.Engine;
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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector3d;

/** Takes the player where scenes ask. Frame thread only. */
final class Journeys {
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
        if (underWay.getAndSet(true)) {
            scene.warn("Cannot travel: the player is already on the way somewhere");
            return CompletableFuture.completedStage(false);
        }
        Space space = scene.space();
        List<World> worlds = Whereabouts.of(space).worlds();
        CompletableFuture<Boolean> journey =
                Background.run(
                                () ->
                                        realm.isPresent()
                                                ? toRealm(scene, realm.get(), parcel)
                                                : toParcel(scene, worlds, parcel))
                        .thenCompose(
                                arrive ->
                                        space.post(
                                                () -> {
                                                    arrive.run();
                                                    return true;
                                                }))
                        .exceptionally(
                                failure -> {
                                    Throwable cause =
                                            Objects.requireNonNullElse(failure.getCause(), failure);
                                    scene.warn(
                                            "Cannot travel to "
                                                    + realm.map(Json::quote)
                                                            .or(() -> parcel.map(Parcel::toString))
                                                            .orElse("the start")
                                                    + ": "
                                                    + cause.getMessage());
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

    private Runnable toParcel(Scene scene, List<World> worlds, Optional<Parcel> wanted)
            throws SceneLoadException {
        Space space = scene.space();
        Parcel parcel =
                wanted.orElse(
                        worlds.isEmpty()
                                ? scene.definition().manifest().base()
                                : worlds.getFirst().start());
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
