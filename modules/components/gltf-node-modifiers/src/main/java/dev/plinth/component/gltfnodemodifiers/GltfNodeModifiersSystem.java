package dev.plinth.component.gltfnodemodifiers;

import decentraland.sdk.components.GltfNodeModifiers.PBGltfNodeModifiers;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Services;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Gives the parts of an entity's model the materials that its GltfNodeModifiers name. */
@Component
public final class GltfNodeModifiersSystem implements ComponentSystem {
    private static final ComponentType<PBGltfNodeModifiers> MODIFIERS =
            ComponentType.of(PBGltfNodeModifiers.getDefaultInstance());

    private final Services services;

    @Activate
    public GltfNodeModifiersSystem(@Reference Services services) {
        this.services = services;
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(MODIFIERS);
    }

    @Override
    public void attach(SceneWorld world) {
        var modifiers = new Modifiers(world, services);
        world.observe(MODIFIERS, modifiers);
        world.on(Phase.ANIMATE, 0, _ -> modifiers.apply());
    }
}
