package dev.plinth.renderer;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.View;
import dev.plinth.renderer.gpu.Bindings;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.DiskCache;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.ImageLevel;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.Pipelines;
import dev.plinth.renderer.gpu.Samplers;
import dev.plinth.renderer.graph.FrameGraph;
import dev.plinth.renderer.graph.Pass;
import dev.plinth.renderer.graph.Target;
import dev.plinth.renderer.light.Backdrop;
import dev.plinth.renderer.light.Daylight;
import dev.plinth.renderer.light.Environment;
import dev.plinth.renderer.light.Lamps;
import dev.plinth.renderer.light.SunShadows;
import dev.plinth.renderer.mesh.Scenery;
import dev.plinth.renderer.mesh.Selection;
import dev.plinth.renderer.post.Darkroom;
import dev.plinth.renderer.post.Occlusion;
import dev.plinth.renderer.quad.Quads;
import dev.plinth.renderer.scene.Camera;
import dev.plinth.renderer.scene.Contributor;
import dev.plinth.renderer.scene.Effects;
import dev.plinth.renderer.scene.Quality;
import dev.plinth.renderer.scene.Shot;
import dev.plinth.renderer.scene.Textures;
import java.util.List;
import java.util.function.Consumer;

/** Puts a frame's passes together. */
final class Painter {
    /** Larger pictures would take gigabytes with four samples to a pixel. */
    private static final long MOST_ANTIALIASED_PIXELS = 4096 * 4096;

    private static final int SAMPLES = 4;

    private final Bindings bindings;
    private final Pipelines pipelines;
    private final FrameGraph graph;
    private final Textures textures;
    private final Scenery scenery;
    private final Environment environment;
    private final List<Contributor> contributors;
    private int drawCalls;

    /**
     * What picture to paint.
     *
     * @param seconds the time of day
     */
    record Order(View view, Size size, Quality quality, boolean antialias, double seconds) {}

    /** Takes the most bytes that textures may have on the device. */
    Painter(Lifetime lifetime, Device device, DiskCache cache, long textureBudget) {
        bindings = new Bindings(lifetime, device);
        pipelines = new Pipelines(lifetime, device, bindings, cache);
        var samplers = new Samplers(lifetime, device);
        graph = new FrameGraph(lifetime, device, samplers);
        textures = new Textures(lifetime, device, samplers, bindings.table(), textureBudget);
        scenery = new Scenery(lifetime, device, bindings);
        environment = new Environment(lifetime);
        contributors = List.of(new Quads(lifetime, device));
    }

    /** Records a frame, and returns its picture, ready to be copied from. */
    ImageLevel paint(Order order, GpuFrame frame) {
        var camera = new Camera(order.view(), order.size());
        var shot = new Shot(order.view(), camera, order.quality(), frame, graph, textures);
        var encoder = new Encoder(frame, bindings, pipelines);
        Selection all = scenery.update(shot);
        Selection seen = all.seenBy(camera.frustum());
        contributors.forEach(contributor -> contributor.contribute(shot));
        encoder.uniforms(Camera.UNIFORMS, camera.uniforms(frame));

        var scene = new Pass();
        var daylight = new Daylight(order.seconds(), order.view().sky().air());
        daylight.bind(frame, encoder);
        environment.light(shot, daylight, scene);
        SunShadows.cast(shot, daylight, all, scene, encoder);
        Lamps.light(shot, all, scene, encoder);
        Occlusion.darken(shot, seen, scene);
        drawCalls = 0;
        scene.draws(
                counted(
                        seen.opaque(camera)
                                .andThen(Backdrop::draw)
                                .andThen(seen.blended(camera, shot.blendedInOrder()))));
        Target picture = expose(scene, order);
        shot.overlays()
                .ifPresent(overlays -> graph.pass().writes(picture).draws(counted(overlays)));

        scenery.commit(frame, encoder);
        return graph.run(picture, frame, encoder, shot.white());
    }

    /** Those of the last frame that drew what the camera sees, without shadows and effects. */
    int drawCalls() {
        return drawCalls;
    }

    long textureBytes() {
        return textures.bytes();
    }

    /** Releases the meshes and textures that no view has held since the last call. */
    void releaseUnused(GpuFrame frame) {
        scenery.sweep(textures, frame);
    }

    /** Gives the scene's pass its targets. The lowest level draws straight into the picture. */
    private Target expose(Pass scene, Order order) {
        Size size = order.size();
        boolean hdr = order.quality().polished();
        int format = hdr ? Target.HDR : Target.SRGB;
        int samples =
                order.antialias() && (long) size.width() * size.height() <= MOST_ANTIALIASED_PIXELS
                        ? SAMPLES
                        : 1;
        Target light = graph.target("scene", size, format);
        scene.writes(graph.target("scene", size, format, samples))
                .writes(graph.target("depth", size, Target.DEPTH, samples))
                .effects(hdr ? Effects.HDR : 0);
        graph.add(samples > 1 ? scene.resolves(light) : scene);
        return hdr ? Darkroom.develop(graph, light) : light;
    }

    private Consumer<Encoder> counted(Consumer<Encoder> drawing) {
        return encoder -> {
            int before = encoder.drawCalls();
            drawing.accept(encoder);
            drawCalls += encoder.drawCalls() - before;
        };
    }
}
