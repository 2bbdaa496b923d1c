package dev.plinth.physx;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A linear map in the only form that PhysX takes: a scale along three perpendicular axes, and then
 * a rotation. Every matrix has one, a sheared one included.
 */
final class Stretch {
    /** PhysX's own limits on a mesh's scale. */
    static final double SMALLEST = 1e-6;

    static final double LARGEST = 1e6;

    /** The cosine of an angle that counts as right. */
    private static final double SQUARE = 1e-5;

    private static final int SWEEPS = 8;

    /** Negative along one axis if the map mirrors. */
    final Vector3d scale = new Vector3d();

    /** Turns the coordinate axes into those of the scale. */
    final Quaterniond axes = new Quaterniond();

    final Quaterniond rotation = new Quaterniond();
    boolean sheared;

    /** Returns false if the map leaves no more than a line. */
    boolean set(Matrix3d map) {
        Vector3d[] columns = new Vector3d[3];
        Arrays.setAll(columns, i -> map.getColumn(i, new Vector3d()));
        axes.identity();
        sheared = false;
        for (int sweep = 0; sweep < SWEEPS && square(columns); sweep++) {
            sheared = true;
        }
        scale.set(columns[0].length(), columns[1].length(), columns[2].length());
        int least = scale.minComponent();
        int next = (least + 1) % 3;
        int last = (least + 2) % 3;
        if (Math.min(scale.get(next), scale.get(last)) < SMALLEST) {
            return false;
        }
        // The shortest column may be 0, so its direction comes from the others.
        Vector3d normal =
                columns[next].normalize().cross(columns[last].normalize(), new Vector3d());
        if (normal.lengthSquared() < 0.5) {
            return false;
        }
        double sign = normal.dot(columns[least]) < 0 ? -1 : 1;
        columns[least] = normal;
        for (int axis = 0; axis < 3; axis++) {
            double size = Math.clamp(scale.get(axis), SMALLEST, LARGEST);
            scale.setComponent(axis, axis == least ? sign * size : size);
        }
        rotation.setFromUnnormalized(new Matrix3d(columns[0], columns[1], columns[2]))
                .mul(axes.conjugate(new Quaterniond()))
                .normalize();
        return true;
    }

    /** One sweep of Hestenes's method. Returns whether any two columns were not yet square. */
    private boolean square(Vector3d[] columns) {
        boolean turned = false;
        for (int axis = 0; axis < 3; axis++) {
            Vector3d a = columns[(axis + 1) % 3];
            Vector3d b = columns[(axis + 2) % 3];
            double dot = a.dot(b);
            if (Math.abs(dot) > SQUARE * a.length() * b.length()) {
                double angle = Math.atan(2 * dot / (a.lengthSquared() - b.lengthSquared())) / 2;
                var former = new Vector3d(a);
                a.mul(Math.cos(angle)).fma(Math.sin(angle), b);
                b.mul(Math.cos(angle)).fma(-Math.sin(angle), former);
                axes.rotateAxis(angle, new Vector3d().setComponent(axis, 1));
                turned = true;
            }
        }
        return turned;
    }

    /** The map as it is after the limits on scale. */
    Matrix3d matrix() {
        return new Matrix3d()
                .rotation(rotation)
                .rotate(axes)
                .scale(scale)
                .rotate(axes.conjugate(new Quaterniond()));
    }
}
