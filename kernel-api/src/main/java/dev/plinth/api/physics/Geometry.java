package dev.plinth.api.physics;

import dev.plinth.api.render.Mesh;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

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

        /**
         * Whether it touches a box, taken as a row of balls.
         *
         * @param foot where it stands upright, from the box's middle
         */
        public boolean touches(Vector3dc foot, Vector3dc size, Quaternionfc turn) {
            Vector3d half = size.absolute(new Vector3d()).div(2);
            if (!(foot.length() < half.length() + height)) {
                return false;
            }
            Quaternionf intoBox = turn.conjugate(new Quaternionf());
            int gaps = (int) Math.ceil(height / radius);
            for (int ball = 0; ball <= gaps; ball++) {
                double up = radius + (height - 2.0 * radius) * ball / gaps;
                Vector3d centre = intoBox.transform(new Vector3d(foot).add(0, up, 0));
                if (centre.absolute().sub(half).max(new Vector3d()).length() < radius) {
                    return true;
                }
            }
            return false;
        }
    }
}
