package dev.plinth.gltf;

import dev.plinth.api.render.Mesh;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Gives points and lines a body of triangles: each becomes a thin three-sided prism. */
final class Strokes {
    /** glTF leaves the width open. This share of the primitive's size is a few pixels on screen. */
    private static final float RADIUS_SHARE = 1 / 200f;

    /** In the model's units, for a primitive that is a single point. */
    private static final float LONE_RADIUS = 0.01f;

    private static final int SIDES = 3;
    private static final int CORNERS = 2 * SIDES;

    /** Corners 0 to 2 ring a line's start, and 3 to 5 its end. */
    private static final int[] FACES = {
        0, 2, 1, 3, 4, 5, 0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4, 2, 0, 3, 2, 3, 5
    };

    private final Document document;
    private final float[] vertices;
    private final int[] ends;
    private final int count;

    /** Takes a mesh's vertices, and two of their indices for each line. */
    Strokes(Document document, float[] vertices, int[] ends) {
        this.document = document;
        this.vertices = vertices;
        this.ends = ends;
        count = vertices.length / Mesh.STRIDE;
        Checks.require(
                Arrays.stream(ends).allMatch(end -> end >= 0 && end < count),
                "an index names none of " + count + " vertices");
    }

    /** Each corner has the attributes of the end that it rings, so skins and morphs move it too. */
    Mesh mesh(float[] colors, float[] influences, float[] morphs) {
        float[] corners = spread(vertices, Mesh.STRIDE);
        int lines = ends.length / 2;
        document.spend((long) lines * FACES.length * Integer.BYTES);
        int[] indices = new int[lines * FACES.length];
        Arrays.setAll(indices, i -> i / FACES.length * CORNERS + FACES[i % FACES.length]);
        float radius = radius();
        for (int line = 0; line < lines; line++) {
            thicken(line, radius, corners);
        }
        return new Mesh(
                corners,
                indices,
                spread(colors, Mesh.COLOR_STRIDE),
                spread(influences, Mesh.INFLUENCE_STRIDE),
                spread(morphs, Mesh.MORPH_STRIDE));
    }

    private void thicken(int line, float radius, float[] corners) {
        Vector3f along = position(ends[2 * line + 1]).sub(position(ends[2 * line])).normalize();
        if (!along.isFinite()) {
            along.set(0, 1, 0);
        }
        var turn = new Quaternionf().rotationTo(0, 0, 1, along.x, along.y, along.z);
        for (int corner = 0; corner < CORNERS; corner++) {
            Vector3f offset =
                    new Vector3f(radius, 0, corner < SIDES ? -radius : radius)
                            .rotateZ((float) Math.TAU * corner / SIDES)
                            .rotate(turn);
            int at = (line * CORNERS + corner) * Mesh.STRIDE;
            corners[at] += offset.x;
            corners[at + 1] += offset.y;
            corners[at + 2] += offset.z;
        }
    }

    private float radius() {
        Vector3f low = position(ends[0]);
        Vector3f high = position(ends[0]);
        for (int end : ends) {
            low.min(position(end));
            high.max(position(end));
        }
        float size = low.distance(high);
        return size > 0 ? size * RADIUS_SHARE : LONE_RADIUS;
    }

    private Vector3f position(int vertex) {
        int at = vertex * Mesh.STRIDE;
        return new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2]);
    }

    /** Copies each end's values to its corners, for each set of vertices among them. */
    private float[] spread(float[] values, int stride) {
        int sets = values.length / (count * stride);
        float[] spread = document.floats((long) sets * ends.length * SIDES * stride);
        int to = 0;
        for (int set = 0; set < sets; set++) {
            for (int corner = 0; corner < ends.length * SIDES; corner++) {
                System.arraycopy(
                        values, (set * count + ends[corner / SIDES]) * stride, spread, to, stride);
                to += stride;
            }
        }
        return spread;
    }
}
