package dev.plinth.api.space;

import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.scene.World;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * The worlds that a space is in, and so its realm. To hear of a change, compare {@link #visit} with
 * the number that you saw last, from a {@link SpaceSystem}: nothing here holds a listener, so
 * nothing pins a bundle. Each method names its threads.
 */
public final class Whereabouts {
    private static final String KEY = "dev.plinth.api.whereabouts";

    private final Space space;
    private volatile List<World> worlds = List.of();
    private final AtomicLong visit = new AtomicLong();

    private boolean settled = true;

    private Whereabouts(Space space) {
        this.space = space;
    }

    /** The space's one instance. Any thread. */
    public static Whereabouts of(Space space) {
        return space.kept(new StateKey<>(KEY, () -> new Whereabouts(space)));
    }

    /** One for each target, as it was when entered. Any thread. */
    public List<World> worlds() {
        return worlds;
    }

    /** How often {@link #enter} has been called. Any thread. */
    public long visit() {
        return visit.get();
    }

    /** The first world's realm. In a space that has entered none, the first scene's. Any thread. */
    public Optional<Realm> realm() {
        return Stream.concat(
                        worlds.stream().map(World::realm),
                        space.scenes().stream().map(scene -> scene.definition().realm()))
                .findFirst();
    }

    /**
     * In a preview, the entity id of its first project, which lasts through edits and restarts of
     * the server. It was read when the world was, so this costs no request. Any thread.
     */
    public Optional<String> previewId() {
        return Stream.concat(
                        worlds.stream().limit(1).flatMap(world -> world.scenes().stream()),
                        space.scenes().stream()
                                .filter(_ -> worlds.isEmpty())
                                .map(Scene::definition))
                .findFirst()
                .filter(scene -> scene.realm().preview())
                .map(SceneDefinition::id);
    }

    /**
     * Leaves the present worlds for these. Every scene is unloaded but the portable ones that were
     * spawned; then the resident scenes are loaded, and the one on which the player arrives. The
     * caller moves the player. Frame thread.
     *
     * @return the scenes that have started to load
     */
    public List<Scene> enter(List<World> next) {
        for (Scene scene : space.scenes()) {
            if (!scene.definition().manifest().portable() || isResident(scene)) {
                var _ = space.unload(scene);
            }
        }
        worlds = List.copyOf(next);
        visit.incrementAndGet();
        settled = next.stream().noneMatch(World::streams);
        return Stream.concat(
                        next.stream().flatMap(world -> world.resident().stream()),
                        next.stream().limit(1).flatMap(world -> world.arrival().stream()))
                .distinct()
                .map(space::load)
                .toList();
    }

    /** Whether a scene has the id of one of the worlds' resident scenes. Any thread. */
    public boolean isResident(Scene scene) {
        return worlds.stream()
                .flatMap(world -> world.resident().stream())
                .anyMatch(resident -> resident.id().equals(scene.definition().id()));
    }

    /** The realm that a scene is told it is in. A portable one follows the player. Any thread. */
    public Realm realmOf(Scene scene) {
        List<World> present = worlds;
        return scene.definition().manifest().portable() && !present.isEmpty() && !isResident(scene)
                ? present.getFirst().realm()
                : scene.definition().realm();
    }

    /**
     * Whether streaming has nothing left to look up, load or unload where the player is. Scenes may
     * still be starting. Frame thread.
     */
    public boolean settled() {
        return settled;
    }

    /** For the bundle that streams scenes. Frame thread. */
    public void setSettled(boolean settled) {
        this.settled = settled;
    }
}
