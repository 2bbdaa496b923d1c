package dev.plinth.api.render;

import dev.plinth.api.quad.Decoration;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One scene's share of a view. A renderer keeps what it has been told, and asks only for changes. A
 * scene that restarts gets another layer. Frame thread only.
 */
@ProviderType
public interface Layer {
    /** The scene's origin in world space. Everything else here is relative to it. */
    Vector3dc origin();

    /** What the scene's drawables are clipped to; empty for a portable scene. */
    Optional<SceneBounds> bounds();

    /**
     * Visits the entities whose drawables have changed.
     *
     * @param since what the call before returned, or 0. If it is not the latest revision, the
     *     visitor is told to start over, and hears every entity
     * @return the revision to pass next time
     */
    long forEachChange(long since, Changes changes);

    /** Visits the lights, whether or not the camera faces them. */
    void forEachLight(LightVisitor visitor);

    /**
     * Visits the decorations of visible entities, each with its entity's matrix. An assembly's
     * pieces are among the drawables already.
     */
    void forEachDecoration(BiConsumer<Matrix4x3fc, Decoration> visitor);

    /** Receives each changed entity, followed by all the drawables that it now has, if any. */
    @ConsumerType
    interface Changes extends View.Visitor {
        /** Drops every entity heard before. */
        void startOver();

        /** Begins an entity. The number is small, and is reused once the entity has gone. */
        void entity(int number);
    }

    /** Receives lights. */
    @FunctionalInterface
    @ConsumerType
    interface LightVisitor {
        /** Takes a light in its scene's space. It shines along +Z, turned by the rotation. */
        void visit(Vector3fc position, Quaternionfc rotation, Light light);
    }
}
