package dev.plinth.component.meshrenderer;

import dev.plinth.api.render.Mesh;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One scene's shapes. Each different one costs a mesh, so there is a limit to them. */
final class SceneShapes {
    /** As cylinders, the largest shape, they take about 70 MiB. */
    static final int MAX_DIFFERENT = 8192;

    private final MeshCache cache;
    private final Consumer<String> warnings;
    private final Map<Integer, Shared> byEntity = new HashMap<>();
    private final Map<Shape, Shared> byShape = new HashMap<>();
    private boolean warned;

    SceneShapes(MeshCache cache, Consumer<String> warnings) {
        this.cache = cache;
        this.warnings = warnings;
    }

    /**
     * Gives an entity a shape in place of any that it had, and returns the mesh, unless it is past
     * the limit.
     */
    Optional<Mesh> assign(int entity, Shape shape) {
        release(entity);
        if (byShape.size() == MAX_DIFFERENT && !byShape.containsKey(shape)) {
            if (!warned) {
                warned = true;
                warnings.accept(
                        "Some shapes are not drawn: the limit is %d with different UVs or radii"
                                .formatted(MAX_DIFFERENT));
            }
            return Optional.empty();
        }
        Shared shared = byShape.computeIfAbsent(shape, _ -> new Shared(shape, cache.of(shape)));
        shared.users++;
        byEntity.put(entity, shared);
        return Optional.of(shared.mesh);
    }

    void release(int entity) {
        Shared shared = byEntity.remove(entity);
        if (shared != null && --shared.users == 0) {
            byShape.remove(shared.shape);
        }
    }

    private static final class Shared {
        final Shape shape;
        final Mesh mesh;
        int users;

        Shared(Shape shape, Mesh mesh) {
            this.shape = shape;
            this.mesh = mesh;
        }
    }
}
