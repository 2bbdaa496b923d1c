package dev.plinth.kernel.ecs;

import dev.plinth.api.physics.Collider;
import dev.plinth.api.scene.Scene;
import dev.plinth.kernel.physics.FencedBody;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;

/** One collider of one entity. */
final class EntityBody implements FencedBody {
    private final SceneColliders home;
    private final Node node;
    private final Matrix4x3f matrix = new Matrix4x3f();
    private Collider collider;
    private boolean present = true;

    EntityBody(SceneColliders home, Node node, Collider collider) {
        this.home = home;
        this.node = node;
        this.collider = collider;
    }

    /** Takes a collider of the same geometry. */
    void become(Collider next) {
        if (!next.equals(collider)) {
            collider = next;
            changed();
        }
    }

    void changed() {
        home.collisions.changed(this);
    }

    void retire() {
        present = false;
    }

    @Override
    public Scene scene() {
        return home.scene;
    }

    @Override
    public int entity() {
        return node.sdkId;
    }

    @Override
    public Collider collider() {
        return collider;
    }

    @Override
    public Vector3dc origin() {
        return home.origin;
    }

    @Override
    public Matrix4x3fc matrix() {
        if (present) {
            home.ecs.hierarchy.resolve(node).matrix.mul(collider.local(), matrix);
            if (!matrix.isFinite()) {
                matrix.zero();
            }
        }
        return matrix;
    }

    @Override
    public boolean inBounds() {
        return home.admits(this);
    }

    @Override
    public boolean present() {
        return present;
    }
}
