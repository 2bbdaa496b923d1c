package dev.plinth.physx;

import static java.lang.Math.max;
import static java.lang.Math.min;

import org.joml.Vector3dc;

/** An axis-aligned box in world space. Floats, rounded outwards, keep a large tree in the cache. */
class Bounds {
    float minX;
    float minY;
    float minZ;
    float maxX;
    float maxY;
    float maxZ;

    final void around(Vector3dc centre, Vector3dc half, double margin) {
        minX = below(centre.x() - half.x() - margin);
        minY = below(centre.y() - half.y() - margin);
        minZ = below(centre.z() - half.z() - margin);
        maxX = above(centre.x() + half.x() + margin);
        maxY = above(centre.y() + half.y() + margin);
        maxZ = above(centre.z() + half.z() + margin);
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
        double x = (double) maxX - minX;
        double y = (double) maxY - minY;
        double z = (double) maxZ - minZ;
        return x * y + y * z + z * x;
    }

    /** How far a moving box gets before it touches this one; infinity if it never does. */
    final double entry(Path path) {
        Axis x = path.x;
        Axis y = path.y;
        Axis z = path.z;
        double enter =
                max(max(0, x.enter(minX, maxX)), max(y.enter(minY, maxY), z.enter(minZ, maxZ)));
        double leave = min(x.leave(minX, maxX), min(y.leave(minY, maxY), z.leave(minZ, maxZ)));
        return enter <= leave ? enter : Double.POSITIVE_INFINITY;
    }

    private static float above(double value) {
        return Math.clamp(Math.nextUp((float) value), -Float.MAX_VALUE, Float.MAX_VALUE);
    }

    private static float below(double value) {
        return -above(-value);
    }

    /** A box with these half extents that moves along a unit direction, or rests if that is 0. */
    record Path(Vector3dc from, Vector3dc direction, Vector3dc half, Axis x, Axis y, Axis z) {
        Path(Vector3dc from, Vector3dc direction, Vector3dc half) {
            this(
                    from,
                    direction,
                    half,
                    Axis.of(from.x(), direction.x(), half.x()),
                    Axis.of(from.y(), direction.y(), half.y()),
                    Axis.of(from.z(), direction.z(), half.z()));
        }
    }

    /**
     * A path along one axis.
     *
     * @param front where the moving box's leading side starts
     * @param pace the length of path for each metre along the axis
     */
    record Axis(double front, double back, double pace) {
        /** Stands for infinity, which times 0 would be no number. */
        private static final double NEVER = 1e200;

        static Axis of(double from, double direction, double half) {
            double pace = Math.clamp(1 / direction, -NEVER, NEVER);
            double ahead = Math.copySign(half, pace);
            return new Axis(from + ahead, from - ahead, pace);
        }

        double enter(float min, float max) {
            return ((pace > 0 ? min : max) - front) * pace;
        }

        double leave(float min, float max) {
            return ((pace > 0 ? max : min) - back) * pace;
        }
    }
}
