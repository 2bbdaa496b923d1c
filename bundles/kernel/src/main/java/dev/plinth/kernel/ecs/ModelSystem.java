package dev.plinth.kernel.ecs;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import dev.plinth.api.model.Model;
import dev.plinth.api.model.Posture;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.render.View;
import dev.plinth.api.world.ComponentObserver;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.joml.Matrix4x3f;
import org.joml.Vector3dc;

/** Joins each model with its pose and its paint, when it is drawn or asked about. */
@SuppressWarnings({
    "ReferenceEquality",
    "NullAway.Init"
}) // Models are identities, and Artemis injects the mappers.
final class ModelSystem extends BaseEntitySystem {
    ComponentMapper<ModelInstance> instances;
    ComponentMapper<ModelPose> poses;
    ComponentMapper<ModelPaint> paints;
    long revision;

    private ComponentMapper<Node> nodes;
    private final Map<Model, Posture> atRest = new WeakHashMap<>();
    private final Matrix4x3f matrix = new Matrix4x3f();

    ModelSystem() {
        super(Aspect.all(ModelInstance.class));
    }

    /** A model that nothing looks at costs nothing. */
    @Override
    protected void processSystem() {}

    void forEachShown(ComponentObserver.Changed<Model> visitor) {
        IntBag ids = getEntityIds();
        for (int id : Arrays.copyOf(ids.getData(), ids.size())) {
            if (instances.has(id)) {
                visitor.accept(nodes.get(id).sdkId, instances.get(id).model);
            }
        }
    }

    void forEachPaint(Consumer<Material> visitor) {
        IntBag ids = getEntityIds();
        for (int i = 0; i < ids.size(); i++) {
            paintOf(ids.get(i)).values().forEach(visitor);
        }
    }

    void forEachDrawable(Vector3dc origin, View.Visitor visitor) {
        IntBag ids = getEntityIds();
        for (int i = 0; i < ids.size(); i++) {
            drawModel(ids.get(i), origin, visitor);
        }
    }

    void drawModel(int id, Vector3dc origin, View.Visitor visitor) {
        if (instances.has(id) && nodes.get(id).visible) {
            draw(nodes.get(id), origin, visitor);
        }
    }

    private void draw(Node entity, Vector3dc origin, View.Visitor visitor) {
        ModelInstance instance = instances.get(entity.artemisId);
        Posture posture = postureOf(entity.artemisId);
        Map<Integer, Material> paint = paintOf(entity.artemisId);
        List<Model.Part> parts = instance.model.parts();
        for (int i = instance.hiddenParts.nextClearBit(0);
                i < parts.size();
                i = instance.hiddenParts.nextClearBit(i + 1)) {
            Model.Part part = parts.get(i);
            Mesh mesh = part.mesh();
            Material material =
                    paint.isEmpty() ? part.material() : paint.getOrDefault(i, part.material());
            boolean skinned =
                    mesh.joints() > 0
                            && instance.model.nodes().get(part.node()).skin() != Model.NONE;
            if (skinned) {
                visitor.visitDeformed(
                        origin, entity.matrix, mesh, material, posture.deformation(part.node()));
            } else if (entity.matrix.mul(posture.matrix(part.node()), matrix).isFinite()) {
                if (mesh.targets() > 0) {
                    visitor.visitDeformed(
                            origin, matrix, mesh, material, posture.deformation(part.node()));
                } else {
                    visitor.visit(origin, matrix, mesh, material);
                }
            }
        }
    }

    Posture postureOf(int id) {
        ModelInstance instance = instances.get(id);
        if (!poses.has(id) || poses.get(id).model != instance.model) {
            return atRest.computeIfAbsent(instance.model, Posture::new);
        }
        if (instance.posture == null) {
            instance.posture = new Posture(instance.model);
        }
        instance.posture.set(poses.get(id).clips);
        return instance.posture;
    }

    private Map<Integer, Material> paintOf(int id) {
        return paints.has(id) && paints.get(id).model == instances.get(id).model
                ? paints.get(id).materials
                : Map.of();
    }
}
