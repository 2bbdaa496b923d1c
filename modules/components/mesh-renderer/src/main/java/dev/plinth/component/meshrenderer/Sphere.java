package dev.plinth.component.meshrenderer;

import dev.plinth.api.render.Mesh;
import org.joml.Vector3f;

/** A sphere of radius 0.5. As in the Unity explorer, V grows downwards and U from +X towards -Z. */
record Sphere() implements Shape {
    private static final int SEGMENTS = 24;

    /** Between the poles and 16 rings. */
    private static final int BANDS = 17;

    @Override
    public Mesh build() {
        var mesh = new MeshBuilder();
        for (int ring = 0; ring <= BANDS; ring++) {
            float v = (float) ring / BANDS;
            float radius = ring % BANDS == 0 ? 0 : (float) Math.sin(Math.PI * v);
            for (int segment = 0; segment <= SEGMENTS; segment++) {
                Vector3f normal =
                        MeshBuilder.onCircle(
                                segment, SEGMENTS, radius, (float) Math.cos(Math.PI * v));
                mesh.vertex(
                        new Vector3f(normal).mul(0.5f), normal, 1 - (float) segment / SEGMENTS, v);
            }
        }
        for (int ring = 0; ring < BANDS; ring++) {
            mesh.band(ring * (SEGMENTS + 1), SEGMENTS);
        }
        return mesh.build();
    }
}
