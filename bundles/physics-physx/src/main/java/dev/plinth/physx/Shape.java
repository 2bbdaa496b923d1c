package dev.plinth.physx;

import dev.plinth.api.physics.Geometry;
import org.joml.Matrix3d;
import org.joml.Matrix4x3fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A geometry in its place, reduced to something that PhysX can safely be given. */
final class Shape {
    private static final double PLANE_THICKNESS = 0.01;

    /** Flatter than this, and a mesh's scale has no usable inverse in floats. */
    private static final double FLATTEST = 1e-5;

    /** A cone's taper is rounded to this many steps, which bounds the number of hulls. */
    private static final float TAPERS = 1024;

    private static final double LARGEST_HALF = 1e7;

    enum Kind {
        BOX,
        SPHERE,
        CAPSULE,
        HULL,
        TRIANGLES
    }

    /** The geometry's origin in world space. */
    final Vector3d position = new Vector3d();

    /** A capsule is as wide as its scale in X, and its straight part as long as that in Y. */
    final Stretch stretch = new Stretch();

    /** The centre and half extents of the box around it. */
    final Vector3d centre = new Vector3d();

    final Vector3d half = new Vector3d();
    final Models.Model model;
    Kind kind = Kind.BOX;

    private final Geometry geometry;

    /** The caller releases {@link #model}. */
    Shape(Geometry geometry, Models models) {
        this.geometry = geometry;
        model =
                models.acquire(
                        switch (geometry) {
                            case Geometry.Cylinder cylinder -> unit(cylinder);
                            case Geometry.Plane _, Geometry.Capsule _ -> new Geometry.Box();
                            default -> geometry;
                        });
    }

    /** Returns false if there is nothing left to collide with. */
    boolean place(Vector3dc origin, Matrix4x3fc matrix) {
        position.set(origin).add(matrix.m30(), matrix.m31(), matrix.m32());
        if (geometry instanceof Geometry.Capsule capsule) {
            return placeCapsule(capsule);
        }
        var map =
                new Matrix3d(
                        matrix.m00(),
                        matrix.m01(),
                        matrix.m02(),
                        matrix.m10(),
                        matrix.m11(),
                        matrix.m12(),
                        matrix.m20(),
                        matrix.m21(),
                        matrix.m22());
        boolean primitive = !(geometry instanceof Geometry.Triangles);
        if (geometry instanceof Geometry.Cylinder cylinder) {
            map.scale(2.0 * widest(cylinder), 1, 2.0 * widest(cylinder));
        } else if (geometry instanceof Geometry.Plane) {
            map.scale(1, 1, PLANE_THICKNESS);
        }
        // A hull cannot be mirrored, but every primitive is its own mirror image in X.
        if (primitive && map.determinant() < 0) {
            map.scale(-1, 1, 1);
        }
        if (!stretch.set(map)) {
            return false;
        }
        if (primitive) {
            stretch.scale.absolute();
        }
        kind = primitive ? simplestKind() : Kind.TRIANGLES;
        if (kind == Kind.HULL || kind == Kind.TRIANGLES) {
            thicken(stretch.scale);
        }
        return measure();
    }

    private boolean placeCapsule(Geometry.Capsule capsule) {
        double radius = Math.min(capsule.radius(), Stretch.LARGEST);
        double straight = Math.clamp(capsule.height() / 2.0 - radius, 0.0, Stretch.LARGEST);
        kind = straight < Stretch.SMALLEST ? Kind.SPHERE : Kind.CAPSULE;
        stretch.scale.set(2 * radius, 2 * straight, 2 * radius);
        // PhysX's capsules lie along X.
        stretch.rotation.rotationZ(Math.PI / 2);
        centre.set(position);
        half.set(radius, radius + straight, radius);
        return radius >= Stretch.SMALLEST && half.isFinite();
    }

    private Kind simplestKind() {
        Vector3d scale = stretch.scale;
        boolean even = Math.abs(scale.x - scale.y) + Math.abs(scale.x - scale.z) < 1e-4 * scale.x;
        return switch (model.geometry) {
            case Geometry.Box _ when !stretch.sheared -> Kind.BOX;
            case Geometry.Sphere _ when even -> Kind.SPHERE;
            default -> Kind.HULL;
        };
    }

    private static void thicken(Vector3d scale) {
        double least = Math.abs(scale.get(scale.maxComponent())) * FLATTEST;
        for (int axis = 0; axis < 3; axis++) {
            double size = scale.get(axis);
            scale.setComponent(axis, Math.copySign(Math.max(Math.abs(size), least), size));
        }
    }

    private boolean measure() {
        Matrix3d map = stretch.matrix();
        map.transform(model.centre, centre);
        var row = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            half.setComponent(axis, map.getRow(axis, row).absolute().dot(model.half));
        }
        boolean sane = half.length() + centre.length() < LARGEST_HALF;
        centre.add(position);
        return sane;
    }

    private static float radius(float given) {
        return Float.isFinite(given) ? Math.abs(given) : 0;
    }

    private static float widest(Geometry.Cylinder cylinder) {
        return Math.max(radius(cylinder.radiusTop()), radius(cylinder.radiusBottom()));
    }

    /** The cylinder of the same taper that is 1 m across. */
    private static Geometry unit(Geometry.Cylinder cylinder) {
        float widest = widest(cylinder);
        return new Geometry.Cylinder(
                Math.round(radius(cylinder.radiusTop()) / widest * TAPERS) / TAPERS / 2,
                Math.round(radius(cylinder.radiusBottom()) / widest * TAPERS) / TAPERS / 2);
    }
}
