package dev.plinth.renderer.scene;

import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.View;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** What the camera sees, in the order in which to draw it. Its arrays serve frame after frame. */
final class DrawList {
    /** Consecutive instances that one call draws. */
    record Run(Batch batch, int first, int count) {}

    // A sort key holds an instance's index in its low 32 bits. Above it, an opaque instance has its
    // batch and then its rough distance, and a blended one its distance, inverted.
    private static final int INDEX_BITS = 32;
    private static final int ROUGH_DISTANCE_BITS = 11;

    private final Instances instances = new Instances();
    private final Matrix4x3f toCamera = new Matrix4x3f();
    private final List<Batch> batches = new ArrayList<>();
    private final Map<Batch, Integer> batchNumbers = new HashMap<>();
    private final Order opaque = new Order();
    private final Order blended = new Order();
    private int[] batchOfInstance = new int[256];
    private int lastBatch;

    void gather(View view, Camera camera) {
        instances.clear();
        batches.clear();
        batchNumbers.clear();
        opaque.size = 0;
        blended.size = 0;
        Vector3dc eye = camera.position();
        view.forEachDrawable(
                (origin, matrix, mesh, material) -> {
                    toCamera.set(matrix)
                            .setTranslation(
                                    (float) (origin.x() - eye.x() + matrix.m30()),
                                    (float) (origin.y() - eye.y() + matrix.m31()),
                                    (float) (origin.z() - eye.z() + matrix.m32()));
                    if (camera.sees(toCamera, mesh.radius())) {
                        add(mesh, material);
                    }
                });
        Arrays.sort(opaque.keys, 0, opaque.size);
        Arrays.sort(blended.keys, 0, blended.size);
    }

    int instanceBytes() {
        return instances.count() * Instances.FLOATS * Float.BYTES;
    }

    /** Appends the opaque instances: by batch, and near ones first so that they hide the others. */
    List<Run> writeOpaque(FloatBuffer to) {
        return write(opaque, to);
    }

    /** Appends the blended instances, from the farthest to the nearest. */
    List<Run> writeBlended(FloatBuffer to) {
        return write(blended, to);
    }

    private void add(Mesh mesh, Material material) {
        int index = instances.count();
        int batch = batchNumber(mesh, material, toCamera.determinant() < 0);
        instances.add(toCamera, material);
        if (index == batchOfInstance.length) {
            batchOfInstance = Arrays.copyOf(batchOfInstance, 2 * index);
        }
        batchOfInstance[index] = batch;
        // The bits of floats that are not negative sort as the floats do.
        int distance =
                Float.floatToRawIntBits(
                        Vector3f.lengthSquared(toCamera.m30(), toCamera.m31(), toCamera.m32()));
        if (material.blended()) {
            blended.add(~distance, index);
        } else {
            opaque.add(
                    (batch << ROUGH_DISTANCE_BITS)
                            | (distance >>> (Float.SIZE - ROUGH_DISTANCE_BITS)),
                    index);
        }
    }

    private int batchNumber(Mesh mesh, Material material, boolean mirrored) {
        // Scenes tend to make alike things one after another.
        if (batches.isEmpty() || !batches.get(lastBatch).accepts(mesh, material, mirrored)) {
            var batch = new Batch(mesh, material, mirrored);
            lastBatch = batchNumbers.computeIfAbsent(batch, _ -> batches.size());
            if (lastBatch == batches.size()) {
                batches.add(batch);
            }
        }
        return lastBatch;
    }

    private List<Run> write(Order order, FloatBuffer to) {
        var runs = new ArrayList<Run>();
        int next = 0;
        while (next < order.size) {
            int batch = batchOfInstance[order.index(next)];
            int first = to.position() / Instances.FLOATS;
            int start = next;
            while (next < order.size && batchOfInstance[order.index(next)] == batch) {
                instances.copy(order.index(next++), to);
            }
            runs.add(new Run(batches.get(batch), first, next - start));
        }
        return runs;
    }

    private static final class Order {
        long[] keys = new long[256];
        int size;

        void add(int rank, int index) {
            if (size == keys.length) {
                keys = Arrays.copyOf(keys, 2 * size);
            }
            keys[size++] = ((long) rank << INDEX_BITS) | index;
        }

        int index(int position) {
            return (int) keys[position];
        }
    }
}
