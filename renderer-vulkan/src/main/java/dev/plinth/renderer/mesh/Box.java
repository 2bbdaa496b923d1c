package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Mesh;
import dev.plinth.renderer.scene.Frustum;
import org.joml.Vector3fc;

/** A box along the axes of a scene. */
final class Box {
    private float lowX;
    private float lowY;
    private float lowZ;
    private float highX;
    private float highY;
    private float highZ;

    Box() {
        clear();
    }

    Box clear() {
        lowX = lowY = lowZ = Float.POSITIVE_INFINITY;
        highX = highY = highZ = Float.NEGATIVE_INFINITY;
        return this;
    }

    void add(Box other) {
        add(other.lowX, other.lowY, other.lowZ, other.highX, other.highY, other.highZ);
    }

    /** Grows to hold a mesh, under a matrix of 12 floats, column by column. */
    void add(Mesh mesh, float[] matrix, int at) {
        Vector3fc centre = mesh.centre();
        Vector3fc reach = mesh.extent();
        add(matrix, at, centre.x(), centre.y(), centre.z(), reach.x(), reach.y(), reach.z());
    }

    /** Grows to hold another box, under such a matrix. */
    void add(Box box, float[] matrix, int at) {
        add(
                matrix,
                at,
                box.x(),
                box.y(),
                box.z(),
                box.highX - box.x(),
                box.highY - box.y(),
                box.highZ - box.z());
    }

    // Unlike Math.min, comparisons keep one member's NaN from spoiling its group's box.
    void add(float x0, float y0, float z0, float x1, float y1, float z1) {
        lowX = x0 < lowX ? x0 : lowX;
        lowY = y0 < lowY ? y0 : lowY;
        lowZ = z0 < lowZ ? z0 : lowZ;
        highX = x1 > highX ? x1 : highX;
        highY = y1 > highY ? y1 : highY;
        highZ = z1 > highZ ? z1 : highZ;
    }

    float x() {
        return 0.5f * (lowX + highX);
    }

    float y() {
        return 0.5f * (lowY + highY);
    }

    float z() {
        return 0.5f * (lowZ + highZ);
    }

    /** Whether any of it can be seen, given where its scene's origin lies. */
    boolean seenBy(Frustum frustum, Vector3fc origin) {
        return frustum.sees(
                x() + origin.x(),
                y() + origin.y(),
                z() + origin.z(),
                highX - x(),
                highY - y(),
                highZ - z());
    }

    /** Whether it comes within a distance of a point of its scene, along each axis. */
    boolean near(Vector3fc point, float distance) {
        return lowX - distance <= point.x()
                && point.x() <= highX + distance
                && lowZ - distance <= point.z()
                && point.z() <= highZ + distance
                && lowY - distance <= point.y()
                && point.y() <= highY + distance;
    }

    private void add(
            float[] m,
            int at,
            float x,
            float y,
            float z,
            float reachX,
            float reachY,
            float reachZ) {
        float newX = m[at] * x + m[at + 3] * y + m[at + 6] * z + m[at + 9];
        float newY = m[at + 1] * x + m[at + 4] * y + m[at + 7] * z + m[at + 10];
        float newZ = m[at + 2] * x + m[at + 5] * y + m[at + 8] * z + m[at + 11];
        float alongX = reach(m, at, reachX, reachY, reachZ);
        float alongY = reach(m, at + 1, reachX, reachY, reachZ);
        float alongZ = reach(m, at + 2, reachX, reachY, reachZ);
        add(
                newX - alongX,
                newY - alongY,
                newZ - alongZ,
                newX + alongX,
                newY + alongY,
                newZ + alongZ);
    }

    private static float reach(float[] m, int row, float x, float y, float z) {
        return Math.abs(m[row]) * x + Math.abs(m[row + 3]) * y + Math.abs(m[row + 6]) * z;
    }
}
