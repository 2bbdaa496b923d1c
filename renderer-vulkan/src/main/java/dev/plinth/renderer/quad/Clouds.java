package dev.plinth.renderer.quad;

import dev.plinth.api.quad.Particles;
import dev.plinth.api.render.Texture;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.PipelineSpec;
import dev.plinth.renderer.gpu.Sampled;
import dev.plinth.renderer.scene.Camera;
import dev.plinth.renderer.scene.Shot;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws each emitter's particles in one call, among the scene's blended things. */
final class Clouds {
    private static final List<PipelineSpec.VertexInput> INPUTS =
            List.of(new PipelineSpec.VertexInput(true, List.of(3, 3, 3, 4, 4)));
    private static final int FLOATS = 17;
    private static final int CORNERS = 6;

    /** Once a frame has this many, the emitters of farther scenes are left out. */
    private static final int MAX_PARTICLES = 30_000;

    private static final Matrix4x3fc IDENTITY = new Matrix4x3f();

    // The variants of particle.frag.
    private static final PipelineSpec COVERING = pipeline(PipelineSpec.Blend.ALPHA_LIT, 0);
    private static final PipelineSpec ADDING = pipeline(PipelineSpec.Blend.ADD, 1);
    private static final PipelineSpec MULTIPLYING = pipeline(PipelineSpec.Blend.MULTIPLY, 2);

    private final Vector3f point = new Vector3f();
    private final Vector3f middle = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();

    /** Of each particle in view: the bits of its distance, which sort as it does, and its index. */
    private long[] order = new long[0];

    private int taken;

    void beginFrame() {
        taken = 0;
    }

    void add(Shot shot, Site site, Particles particles) {
        if (taken >= MAX_PARTICLES) {
            return;
        }
        particles.refresh();
        taken += particles.count();
        int count = select(shot.camera(), site, particles);
        Texture texture = particles.texture();
        // Asked for even with none in view, so that a burst finds it ready.
        Sampled sampled = texture == null ? shot.white() : shot.texture(texture, true);
        if (count == 0 || sampled == null) {
            return;
        }
        // The other blends give the same in any order.
        if (particles.blend() == Particles.Blend.ALPHA) {
            Arrays.sort(order, 0, count);
        }
        GpuFrame.Slice instances = shot.frame().scratch(count * FLOATS * Float.BYTES);
        FloatBuffer floats = instances.bytes().asFloatBuffer();
        for (int i = count - 1; i >= 0; i--) {
            write(
                    particles.get(Integer.MAX_VALUE - (int) order[i]),
                    particles.billboard(),
                    shot.camera(),
                    floats);
        }
        PipelineSpec pipeline =
                switch (particles.blend()) {
                    case ALPHA -> COVERING;
                    case ADD -> ADDING;
                    case MULTIPLY -> MULTIPLYING;
                };
        float[] constants = site.constants(IDENTITY);
        shot.blended(
                middle.div((float) count).length(),
                encoder -> {
                    encoder.bind(pipeline);
                    encoder.constants(constants);
                    encoder.texture(0, sampled);
                    encoder.vertices(0, instances);
                    encoder.draw(CORNERS, count);
                });
    }

    /** Lists those in view in {@link #order}, sums their positions, and returns their number. */
    private int select(Camera camera, Site site, Particles particles) {
        if (order.length < particles.count()) {
            order = new long[2 * particles.count()];
        }
        middle.zero();
        int count = 0;
        for (int i = 0; i < particles.count(); i++) {
            Particles.Particle particle = particles.get(i);
            particle.position.add(site.origin, point);
            if (particle.size > 0 && point.isFinite() && camera.sees(point, particle.size)) {
                middle.add(point);
                // Of two that are equally far, the later is drawn later.
                order[count++] =
                        ((long) Float.floatToIntBits(point.lengthSquared()) << Integer.SIZE)
                                | (Integer.MAX_VALUE - i);
            }
        }
        return count;
    }

    private void write(
            Particles.Particle particle, boolean billboard, Camera camera, FloatBuffer floats) {
        rotation.identity();
        if (billboard) {
            rotation.set(camera.rotation());
            rotation.transformInverse(particle.heading, point);
            if (point.x != 0 || point.y != 0) {
                rotation.rotateZ((float) Math.atan2(-point.x, point.y));
            }
        }
        rotation.mul(particle.rotation);
        put(particle.position, floats);
        put(rotation.transformUnitPositiveX(point).mul(particle.size), floats);
        put(rotation.transformUnitPositiveY(point).mul(particle.size), floats);
        floats.put(particle.color.x)
                .put(particle.color.y)
                .put(particle.color.z)
                .put(particle.color.w);
        floats.put(particle.part.x).put(particle.part.y).put(particle.part.z).put(particle.part.w);
    }

    private static void put(Vector3fc vector, FloatBuffer floats) {
        floats.put(vector.x()).put(vector.y()).put(vector.z());
    }

    private static PipelineSpec pipeline(PipelineSpec.Blend blend, int variant) {
        return PipelineSpec.of("particle", INPUTS, blend, PipelineSpec.Depth.TEST)
                .withVariant(variant);
    }
}
