package dev.plinth.kernel.ecs;

import dev.plinth.api.model.Model;
import dev.plinth.api.model.Posture;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The model that an entity shows. */
public final class ModelInstance extends Owned {
    @SuppressWarnings("NullAway.Init") // Artemis makes components empty; showing a model fills it.
    Model model;

    BitSet hiddenParts = new BitSet();

    /** Its own, from when it is first posed. Until then it shares the model's posture at rest. */
    @Nullable Posture posture;
}
