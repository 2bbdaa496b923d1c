package dev.plinth.system.scene;

import decentraland.kernel.apis.Scene.GetSceneRequest;
import decentraland.kernel.apis.Scene.GetSceneResponse;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.scene.SceneDefinition;
import org.osgi.service.component.annotations.Component;

/** {@code ~system/Scene}: the older form of Runtime's {@code getSceneInformation}. */
@Component
@ModuleName("Scene")
public final class SceneModule implements KernelModule {
    @Override
    public void export(Exports exports) {
        exports.rpc("getSceneInfo", GetSceneRequest.class, (scene, _) -> info(scene.definition()));
    }

    private static GetSceneResponse info(SceneDefinition scene) {
        return GetSceneResponse.newBuilder()
                .setCid(scene.id())
                .setMetadata(scene.manifest().json())
                .setBaseUrl(scene.content().baseUrl())
                .addAllContents(scene.content().mappings())
                .build();
    }
}
