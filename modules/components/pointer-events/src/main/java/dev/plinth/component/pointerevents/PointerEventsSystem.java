package dev.plinth.component.pointerevents;

import decentraland.sdk.components.PointerEvents.PBPointerEvents;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.player.PointerResults;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Tells the scene that has the player what the user points at, comes near to, and presses. */
@Component
public final class PointerEventsSystem implements ComponentSystem {
    private static final ComponentType<PBPointerEvents> POINTER_EVENTS =
            ComponentType.of(PBPointerEvents.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(POINTER_EVENTS, PointerResults.TYPE);
    }

    @Override
    public void attach(SceneWorld world) {
        var targets = new Targets(world);
        var interaction = new Interaction(world, targets);
        world.observe(POINTER_EVENTS, targets);
        world.on(Phase.QUERY, 0, interaction::update);
        world.onDetach(interaction::handOver);
    }
}
