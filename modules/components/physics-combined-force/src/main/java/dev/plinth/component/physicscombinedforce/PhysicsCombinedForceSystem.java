package dev.plinth.component.physicscombinedforce;

import decentraland.sdk.components.PhysicsCombinedForce.PBPhysicsCombinedForce;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.player.Influence;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.joml.Vector3d;
import org.osgi.service.component.annotations.Component;

/** Pushes the player steadily, while it is in the scene. */
@Component
public final class PhysicsCombinedForceSystem implements ComponentSystem {
    private static final ComponentType<PBPhysicsCombinedForce> FORCE =
            ComponentType.of(PBPhysicsCombinedForce.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(FORCE);
    }

    @Override
    public void attach(SceneWorld world) {
        Influence.whileOnPlayer(
                world,
                FORCE,
                (force, influence) -> {
                    var vector = force.getVector();
                    influence.addForce(new Vector3d(vector.getX(), vector.getY(), vector.getZ()));
                });
    }
}
