package dev.plinth.kernel.ecs;

import dev.plinth.api.render.Light;
import org.jspecify.annotations.Nullable;

/** The light that an entity gives. */
public final class Lamp extends Owned {
    @Nullable Light light;
}
