package dev.plinth.component.gltfcontainer;

import decentraland.sdk.components.GltfContainer.PBGltfContainer;
import decentraland.sdk.components.GltfContainerLoadingState.PBGltfContainerLoadingState;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Gives entities the model that their GltfContainer names, with its colliders. */
@Component
public final class GltfContainerSystem implements ComponentSystem {
    static final ComponentType<PBGltfContainer> CONTAINER =
            ComponentType.of(PBGltfContainer.getDefaultInstance());
    static final ComponentType<PBGltfContainerLoadingState> LOADING_STATE =
            ComponentType.of(PBGltfContainerLoadingState.getDefaultInstance());

    /** Before whatever poses or repaints a model, so that it is never seen without. */
    private static final int EARLY = -100;

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(CONTAINER, LOADING_STATE);
    }

    @Override
    public void attach(SceneWorld world) {
        var containers = new Containers(world);
        world.observe(CONTAINER, containers);
        world.observe(LOADING_STATE, ComponentObserver.of(containers::stateHeard, _ -> {}));
        world.on(Phase.ANIMATE, EARLY, _ -> containers.finishLoads());
        world.on(Phase.TRANSFORM, EARLY, _ -> containers.moveColliders());
    }
}
