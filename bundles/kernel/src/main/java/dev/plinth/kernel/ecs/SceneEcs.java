package dev.plinth.kernel.ecs;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.injection.InjectionCache;
import com.artemis.utils.IntBag;
import dev.plinth.api.render.Layer;
import dev.plinth.api.render.Light;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.Texture;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.SceneManifest;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The projection of one scene's store. An SDK entity is in it while anything refers to it. */
public final class SceneEcs implements AutoCloseable {
    final HierarchySystem hierarchy = new HierarchySystem();
    final ModelSystem models = new ModelSystem();
    final DecorationSystem decorations = new DecorationSystem();
    private final World world =
            new World(
                    new WorldConfiguration()
                            .setSystem(hierarchy)
                            .setSystem(models)
                            .setSystem(decorations));

    final ComponentMapper<Placement> placements = world.getMapper(Placement.class);
    final ComponentMapper<RotationOverride> overrides = world.getMapper(RotationOverride.class);
    final ComponentMapper<PositionOverride> pins = world.getMapper(PositionOverride.class);
    final ComponentMapper<VisibilityRule> rules = world.getMapper(VisibilityRule.class);
    final ComponentMapper<Shape> shapes = world.getMapper(Shape.class);
    final ComponentMapper<Surface> surfaces = world.getMapper(Surface.class);
    final ComponentMapper<Lamp> lamps = world.getMapper(Lamp.class);
    private final List<ComponentMapper<? extends Owned>> slots =
            List.of(
                    placements,
                    overrides,
                    pins,
                    rules,
                    shapes,
                    surfaces,
                    lamps,
                    models.instances,
                    models.poses,
                    models.paints);

    final ComponentMapper<Solid> solids = world.getMapper(Solid.class);
    final ComponentMapper<Node> nodes = world.getMapper(Node.class);
    private final EntitySubscription drawables =
            world.getAspectSubscriptionManager().get(Aspect.all(Shape.class));
    final EntitySubscription lit = world.getAspectSubscriptionManager().get(Aspect.all(Lamp.class));
    private @Nullable Layer layer;

    // Artemis reuses its ids, so they cannot stand for the SDK's.
    private final Int2ObjectOpenHashMap<Node> bySdkId = new Int2ObjectOpenHashMap<>();

    /** Gives one system its own access, so that what it sets can be undone. */
    public WorldAccess newAccess() {
        return new WorldAccess(this);
    }

    /** Brings everything that follows from the components up to date. */
    public void settle() {
        world.process();
    }

    public void forEachDrawable(Vector3dc origin, View.Visitor visitor) {
        settle();
        IntBag ids = drawables.getEntities();
        for (int i = 0; i < ids.size(); i++) {
            drawShape(ids.get(i), origin, visitor);
        }
        models.forEachDrawable(origin, visitor);
        decorations.forEachDrawable(origin, visitor);
    }

    void drawShape(int id, Vector3dc origin, View.Visitor visitor) {
        Mesh mesh = shapes.has(id) ? shapes.get(id).mesh : null;
        if (mesh != null && nodes.get(id).visible) {
            visitor.visit(
                    origin,
                    nodes.get(id).matrix,
                    mesh,
                    surfaces.has(id) ? surfaces.get(id).material : Material.DEFAULT);
        }
    }

    /** This world as a renderer reads it. Every call must name the same scene. */
    public Layer layer(SceneManifest manifest) {
        if (layer == null) {
            layer = new SceneLayer(this, manifest);
        }
        return layer;
    }

    /** Visits the textures that systems have set, whether or not they are drawn. */
    public void forEachTexture(Consumer<Texture> visitor) {
        settle();
        for (Node node : bySdkId.values()) {
            if (surfaces.has(node.artemisId)) {
                surfaces.get(node.artemisId).material.textures().forEach(visitor);
            }
            Light light = lamps.has(node.artemisId) ? lamps.get(node.artemisId).light : null;
            if (light != null && light.mask() != null) {
                visitor.accept(light.mask());
            }
        }
        decorations.forEach((_, decoration) -> decoration.textures().forEach(visitor));
        models.forEachPaint(material -> material.textures().forEach(visitor));
    }

    /** How many SDK entities the world holds. */
    public int size() {
        return bySdkId.size();
    }

    @Nullable Node find(int entity) {
        return bySdkId.get(entity);
    }

    Node nodeOf(int entity) {
        Node node = bySdkId.get(entity);
        if (node == null) {
            int id = world.create();
            node = nodes.create(id);
            node.sdkId = entity;
            node.artemisId = id;
            bySdkId.put(entity, node);
        }
        return node;
    }

    List<Node> allNodes() {
        return List.copyOf(bySdkId.values());
    }

    void deleteIfUnused(Node node) {
        for (int i = 0; i < slots.size(); i++) {
            if (slots.get(i).has(node.artemisId)) {
                return;
            }
        }
        if (node.firstChild == null
                && node.solid == null
                && !decorations.has(node)
                && bySdkId.remove(node.sdkId, node)) {
            world.delete(node.artemisId);
        }
    }

    @Override
    public void close() {
        world.dispose();
        // This thread-local would keep the kernel's classes after the framework has stopped.
        InjectionCache.sharedCache.remove();
    }
}
