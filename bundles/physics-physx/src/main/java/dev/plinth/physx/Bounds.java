package dev.plinth.physx;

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
        minX = Math.min(a.minX, b.minX);
        minY = Math.min(a.minY, b.minY);
        minZ = Math.min(a.minZ, b.minZ);
        maxX = Math.max(a.maxX, b.maxX);
        maxY = Math.max(a.maxY, b.maxY);
        maxZ = Math.max(a.maxZ, b.maxZ);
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
        double enter = 0;
        double leave = Double.MAX_VALUE;
        for (int axis = 0; axis < 3; axis++) {
            double from = path.from().get(axis);
            double half = path.half().get(axis);
            double low = (axis == 0 ? minX : axis == 1 ? minY : minZ) - half - from;
            double high = (axis == 0 ? maxX : axis == 1 ? maxY : maxZ) + half - from;
            double step = path.direction().get(axis);
            if (step != 0) {
                enter = Math.max(enter, (step > 0 ? low : high) / step);
                leave = Math.min(leave, (step > 0 ? high : low) / step);
            } else if (low > 0 || high < 0) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return enter <= leave ? enter : Double.POSITIVE_INFINITY;
    }

    /** A box with these half extents that moves along a unit direction, or rests if that is 0. */
    record Path(Vector3dc from, Vector3dc direction, Vector3dc half) {}
}
