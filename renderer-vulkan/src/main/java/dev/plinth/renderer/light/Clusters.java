package dev.plinth.renderer.light;

import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.scene.Camera;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Which lamps reach each column, row and slice of the view, as lamps.glsl reads it. The three sets
 * meet in 32,768 clusters, and cost only as much as 96.
 */
final class Clusters {
    static final int MOST_LAMPS = 256;

    private static final int CUTS = 32;
    private static final int WORDS = MOST_LAMPS / Integer.SIZE;
    private static final int HEADER_WORDS = 4;
    private static final double SLICES_PER_DOUBLING = 3.5;

    private Clusters() {}

    static GpuFrame.Slice of(List<Lamp> lamps, Camera camera, GpuFrame frame) {
        int[] words = new int[HEADER_WORDS + 3 * CUTS * WORDS];
        words[0] = Math.ceilDiv(lamps.size(), Integer.SIZE);
        Quaternionf toView = camera.rotation().conjugate(new Quaternionf());
        var centre = new Vector3f();
        for (int i = 0; i < lamps.size(); i++) {
            lamps.get(i).centre().rotate(toView, centre);
            float radius = lamps.get(i).radius();
            markAcross(words, i, 0, centre.x, centre.z, radius, camera.halfWidth());
            markAcross(words, i, CUTS, -centre.y, centre.z, radius, camera.halfHeight());
            mark(
                    words,
                    i,
                    2 * CUTS + slice(centre.z - radius),
                    2 * CUTS + slice(centre.z + radius));
        }
        GpuFrame.Slice block = frame.scratch(words.length * Integer.BYTES);
        block.bytes().asIntBuffer().put(words);
        return block;
    }

    /** Marks the columns or the rows between a circle's two tangents from the camera. */
    private static void markAcross(
            int[] words,
            int lamp,
            int firstCut,
            float aside,
            float ahead,
            float radius,
            float half) {
        double middle = Math.atan2(aside, ahead);
        double sine = radius / Math.sqrt(aside * aside + ahead * ahead);
        double opening = sine < 1 ? Math.asin(sine) : 2 * Math.PI;
        mark(
                words,
                lamp,
                firstCut + cut(middle - opening, half),
                firstCut + cut(middle + opening, half));
    }

    private static int cut(double angle, float half) {
        double across = Math.tan(Math.clamp(angle, -Math.PI / 2, Math.PI / 2)) / half;
        return (int) Math.clamp((across + 1) / 2 * CUTS, 0, CUTS - 1);
    }

    private static int slice(float ahead) {
        return Math.min(
                (int) (SLICES_PER_DOUBLING * Math.log(Math.max(ahead, 1)) / Math.log(2)), CUTS - 1);
    }

    private static void mark(int[] words, int lamp, int first, int last) {
        for (int cut = first; cut <= last; cut++) {
            words[HEADER_WORDS + cut * WORDS + lamp / Integer.SIZE] |= 1 << (lamp % Integer.SIZE);
        }
    }
}
