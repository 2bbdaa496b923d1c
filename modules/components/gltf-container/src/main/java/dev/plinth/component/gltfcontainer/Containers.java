package dev.plinth.component.gltfcontainer;

import static java.util.Objects.requireNonNull;

import decentraland.sdk.components.GltfContainer.PBGltfContainer;
import decentraland.sdk.components.GltfContainerLoadingState.PBGltfContainerLoadingState;
import decentraland.sdk.components.common.LoadingStateOuterClass.LoadingState;
import dev.plinth.api.asset.Lease;
import dev.plinth.api.model.Model;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.SceneWorld;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The GltfContainers of one scene. */
final class Containers implements ComponentObserver<PBGltfContainer> {
    /** Entities share a model's meshes, but each has its own pose and draws every part. */
    private static final int MAX_PIECES = 500_000;

    private final SceneWorld world;
    private final Map<Integer, Container> containers = new HashMap<>();
    private final Set<Container> loading = new LinkedHashSet<>();
    private final Set<Container> moving = new LinkedHashSet<>();

    /** What an earlier version told the scene, so that a swap tells it nothing twice. */
    private final Map<Integer, LoadingState> toldBefore = new HashMap<>();

    private long pieces;

    private static final class Container {
        final int entity;
        final Lease<Model> lease;
        PBGltfContainer value;
        @Nullable LoadingState told;
        @Nullable ModelColliders colliders;
        long pieces;

        Container(int entity, Lease<Model> lease, PBGltfContainer value) {
            this.entity = entity;
            this.lease = lease;
            this.value = value;
        }
    }

    Containers(SceneWorld world) {
        this.world = world;
    }

    void stateHeard(int entity, PBGltfContainerLoadingState state) {
        if (world.replaying()) {
            toldBefore.put(entity, state.getCurrentState());
        }
    }

    @Override
    public void changed(int entity, PBGltfContainer value) {
        Container container = containers.get(entity);
        if (container != null && container.value.getSrc().equals(value.getSrc())) {
            container.value = value;
            container
                    .lease
                    .value()
                    .filter(_ -> container.colliders != null)
                    .ifPresent(model -> collide(container, model));
            return;
        }
        forget(entity);
        if (!world.replaying()) {
            toldBefore.remove(entity);
        }
        var next = new Container(entity, world.assets().model(value.getSrc()), value);
        containers.put(entity, next);
        loading.add(next);
    }

    @Override
    public void removed(int entity) {
        forget(entity);
        world.delete(GltfContainerSystem.LOADING_STATE, entity);
    }

    private void forget(int entity) {
        Container container = containers.remove(entity);
        if (container != null) {
            loading.remove(container);
            moving.remove(container);
            pieces -= container.pieces;
            world.models().clear(entity);
            world.colliders().clear(entity);
            container.lease.close();
        }
    }

    void finishLoads() {
        for (var each = loading.iterator(); each.hasNext(); ) {
            Container container = each.next();
            LoadingState state =
                    switch (container.lease.state()) {
                        case LOADING -> LoadingState.LOADING;
                        case NOT_FOUND -> LoadingState.NOT_FOUND;
                        case FAILED -> LoadingState.FINISHED_WITH_ERROR;
                        case READY -> show(container, container.lease.value().orElseThrow());
                    };
            if (state != container.told && state != toldBefore.get(container.entity)) {
                world.put(
                        GltfContainerSystem.LOADING_STATE,
                        container.entity,
                        PBGltfContainerLoadingState.newBuilder().setCurrentState(state).build());
            }
            container.told = state;
            if (state != LoadingState.LOADING) {
                each.remove();
            }
        }
        toldBefore.clear();
    }

    private LoadingState show(Container container, Model model) {
        long more =
                model.parts().size()
                        + model.nodes().stream().mapToLong(node -> 1 + node.weights().size()).sum()
                        + model.skins().stream().mapToLong(skin -> skin.joints().size()).sum();
        if (pieces + more > MAX_PIECES) {
            world.scene()
                    .warn(
                            "Cannot show "
                                    + container.value.getSrc()
                                    + ": the scene's entities would have more than "
                                    + MAX_PIECES
                                    + " nodes, meshes, joints and morph targets");
            return LoadingState.FINISHED_WITH_ERROR;
        }
        pieces += more;
        container.pieces = more;
        world.models().show(container.entity, model, ModelColliders.invisibleParts(model));
        collide(container, model);
        return LoadingState.FINISHED;
    }

    private void collide(Container container, Model model) {
        var colliders = new ModelColliders(world, container.entity, model, container.value);
        container.colliders = colliders;
        if (colliders.animated()) {
            moving.add(container);
        } else {
            moving.remove(container);
        }
    }

    void moveColliders() {
        for (Container container : moving) {
            requireNonNull(container.colliders).follow();
        }
    }
}
