package dev.plinth.kernel.ecs;

import com.artemis.Component;
import dev.plinth.api.quad.Assembly;
import dev.plinth.api.quad.Decoration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An entity's decorations. Unlike its other components, several systems share this one. */
public final class Decorated extends Component {
    final Map<WorldAccess, Decoration> byOwner = new LinkedHashMap<>();

    /** The pieces of each assembly as a renderer last heard them. */
    final Map<Assembly, List<Assembly.Piece>> heard = new HashMap<>();
}
