package dev.plinth.kernel.physics;

import dev.plinth.api.crdt.Entities;
import dev.plinth.api.physics.Body;
import dev.plinth.api.physics.Collider;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Pose;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The local player's capsule. */
final class PlayerBody implements Body {
    private final Collider capsule =
            Collider.avatar(ColliderLayers.PLAYER | ColliderLayers.MAIN_PLAYER);
    private final Pose pose;

    PlayerBody(Pose pose) {
        this.pose = pose;
    }

    @Override
    public @Nullable Scene scene() {
        return null;
    }

    @Override
    public int entity() {
        return Entities.PLAYER;
    }

    @Override
    public Collider collider() {
        return capsule;
    }

    @Override
    public Vector3dc origin() {
        return pose.position();
    }

    @Override
    public Matrix4x3fc matrix() {
        return capsule.local();
    }

    @Override
    public boolean present() {
        return true;
    }
}
