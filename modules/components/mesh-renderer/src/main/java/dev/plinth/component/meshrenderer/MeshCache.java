package dev.plinth.component.meshrenderer;

import dev.plinth.api.render.Mesh;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** Hands out one mesh for equal shapes, which lets the renderer draw them in one call. */
final class MeshCache {
    /** A scene may animate UVs or radii, and so make new shapes for ever. */
    private static final int CAPACITY = 1024;

    private final SequencedMap<Shape, Mesh> byLastUse = new LinkedHashMap<>(16, 0.75f, true);

    synchronized Mesh of(Shape shape) {
        Mesh mesh = byLastUse.computeIfAbsent(shape, Shape::build);
        if (byLastUse.size() > CAPACITY) {
            byLastUse.pollFirstEntry();
        }
        return mesh;
    }
}
