package dev.plinth.kernel.ecs;

import com.artemis.utils.IntBag;
import dev.plinth.api.quad.Decoration;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.Light;
import dev.plinth.api.render.SceneBounds;
import dev.plinth.api.scene.SceneManifest;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Matrix4x3fc;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** A scene's world, as a renderer reads it. */
final class SceneLayer implements Layer {
    private final SceneEcs ecs;
    private final Vector3dc origin;
    private final Optional<SceneBounds> bounds;
    private final Vector3f position = new Vector3f();
    private long revision = 1;

    SceneLayer(SceneEcs ecs, SceneManifest manifest) {
        this.ecs = ecs;
        origin = manifest.base().corner();
        bounds = SceneBounds.of(manifest);
    }

    @Override
    public Vector3dc origin() {
        return origin;
    }

    @Override
    public Optional<SceneBounds> bounds() {
        return bounds;
    }

    @Override
    public long forEachChange(long since, Changes changes) {
        ecs.settle();
        BitSet changed = ecs.hierarchy.changed;
        if (since != revision) {
            changes.startOver();
            ecs.allNodes().forEach(node -> changed.set(node.artemisId));
        }
        ecs.decorations.findChanges(changed);
        // First, so that a reader that fails halfway starts over.
        revision++;
        for (int id = changed.nextSetBit(0); id >= 0; id = changed.nextSetBit(id + 1)) {
            changes.entity(id);
            ecs.drawShape(id, origin, changes);
            ecs.models.drawModel(id, origin, changes);
            ecs.decorations.drawPieces(id, origin, changes);
        }
        changed.clear();
        return revision;
    }

    @Override
    public void forEachLight(LightVisitor visitor) {
        ecs.settle();
        IntBag ids = ecs.lit.getEntities();
        for (int i = 0; i < ids.size(); i++) {
            Node node = ecs.nodes.get(ids.get(i));
            Light light = ecs.lamps.get(node.artemisId).light;
            if (light != null) {
                visitor.visit(node.matrix.getTranslation(position), node.rotation, light);
            }
        }
    }

    @Override
    public void forEachDecoration(BiConsumer<Matrix4x3fc, Decoration> visitor) {
        ecs.settle();
        ecs.decorations.forEach(
                (node, decoration) -> {
                    if (node.visible) {
                        visitor.accept(node.matrix, decoration);
                    }
                });
    }
}
