package dev.plinth.system.portableexperiences;

import decentraland.kernel.apis.PortableExperiences.SpawnResponse;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Space;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** The portable scenes of a space. Frame thread only. */
final class Portables {
    private static final int MAX_LOADED = 16;

    /** Kept by the spawned scene, so that a parent that is loaded again finds its children. */
    private static final StateKey<AtomicReference<SpawnResponse>> ORIGIN =
            new StateKey<>(
                    "dev.plinth.system.portable-experiences.origin",
                    () -> new AtomicReference<>(SpawnResponse.getDefaultInstance()));

    private final Space space;

    Portables(Space space) {
        this.space = space;
    }

    List<SpawnResponse> list() {
        return loaded().map(Portables::describe).toList();
    }

    /** Throws a {@link Rejection} if a scene may not spawn now. */
    void requireRoomFor(Scene parent) {
        if (!live(parent)) {
            throw new Rejection("the scene has been unloaded");
        }
        if (space.scenes().stream().anyMatch(this::forbidsPortables)) {
            throw new Rejection(
                    "the scene that the player is in has disabled portable experiences");
        }
        if (loaded().count() >= MAX_LOADED) {
            throw new Rejection("at most " + MAX_LOADED + " portable experiences can be loaded");
        }
    }

    /** Loads a scene. One that is loaded already keeps its parent. */
    SpawnResponse spawn(Scene parent, Target target, SceneDefinition definition) {
        Optional<Scene> twin =
                space.scenes().stream()
                        .filter(scene -> scene.definition().id().equals(definition.id()))
                        .findAny();
        if (twin.isPresent()) {
            return twin.filter(Portables::livePortable)
                    .map(Portables::describe)
                    .orElseThrow(
                            () ->
                                    new Rejection(
                                            target.text()
                                                    + " is loaded as a scene, or is still unloading"));
        }
        requireRoomFor(parent);
        var origin = SpawnResponse.newBuilder().setParentCid(parent.definition().id());
        if (target.world()) {
            origin.setEns(target.text());
        } else {
            origin.setPid(target.text());
        }
        Scene child = space.load(definition);
        child.kept(ORIGIN).set(origin.build());
        return describe(child);
    }

    Optional<Scene> childOf(Scene parent, String pid) {
        return loaded().filter(
                        scene -> {
                            SpawnResponse child = describe(scene);
                            return child.getPid().equals(pid)
                                    && child.getParentCid().equals(parent.definition().id());
                        })
                .findAny();
    }

    private Stream<Scene> loaded() {
        return space.scenes().stream().filter(Portables::livePortable);
    }

    private boolean forbidsPortables(Scene scene) {
        SceneManifest manifest = scene.definition().manifest();
        return !manifest.portable()
                && manifest.covers(space.player().position())
                && manifest.toggles("portableExperiences", "disabled");
    }

    private static SpawnResponse describe(Scene scene) {
        SceneDefinition definition = scene.definition();
        return SpawnResponse.newBuilder()
                .setPid(definition.id())
                .setName(definition.manifest().title())
                .mergeFrom(scene.kept(ORIGIN).get())
                .build();
    }

    private static boolean livePortable(Scene scene) {
        return scene.definition().manifest().portable()
                && !scene.definition().system()
                && live(scene);
    }

    private static boolean live(Scene scene) {
        return scene.state() != SceneState.DISPOSING && scene.state() != SceneState.DISPOSED;
    }
}
