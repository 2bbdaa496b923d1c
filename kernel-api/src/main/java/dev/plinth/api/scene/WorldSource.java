package dev.plinth.api.scene;

import org.osgi.annotation.versioning.ConsumerType;
import java.util.List;

/** Extension point: turns a target from the command line into scenes. */
@ConsumerType
public interface WorldSource {
    /** Whether the target is of this source's kind. Of several, the highest service ranking wins. */
    boolean accepts(String target);

    /** Reads the target's scenes. May block. */
    List<SceneDefinition> open(String target) throws SceneLoadException;
}
