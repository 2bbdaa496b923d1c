package dev.plinth.physx;

import static java.lang.Math.max;
import static java.lang.Math.min;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box in world space. */
class Bounds {
    double minX;
    double minY;
    double minZ;
    double maxX;
    double maxY;
    double maxZ;

    final void around(Vector3dc centre, Vector3dc half, double margin) {
        minX = centre.x() - half.x() - margin;
        minY = centre.y() - half.y() - margin;
        minZ = centre.z() - half.z() - margin;
        maxX = centre.x() + half.x() + margin;
        maxY = centre.y() + half.y() + margin;
        maxZ = centre.z() + half.z() + margin;
    }

    final Bounds union(Bounds a, Bounds b) {
        minX = min(a.minX, b.minX);
        minY = min(a.minY, b.minY);
        minZ = min(a.minZ, b.minZ);
        maxX = max(a.maxX, b.maxX);
        maxY = max(a.maxY, b.maxY);
        maxZ = max(a.maxZ, b.maxZ);
        return this;
    }

    final boolean contains(Bounds other) {
        return minX <= other.minX
                && minY <= other.minY
                && minZ <= other.minZ
                && maxX >= other.maxX
                && maxY >= other.maxY
                && maxZ >= other.maxZ;
    }

    /** Half the surface, which is proportional to the chance that a ray meets the box. */
    final double area() {
        double x = maxX - minX;
        double y = maxY - minY;
        double z = maxZ - minZ;
        return x * y + y * z + z * x;
    }

    /** How far a moving box gets before it touches this one; infinity if it never does. */
    final double entry(Path path) {
        double x0 = (minX - path.half.x - path.from.x) * path.pace.x;
        double x1 = (maxX + path.half.x - path.from.x) * path.pace.x;
        double y0 = (minY - path.half.y - path.from.y) * path.pace.y;
        double y1 = (maxY + path.half.y - path.from.y) * path.pace.y;
        double z0 = (minZ - path.half.z - path.from.z) * path.pace.z;
        double z1 = (maxZ + path.half.z - path.from.z) * path.pace.z;
        double enter = max(max(0, min(x0, x1)), max(min(y0, y1), min(z0, z1)));
        double leave = min(max(x0, x1), min(max(y0, y1), max(z0, z1)));
        return enter <= leave ? enter : Double.POSITIVE_INFINITY;
    }

    /** A box with these half extents that moves along a unit direction, or rests if that is 0. */
    record Path(Vector3d from, Vector3dc direction, Vector3d half, Vector3d pace) {
        /** Stands for infinity, which times 0 would be no number. */
        private static final double NEVER = 1e200;

        Path(Vector3dc from, Vector3dc direction, Vector3dc half) {
            this(new Vector3d(from), direction, new Vector3d(half), paceOf(direction));
        }

        /** The length of path for each metre along an axis. */
        private static Vector3d paceOf(Vector3dc direction) {
            return new Vector3d(1)
                    .div(direction)
                    .min(new Vector3d(NEVER))
                    .max(new Vector3d(-NEVER));
        }
    }
}
