package dev.plinth.component.meshrenderer;

import decentraland.sdk.components.MeshRenderer.PBMeshRenderer;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Drawables;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.function.IntConsumer;
import org.osgi.service.component.annotations.Component;

/** Gives entities the mesh that their MeshRenderer describes. */
@Component
public final class MeshRendererSystem implements ComponentSystem {
    private static final ComponentType<PBMeshRenderer> MESH_RENDERER =
            ComponentType.of(PBMeshRenderer.getDefaultInstance());

    /** One for all scenes, so that their boxes are drawn together. */
    private final MeshCache meshes = new MeshCache();

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(MESH_RENDERER);
    }

    @Override
    public void attach(SceneWorld world) {
        Drawables drawables = world.drawables();
        var shapes = new SceneShapes(meshes, world.scene()::warn);
        IntConsumer remove =
                entity -> {
                    shapes.release(entity);
                    drawables.clearMesh(entity);
                };
        ComponentObserver.Changed<PBMeshRenderer> change =
                (entity, value) ->
                        Shape.of(value)
                                .flatMap(shape -> shapes.assign(entity, shape))
                                .ifPresentOrElse(
                                        mesh -> drawables.setMesh(entity, mesh),
                                        () -> remove.accept(entity));
        world.observe(MESH_RENDERER, ComponentObserver.of(change, remove));
    }
}
