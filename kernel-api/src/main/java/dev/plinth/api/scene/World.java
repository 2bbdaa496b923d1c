package dev.plinth.api.scene;

import dev.plinth.api.engine.Engine;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a target holds: its realm, and its scenes or the way to find them. Immutable, and plain
 * data, so it outlives the bundle that made it.
 *
 * @param target opens this world again, through {@link Engine#resolve} or {@link Engine#explore}
 * @param resident scenes that stay loaded wherever the player is: a folder's, a preview's, and a
 *     realm's global ones
 * @param streamed scenes that are loaded while the player is near
 * @param directory if present, {@link Engine#scenesAt} finds more scenes to stream. Its form is the
 *     source's own business
 * @param start the parcel on which the player arrives
 * @param problems a message for the user about each part that could not be read
 */
public record World(
        String target,
        Realm realm,
        List<SceneDefinition> resident,
        List<SceneDefinition> streamed,
        Optional<String> directory,
        Parcel start,
        List<String> problems) {
    /** Copies the lists. */
    public World {
        resident = List.copyOf(resident);
        streamed = List.copyOf(streamed);
        problems = List.copyOf(problems);
    }

    /**
     * A world of resident scenes, in the first one's realm. Any thread.
     *
     * @param scenes at least one
     * @param start without one, the first scene's base
     */
    public static World of(
            String target,
            List<SceneDefinition> scenes,
            Optional<Parcel> start,
            List<String> problems) {
        SceneDefinition first = scenes.getFirst();
        return new World(
                target,
                first.realm(),
                scenes,
                List.of(),
                Optional.empty(),
                start.orElse(first.manifest().base()),
                problems);
    }

    /** The resident scenes, and then the streamed ones that are known. Any thread. */
    public List<SceneDefinition> scenes() {
        return Stream.concat(resident.stream(), streamed.stream()).toList();
    }

    /** Whether scenes come and go as the player walks. Any thread. */
    public boolean streams() {
        return directory.isPresent() || !streamed.isEmpty();
    }

    /** The scene that stands on {@link #start}, unless that is empty land. Any thread. */
    public Optional<SceneDefinition> arrival() {
        return scenes().stream().filter(scene -> scene.standsOn(start)).findFirst();
    }
}
