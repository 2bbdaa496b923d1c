package dev.plinth.component.visibility;

import decentraland.sdk.components.VisibilityComponent.PBVisibilityComponent;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Drawables;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Shows and hides entities. */
@Component
public final class VisibilitySystem implements ComponentSystem {
    private static final ComponentType<PBVisibilityComponent> VISIBILITY =
            ComponentType.of(PBVisibilityComponent.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(VISIBILITY);
    }

    @Override
    public void attach(SceneWorld world) {
        Drawables drawables = world.drawables();
        world.observe(
                VISIBILITY,
                ComponentObserver.of(
                        (entity, rule) ->
                                drawables.setVisibility(
                                        entity,
                                        !rule.hasVisible() || rule.getVisible(),
                                        rule.getPropagateToChildren()),
                        drawables::clearVisibility));
    }
}
