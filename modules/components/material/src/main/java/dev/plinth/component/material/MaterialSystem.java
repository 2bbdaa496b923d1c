package dev.plinth.component.material;

import decentraland.sdk.components.Material.PBMaterial;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Drawables;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Gives entities the surface that their Material describes. */
@Component
public final class MaterialSystem implements ComponentSystem {
    private static final ComponentType<PBMaterial> MATERIAL =
            ComponentType.of(PBMaterial.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(MATERIAL);
    }

    @Override
    public void attach(SceneWorld world) {
        Drawables drawables = world.drawables();
        var materials = new Materials(new Textures(world.assets()));
        world.observe(
                MATERIAL,
                ComponentObserver.of(
                        (entity, value) -> drawables.setMaterial(entity, materials.of(value)),
                        drawables::clearMaterial));
    }
}
