package dev.plinth.component.avatarcollider;

import decentraland.sdk.components.PlayerIdentityData.PBPlayerIdentityData;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Colliders;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Gives each remote player whom a scene knows of a capsule, which stops nobody. */
@Component
public final class AvatarColliderSystem implements ComponentSystem {
    private static final ComponentType<PBPlayerIdentityData> IDENTITY =
            ComponentType.of(PBPlayerIdentityData.getDefaultInstance());
    private static final List<Collider> CAPSULE = List.of(Collider.avatar(ColliderLayers.PLAYER));

    @Override
    public List<ComponentType<?>> provides() {
        return List.of();
    }

    @Override
    public void attach(SceneWorld world) {
        Colliders colliders = world.colliders();
        world.observe(
                IDENTITY,
                ComponentObserver.of(
                        (entity, _) -> {
                            if (isRemotePlayer(entity)) {
                                colliders.set(entity, CAPSULE);
                            }
                        },
                        colliders::clear));
    }

    private static boolean isRemotePlayer(int entity) {
        int number = Entities.number(entity);
        return number >= Entities.FIRST_REMOTE_PLAYER && number <= Entities.LAST_REMOTE_PLAYER;
    }
}
