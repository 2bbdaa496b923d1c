package dev.plinth.kernel.ecs;

import com.artemis.Component;
import org.jspecify.annotations.Nullable;

/** A component that one component system set, and that goes when that system does. */
public abstract class Owned extends Component {
    @Nullable Object owner;
}
