package dev.plinth.it.physics;

import decentraland.sdk.components.PlayerIdentityData.PBPlayerIdentityData;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Stands a remote player at 8,0,10 in each scene, as entity 32. */
final class Visitor implements ComponentSystem {
    private static final ComponentType<PBPlayerIdentityData> IDENTITY =
            ComponentType.of(PBPlayerIdentityData.getDefaultInstance());
    private static final int ENTITY = Entities.FIRST_REMOTE_PLAYER;

    private SceneWorld world;

    @Override
    public List<ComponentType<?>> provides() {
        return List.of();
    }

    @Override
    public void attach(SceneWorld world) {
        this.world = world;
        world.put(IDENTITY, ENTITY, PBPlayerIdentityData.newBuilder().setAddress("0x1").build());
        world.transforms()
                .place(ENTITY, new Vector3f(8, 0, 10), new Quaternionf(), new Vector3f(1), 0);
    }

    /** Leaves the scene that was loaded last. */
    void leave() {
        world.delete(IDENTITY, ENTITY);
    }
}
