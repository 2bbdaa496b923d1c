package dev.plinth.renderer.scene;

import dev.plinth.api.render.Texture;
import dev.plinth.api.render.View;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Sampled;
import dev.plinth.renderer.graph.FrameGraph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One frame, while it is being put together. */
public final class Shot {
    private final View view;
    private final Camera camera;
    private final Quality quality;
    private final GpuFrame frame;
    private final FrameGraph graph;
    private final Textures textures;
    private final List<Blended> blended = new ArrayList<>();
    private final List<Consumer<Encoder>> overlays = new ArrayList<>();

    /** Drawing that is sorted among the blended meshes. */
    public record Blended(float distance, Consumer<Encoder> drawing) {}

    public Shot(
            View view,
            Camera camera,
            Quality quality,
            GpuFrame frame,
            FrameGraph graph,
            Textures textures) {
        this.view = view;
        this.camera = camera;
        this.quality = quality;
        this.frame = frame;
        this.graph = graph;
        this.textures = textures;
    }

    public View view() {
        return view;
    }

    public Camera camera() {
        return camera;
    }

    public Quality quality() {
        return quality;
    }

    /** For scratch memory and uploads. */
    public GpuFrame frame() {
        return frame;
    }

    /** For passes of one's own, which run before the scene's. */
    public FrameGraph graph() {
        return graph;
    }

    /**
     * A texture on the device, where it stays for as long as frames ask for it. Null while it loads
     * or is uploaded, or if it does not fit.
     *
     * @param color whether its texels are sRGB colours rather than plain numbers
     */
    public @Nullable Sampled texture(Texture texture, boolean color) {
        return textures.resident(texture, color, quality.anisotropy(), frame);
    }

    /** One white texel. */
    public Sampled white() {
        return textures.white(frame);
    }

    /**
     * Draws into the scene's linear picture, with its depth, after everything opaque and whatever
     * blended thing is farther from the camera. The includes of /shaders work there. The drawing
     * may fill texture slots 0 to 5, storage slots 0 and 1, and the constants.
     */
    public void blended(float distance, Consumer<Encoder> drawing) {
        blended.add(new Blended(distance, drawing));
    }

    /** Draws linear colours onto the finished picture, which has no depth, in the order given. */
    public void overlay(Consumer<Encoder> drawing) {
        overlays.add(drawing);
    }

    /** From the farthest to the nearest. */
    public List<Blended> blendedInOrder() {
        blended.sort(Comparator.comparingDouble(Blended::distance).reversed());
        return blended;
    }

    /** Draws them all; empty if there are none. */
    public Optional<Consumer<Encoder>> overlays() {
        return overlays.isEmpty()
                ? Optional.empty()
                : Optional.of(encoder -> overlays.forEach(overlay -> overlay.accept(encoder)));
    }
}
