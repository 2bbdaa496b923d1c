package dev.plinth.api.scene;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/** Extension point: turns a target from the command line into scenes. */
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
}
