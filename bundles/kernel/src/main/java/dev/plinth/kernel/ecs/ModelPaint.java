package dev.plinth.kernel.ecs;

import dev.plinth.api.model.Model;
import dev.plinth.api.render.Material;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The materials that replace those of an entity's model, by the index of the part. */
public final class ModelPaint extends Owned {
    @Nullable Model model;
    Map<Integer, Material> materials = Map.of();
}
