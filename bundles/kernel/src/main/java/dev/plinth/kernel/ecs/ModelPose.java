package dev.plinth.kernel.ecs;

import dev.plinth.api.model.ClipTime;
import dev.plinth.api.model.Model;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clips that pose an entity's model, in the order of their layers. */
public final class ModelPose extends Owned {
    @Nullable Model model;
    List<ClipTime> clips = List.of();
}
