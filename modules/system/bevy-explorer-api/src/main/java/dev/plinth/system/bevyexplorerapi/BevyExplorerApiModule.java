package dev.plinth.system.bevyexplorerapi;

import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import java.util.Map;
import org.osgi.service.component.annotations.Component;

/** {@code ~system/BevyExplorerApi}: gives a system scene its launch parameters, as Bevy does. */
@Component
@ModuleName("BevyExplorerApi")
public final class BevyExplorerApiModule implements KernelModule {
    @Override
    public void export(Exports exports) {
        exports.rpc(
                "getParams",
                Map.class,
                (scene, _) ->
                        scene.definition()
                                .systemParameters()
                                .orElseThrow(
                                        () ->
                                                new Rejection(
                                                        "only a scene that --system-scene names may ask")));
    }
}
