package dev.plinth.component.textshape;

import decentraland.sdk.components.TextShape.PBTextShape;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Services;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Gives entities the text that their TextShape describes. */
@Component
public final class TextShapeSystem implements ComponentSystem {
    private static final ComponentType<PBTextShape> TEXT_SHAPE =
            ComponentType.of(PBTextShape.getDefaultInstance());

    private final Services services;

    @Activate
    public TextShapeSystem(@Reference Services services) {
        this.services = services;
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(TEXT_SHAPE);
    }

    @Override
    public void attach(SceneWorld world) {
        var signs = new Signs(world, services);
        world.observe(TEXT_SHAPE, signs);
        world.on(Phase.TRANSFORM, 0, _ -> signs.retry());
    }
}
