package dev.plinth.api.scene;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Extension point: turns a target from the command line into scenes. Called on any thread, several
 * at once.
 */
@ConsumerType
public interface WorldSource {
    /**
     * Whether the target is of this source's kind. Of several, the highest service ranking wins.
     */
    boolean accepts(String target);

    /** Reads the target's scenes. May block. */
    List<SceneDefinition> open(String target) throws SceneLoadException;

    /**
     * Reads the scene that another one asks to spawn as a portable experience. May block. The
     * target comes from a script, so a source that takes it must reach nothing that the asking
     * scene could not: no file, and only the hosts that its network rules allow.
     *
     * @param target a world's name in lower case, or an entity's URN
     * @return nothing if the target is not of this source's kind
     */
    default Optional<SceneDefinition> openFor(Scene asking, String target)
            throws SceneLoadException {
        return Optional.empty();
    }

    /**
     * Reads a target as a place to be in. A source whose scenes should come and go by distance
     * overrides this; otherwise all that {@link #open} gives is resident. Any thread; may block.
     *
     * @param start where the player wants to arrive; without one, the source decides
     * @throws SceneLoadException if there is nothing to enter
     */
    default World explore(String target, Optional<Parcel> start) throws SceneLoadException {
        List<SceneDefinition> scenes;
        List<String> problems = List.of();
        try {
            scenes = open(target);
        } catch (SceneLoadException partly) {
            if (partly.readable().isEmpty()) {
                throw partly;
            }
            scenes = partly.readable();
            problems = partly.problems();
        }
        if (scenes.isEmpty()) {
            throw new SceneLoadException(target + " holds no scene");
        }
        return World.of(target, scenes, start, problems);
    }

    /**
     * Finds the scenes that stand on any of these parcels, in a world of this source's that has a
     * {@link World#directory}. Any thread; may block.
     *
     * @throws SceneLoadException with the sound scenes, if only some are faulty; with an {@link
     *     IOException} as its cause, if asking again later may help
     */
    default List<SceneDefinition> scenesAt(World world, Set<Parcel> parcels)
            throws SceneLoadException {
        return List.of();
    }

    /**
     * Reads one of this source's scenes on disk as it is now, even if its script is missing. Called
     * several times a second, so it logs nothing. Any thread; may block.
     *
     * @return nothing if the scene is not this source's
     */
    default Optional<SceneDefinition> reread(SceneDefinition scene) throws SceneLoadException {
        return Optional.empty();
    }
}
