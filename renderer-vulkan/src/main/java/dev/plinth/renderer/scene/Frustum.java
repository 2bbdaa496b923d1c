package dev.plinth.renderer.scene;

import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector4f;

/** What a projection can see. */
public final class Frustum {
    /** Four numbers each, which are positive on the inner side. */
    private final float[] planes;

    /** Takes a matrix whose depth is 1 at the near plane. It sees what is nearer than that too. */
    public Frustum(Matrix4fc toClip) {
        Vector4f x = toClip.getRow(0, new Vector4f());
        Vector4f y = toClip.getRow(1, new Vector4f());
        Vector4f w = toClip.getRow(3, new Vector4f());
        List<Vector4f> sides =
                List.of(
                        new Vector4f(w).add(x),
                        new Vector4f(w).sub(x),
                        new Vector4f(w).add(y),
                        new Vector4f(w).sub(y),
                        toClip.getRow(2, new Vector4f()),
                        w);
        planes = new float[4 * sides.size()];
        for (int i = 0; i < planes.length; i++) {
            planes[i] = sides.get(i / 4).get(i % 4);
        }
    }

    /** Whether it may see a box, given by its centre and how far it reaches along each axis. */
    public boolean sees(float x, float y, float z, float reachX, float reachY, float reachZ) {
        for (int i = 0; i < planes.length; i += 4) {
            float distance = planes[i] * x + planes[i + 1] * y + planes[i + 2] * z + planes[i + 3];
            float reach =
                    Math.abs(planes[i]) * reachX
                            + Math.abs(planes[i + 1]) * reachY
                            + Math.abs(planes[i + 2]) * reachZ;
            if (distance < -reach) {
                return false;
            }
        }
        return true;
    }
}
