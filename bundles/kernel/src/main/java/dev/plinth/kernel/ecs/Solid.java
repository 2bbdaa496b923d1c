package dev.plinth.kernel.ecs;

import com.artemis.Component;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An entity's colliders. Each system has a list of its own, so several can share the entity. */
public final class Solid extends Component {
    final Map<ColliderAccess, List<EntityBody>> bodies = new LinkedHashMap<>(2);

    /** The entity's transform is about to change. */
    void moved() {
        for (List<EntityBody> owned : bodies.values()) {
            for (int i = 0; i < owned.size(); i++) {
                owned.get(i).changed();
            }
        }
    }
}
