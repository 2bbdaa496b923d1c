package dev.plinth.component.assetload;

import decentraland.sdk.components.AssetLoad.PBAssetLoad;
import decentraland.sdk.components.AssetLoadLoadingState.PBAssetLoadLoadingState;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/**
 * Loads the files that an entity's AssetLoad lists, and keeps them for as long as it lists them.
 */
@Component
public final class AssetLoadSystem implements ComponentSystem {
    private static final ComponentType<PBAssetLoad> ASSET_LOAD =
            ComponentType.of(PBAssetLoad.getDefaultInstance());
    static final ComponentType<PBAssetLoadLoadingState> LOADING_STATE =
            ComponentType.of(PBAssetLoadLoadingState.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(ASSET_LOAD, LOADING_STATE);
    }

    @Override
    public void attach(SceneWorld world) {
        var preloads = new Preloads(world);
        world.observe(ASSET_LOAD, preloads);
        world.on(Phase.REPLY, 0, _ -> preloads.report());
    }
}
