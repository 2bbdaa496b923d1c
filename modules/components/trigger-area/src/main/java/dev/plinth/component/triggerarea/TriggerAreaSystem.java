package dev.plinth.component.triggerarea;

import decentraland.sdk.components.TriggerArea.PBTriggerArea;
import decentraland.sdk.components.TriggerAreaResult.PBTriggerAreaResult;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Tells a scene what enters and leaves its trigger areas. The SDK makes the events in between. */
@Component
public final class TriggerAreaSystem implements ComponentSystem {
    static final ComponentType<PBTriggerAreaResult> RESULT =
            ComponentType.of(PBTriggerAreaResult.getDefaultInstance());
    private static final ComponentType<PBTriggerArea> AREA =
            ComponentType.of(PBTriggerArea.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(AREA, RESULT);
    }

    @Override
    public void attach(SceneWorld world) {
        var areas = new Areas(world);
        world.observe(AREA, areas);
        world.on(Phase.REPLY, 0, _ -> areas.check());
        world.onDetach(areas::handOver);
    }
}
