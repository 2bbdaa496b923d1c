package dev.plinth.api.physics;

import dev.plinth.api.render.Mesh;

/** A collider's shape. The primitives are the SDK's: centred, and 1 m across. */
public sealed interface Geometry {
    /** A cube. */
    record Box() implements Geometry {}

    /** A ball, which an uneven scale makes an ellipsoid. */
    record Sphere() implements Geometry {}

    /** A cylinder or a cone, 1 m along Y. */
    record Cylinder(float radiusTop, float radiusBottom) implements Geometry {}

    /** A square in XY, 1 cm thick. */
    record Plane() implements Geometry {}

    /** A surface with no inside, solid from both sides. Share the mesh: each is prepared once. */
    record Triangles(Mesh mesh) implements Geometry {}

    /**
     * Upright, and centred. As a collider it follows its matrix's translation alone.
     *
     * @param height from tip to tip; at twice the radius or less, the capsule is a sphere
     */
    record Capsule(float radius, float height) implements Geometry {
        /** The size of every player. */
        public static final Capsule AVATAR = new Capsule(0.3f, 1.6f);

        /** A capsule whose two caps meet. */
        public static Capsule sphere(float radius) {
            return new Capsule(radius, 2 * radius);
        }
    }
}
