package dev.plinth.renderer.mesh;

import static java.util.Objects.requireNonNull;

import dev.plinth.api.render.Layer;
import dev.plinth.renderer.gpu.Bindings;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.scene.Shot;
import dev.plinth.renderer.scene.Textures;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every drawable of a view, kept on the device from frame to frame. */
public final class Scenery {
    private static final Logger LOG = LoggerFactory.getLogger(Scenery.class);
    private static final int LOOKS_SLOT = 2;

    private final Stock stock;
    private final DrawCommands commands = new DrawCommands();
    private final Map<Layer, SceneDrawables> scenes = new LinkedHashMap<>();
    private final SceneDrawables loose;
    private boolean warned;

    public Scenery(Lifetime lifetime, Device device, Bindings bindings) {
        stock = Stock.create(lifetime, device, bindings);
        loose = new SceneDrawables(stock, Optional.empty());
    }

    /** Begins a frame: takes in what has changed, and returns all that there is. */
    public Selection update(Shot shot) {
        List<Layer> layers = shot.view().layers();
        Set<Layer> present = Set.copyOf(layers);
        for (Layer layer : List.copyOf(scenes.keySet())) {
            if (!present.contains(layer)) {
                requireNonNull(scenes.remove(layer)).startOver();
            }
        }
        for (Layer layer : layers) {
            scenes.computeIfAbsent(layer, _ -> new SceneDrawables(stock, layer.bounds()))
                    .follow(layer, shot.camera());
        }
        loose.followLoose(shot.view(), shot.camera());
        stock.upload(shot.frame());
        stock.looks().beginFrame();
        commands.clear();
        return new Selection(
                all().stream().map(scene -> new Selection.Share(scene, scene.groups())).toList(),
                (toClip, purpose) -> new DrawList(stock, commands, shot, toClip, purpose));
    }

    /** Hands the device what the frame's selections are to draw, once they all have said. */
    public void commit(GpuFrame frame, Encoder encoder) {
        commands.upload(frame);
        encoder.storage(LOOKS_SLOT, stock.looks().places(frame));
    }

    /**
     * Releases what no scene has held since the sweep before. What is merely behind the camera
     * stays, so that turning round uploads nothing.
     */
    public void sweep(Textures textures, GpuFrame frame) {
        var looks = new HashSet<Looks.Look>();
        for (SceneDrawables scene : all()) {
            for (Group group : scene.groups()) {
                stock.meshes().keep(group.key.geometry().mesh);
                looks.add(group.key.look());
            }
            if (scene.retry() && !warned) {
                warned = true;
                LOG.warn("Some meshes are left out: there is no room for them in graphics memory");
            }
        }
        looks.forEach(look -> look.keep(textures));
        stock.looks().sweep();
        stock.meshes().sweep(frame);
        textures.sweep(frame);
        LOG.debug(
                "On the device: {} meshes, {} KiB of textures",
                stock.meshes().count(),
                textures.bytes() >> 10);
    }

    private List<SceneDrawables> all() {
        return Stream.concat(scenes.values().stream(), Stream.of(loose)).toList();
    }
}
