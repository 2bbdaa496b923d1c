package dev.plinth.kernel.scene;

import dev.plinth.api.asset.Lease;
import dev.plinth.api.model.Model;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.kernel.asset.AssetCache.Claim;
import dev.plinth.kernel.asset.AssetLoader;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.settings.Limit;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The files that a scene's systems have leases on. One outlasts its last lease for a while, so that
 * a swapped system or a respawned entity finds it ready. Frame thread only.
 */
final class SceneModels {
    /** How many files load at once, which bounds the bytes that wait for a worker. */
    private static final int LANES = 6;

    private final Scene scene;
    private final SceneFiles files;
    private final AssetLoader loader;
    private final FrameQueue queue;
    private final Limit limit;
    private final Map<String, Slot> slots = new HashMap<>();
    private final ArrayDeque<Slot> waiting = new ArrayDeque<>();
    private int loading;
    private long bytes;

    SceneModels(Scene scene, SceneFiles files, SceneSurroundings surroundings) {
        this.scene = scene;
        this.files = files;
        loader = surroundings.assets();
        queue = surroundings.queue();
        limit = surroundings.limits().models();
    }

    Lease<Model> lease(String path, boolean mustBeModel) {
        Optional<String> found = scene.definition().content().find(path).map(ContentFile::path);
        Slot slot = slots.get(found.orElse(path));
        if (slot == null) {
            slot = new Slot(found.orElse(path));
            slots.put(slot.path, slot);
            if (found.isPresent()) {
                waiting.add(slot);
                startWaiting();
            } else {
                slot.fail(Lease.State.NOT_FOUND, "the scene has no such file");
            }
        }
        if (mustBeModel && !slot.wantedAsModel) {
            slot.wantedAsModel = true;
            slot.warnIfNoModel();
        }
        return new SlotLease(slot, mustBeModel);
    }

    Map<String, Long> bytesByPath() {
        return slots.values().stream()
                .collect(
                        Collectors.toMap(
                                slot -> slot.path,
                                slot -> slot.model.map(Claim::bytes).orElse(0L)));
    }

    void releaseUnused() {
        for (Slot slot : List.copyOf(slots.values())) {
            if (slot.leases == 0 && slot.state != Lease.State.LOADING) {
                slots.remove(slot.path);
                slot.release();
            }
        }
    }

    void releaseAll() {
        waiting.clear();
        slots.values().forEach(Slot::release);
        slots.clear();
    }

    private void startWaiting() {
        while (loading < LANES && !waiting.isEmpty()) {
            Slot slot = waiting.remove();
            String folder = slot.path.substring(0, slot.path.lastIndexOf('/') + 1);
            loading++;
            loader.track(
                    files.read(slot.path)
                            .thenCompose(
                                    content ->
                                            loader.model(
                                                    content,
                                                    reference -> files.read(folder + reference)))
                            .handle(
                                    (model, failure) -> {
                                        queue.execute(
                                                () -> {
                                                    loading--;
                                                    if (failure == null) {
                                                        slot.arrived(model);
                                                    } else {
                                                        slot.fail(
                                                                Lease.State.FAILED,
                                                                AssetLoader.reason(failure));
                                                    }
                                                    startWaiting();
                                                });
                                        return slot;
                                    }));
        }
    }

    private final class Slot {
        final String path;
        Lease.State state = Lease.State.LOADING;
        Optional<Claim<Model>> model = Optional.empty();
        int leases;
        boolean wantedAsModel;
        private boolean released;

        Slot(String path) {
            this.path = path;
        }

        void arrived(Optional<Claim<Model>> claim) {
            long more = claim.map(Claim::bytes).orElse(0L);
            if (bytes + more > limit.bytes()) {
                releaseUnused();
            }
            model = claim;
            bytes += more;
            if (released) {
                release();
            } else if (bytes > limit.bytes()) {
                release();
                fail(Lease.State.FAILED, "the scene's models would be past the limit of " + limit);
            } else {
                state = Lease.State.READY;
                warnIfNoModel();
            }
        }

        void fail(Lease.State failure, String reason) {
            state = failure;
            warn(reason);
        }

        void warnIfNoModel() {
            if (wantedAsModel && state == Lease.State.READY && model.isEmpty()) {
                warn(AssetLoader.UNKNOWN_FORMAT);
            }
        }

        private void warn(String reason) {
            scene.warn("Cannot load " + path + ": " + reason);
        }

        void release() {
            released = true;
            model.ifPresent(
                    claim -> {
                        bytes -= claim.bytes();
                        claim.release().run();
                    });
            model = Optional.empty();
        }
    }

    private static final class SlotLease implements Lease<Model> {
        private final Slot slot;
        private final boolean mustBeModel;
        private boolean closed;

        SlotLease(Slot slot, boolean mustBeModel) {
            this.slot = slot;
            this.mustBeModel = mustBeModel;
            slot.leases++;
        }

        @Override
        public State state() {
            return mustBeModel && slot.state == State.READY && slot.model.isEmpty()
                    ? State.FAILED
                    : slot.state;
        }

        @Override
        public Optional<Model> value() {
            return slot.model.map(Claim::value);
        }

        @Override
        public void close() {
            if (!closed) {
                closed = true;
                slot.leases--;
            }
        }
    }
}
