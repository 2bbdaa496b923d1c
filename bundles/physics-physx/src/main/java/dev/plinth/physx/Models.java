package dev.plinth.physx;

import dev.plinth.api.physics.Geometry;
import dev.plinth.api.render.Mesh;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import physx.common.PxRefCounted;

/**
 * The meshes that shapes share, each freed with its last user. A large one is prepared in the
 * background from the start, and a small one at its first exact test.
 */
final class Models {
    /** Fewer triangles than this take about a millisecond at most. */
    private static final int BACKGROUND_TRIANGLES = 500;

    private final ExecutorService cook =
            Executors.newSingleThreadExecutor(
                    Thread.ofPlatform().name("plinth-cooking").daemon().factory());
    private final Map<Geometry, Model> inUse = new HashMap<>();

    /** A geometry in its own space. */
    static final class Model {
        final Geometry geometry;
        final Vector3d centre = new Vector3d();
        final Vector3d half = new Vector3d(0.5);
        private final AtomicBoolean begun = new AtomicBoolean();
        private final CompletableFuture<@Nullable PxRefCounted> cooked = new CompletableFuture<>();
        private int users;

        private Model(Geometry geometry) {
            this.geometry = geometry;
            if (geometry instanceof Geometry.Triangles(Mesh mesh)) {
                measure(mesh.vertices());
            }
        }

        private void measure(FloatBuffer vertices) {
            var low = new Vector3d(Double.POSITIVE_INFINITY);
            var high = new Vector3d(Double.NEGATIVE_INFINITY);
            var vertex = new Vector3d();
            for (int i = 0; i < vertices.limit(); i += Mesh.STRIDE) {
                if (!vertex.set(vertices.get(i), vertices.get(i + 1), vertices.get(i + 2))
                        .isFinite()) {
                    half.set(Double.NaN);
                    return;
                }
                low.min(vertex);
                high.max(vertex);
            }
            high.add(low, centre).div(2);
            high.sub(low, half).div(2);
        }

        /**
         * Null if PhysX can make nothing of it, as of triangles that have no area. It waits for the
         * background, so that no answer depends on timing.
         */
        @Nullable PxRefCounted cooked() {
            if (!cooked.isDone()) {
                prepare();
            }
            return cooked.join();
        }

        /** Any thread; the first to call does the work. */
        private void prepare() {
            if (!begun.getAndSet(true)) {
                cooked.completeAsync(() -> Cooking.cook(geometry), Runnable::run);
            }
        }

        private void free() {
            begun.set(true);
            var _ =
                    cooked.thenAccept(
                            mesh -> {
                                if (mesh != null) {
                                    mesh.release();
                                }
                            });
        }
    }

    Model acquire(Geometry geometry) {
        Model model = inUse.computeIfAbsent(geometry, Model::new);
        if (model.users == 0
                && geometry instanceof Geometry.Triangles(Mesh mesh)
                && mesh.indices().limit() >= 3 * BACKGROUND_TRIANGLES) {
            cook.execute(model::prepare);
        }
        // Volumes come and go with each query, and there are only two of these.
        boolean lasting = geometry instanceof Geometry.Box || geometry instanceof Geometry.Sphere;
        model.users += lasting && model.users == 0 ? 2 : 1;
        return model;
    }

    void release(Model model) {
        if (--model.users == 0) {
            inUse.remove(model.geometry);
            model.free();
        }
    }

    void clear() {
        inUse.values().forEach(Model::free);
        inUse.clear();
        cook.close();
    }
}
