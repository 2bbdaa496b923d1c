package dev.plinth.kernel.ecs;

import dev.plinth.api.physics.Collider;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.kernel.physics.Fence;
import dev.plinth.kernel.physics.SpaceCollisions;
import dev.plinth.kernel.settings.Limit;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The colliders of one scene, and their limits. */
public final class SceneColliders {
    final SceneEcs ecs;
    final Scene scene;
    final Vector3dc origin;
    final SpaceCollisions collisions;
    private final Limit limit;
    private final Fence fence;
    private int count;
    private boolean warned;
    private boolean warnedOfBounds;

    public SceneColliders(
            SceneEcs ecs,
            Scene scene,
            SceneManifest manifest,
            SpaceCollisions collisions,
            Limit limit) {
        this.ecs = ecs;
        this.scene = scene;
        this.origin = manifest.base().corner();
        this.collisions = collisions;
        this.limit = limit;
        fence = new Fence(manifest);
    }

    /** Gives one system its own access, so that what it sets can be undone. */
    public ColliderAccess newAccess() {
        return new ColliderAccess(this);
    }

    /** Returns null if the scene has all the colliders that it may have. */
    @Nullable EntityBody add(Node node, Collider collider) {
        if (count >= limit.amount()) {
            if (!warned) {
                warned = true;
                scene.warn("Some colliders are left out: a scene may have " + limit);
            }
            return null;
        }
        count++;
        var body = new EntityBody(this, node, collider);
        collisions.add(body);
        return body;
    }

    boolean admits(EntityBody body) {
        boolean inside = fence.admits(body.collider().geometry(), body.matrix());
        if (!inside && !warnedOfBounds) {
            warnedOfBounds = true;
            scene.warn(
                    "Colliders that leave the scene's bounds are off meanwhile. The first is on entity "
                            + Integer.toUnsignedString(body.entity()));
        }
        return inside;
    }

    void remove(EntityBody body) {
        count--;
        body.retire();
        collisions.remove(body);
    }
}
