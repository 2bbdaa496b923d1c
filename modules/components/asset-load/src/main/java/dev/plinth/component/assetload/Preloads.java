package dev.plinth.component.assetload;

import static java.util.Objects.requireNonNull;

import decentraland.sdk.components.AssetLoad.PBAssetLoad;
import decentraland.sdk.components.AssetLoadLoadingState.PBAssetLoadLoadingState;
import decentraland.sdk.components.common.LoadingStateOuterClass.LoadingState;
import dev.plinth.api.asset.Lease;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.SceneWorld;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;

/** The AssetLoads of one scene. */
final class Preloads implements ComponentObserver<PBAssetLoad> {
    private static final int MAX_FILES = 10_000;

    /** The SDK's set keeps 100 values, so more in one tick would never be seen. */
    private static final int MAX_REPORTS_A_TICK = 100;

    private final SceneWorld world;
    private final Map<Integer, Map<String, Lease<?>>> leases = new HashMap<>();
    private final Set<Integer> unsettled = new LinkedHashSet<>();
    private int files;

    // These two outlast the bundle, so that a swap tells the scene nothing twice.
    private final Map<Integer, Map<String, LoadingState>> told;
    private final AtomicInteger clock;

    Preloads(SceneWorld world) {
        this.world = world;
        told =
                world.scene()
                        .kept(new StateKey<>("dev.plinth.component.asset-load.told", HashMap::new));
        clock =
                world.scene()
                        .kept(
                                new StateKey<>(
                                        "dev.plinth.component.asset-load.clock",
                                        AtomicInteger::new));
    }

    @Override
    public void changed(int entity, PBAssetLoad value) {
        var wanted = new LinkedHashSet<>(value.getAssetsList());
        Map<String, Lease<?>> held = leases.computeIfAbsent(entity, _ -> new LinkedHashMap<>());
        for (String path : List.copyOf(held.keySet())) {
            if (!wanted.contains(path)) {
                requireNonNull(held.remove(path)).close();
                files--;
            }
        }
        told.computeIfAbsent(entity, _ -> new HashMap<>()).keySet().retainAll(wanted);
        wanted.removeAll(held.keySet());
        for (String path : wanted) {
            if (files == MAX_FILES) {
                world.scene().warn("Some files are not preloaded: a scene may list " + MAX_FILES);
                break;
            }
            held.put(path, world.assets().preload(path));
            files++;
        }
        unsettled.add(entity);
    }

    @Override
    public void removed(int entity) {
        changed(entity, PBAssetLoad.getDefaultInstance());
        leases.remove(entity);
        told.remove(entity);
        unsettled.remove(entity);
    }

    void report() {
        unsettled.removeIf(this::report);
    }

    /** Returns whether the scene now knows how each of the entity's files has ended. */
    private boolean report(int entity) {
        Map<String, LoadingState> known = requireNonNull(told.get(entity));
        boolean settled = true;
        int reports = 0;
        for (var file : requireNonNull(leases.get(entity)).entrySet()) {
            LoadingState state =
                    switch (file.getValue().state()) {
                        case LOADING -> LoadingState.LOADING;
                        case READY -> LoadingState.FINISHED;
                        case NOT_FOUND -> LoadingState.NOT_FOUND;
                        case FAILED -> LoadingState.FINISHED_WITH_ERROR;
                    };
            settled &= state != LoadingState.LOADING;
            if (state != known.get(file.getKey())) {
                if (reports++ == MAX_REPORTS_A_TICK) {
                    return false;
                }
                known.put(file.getKey(), state);
                world.append(
                        AssetLoadSystem.LOADING_STATE,
                        entity,
                        PBAssetLoadLoadingState.newBuilder()
                                .setAsset(file.getKey())
                                .setCurrentState(state)
                                .setTimestamp(clock.incrementAndGet())
                                .build());
            }
        }
        return settled;
    }
}
