package dev.plinth.kernel.scene;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Lease;
import dev.plinth.api.asset.Sound;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.kernel.asset.AssetCache.Claim;
import dev.plinth.kernel.asset.AssetLoader;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.settings.Limit;
import dev.plinth.kernel.systems.Perishable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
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
    private final Budget models;
    private final Budget sounds;
    private final Map<String, Slot> slots = new HashMap<>();
    private final ArrayDeque<Slot> waiting = new ArrayDeque<>();
    private int loading;
    private boolean exchanged;

    SceneModels(Scene scene, SceneFiles files, SceneSurroundings surroundings) {
        this.scene = scene;
        this.files = files;
        loader = surroundings.assets();
        queue = surroundings.queue();
        models = new Budget("models", surroundings.limits().models());
        sounds = new Budget("sounds", surroundings.limits().sounds());
    }

    /** The type is what the file must decode to; with {@code Object}, any file will do. */
    <T> Lease<T> lease(String path, Class<T> type) {
        Slot slot =
                slots.computeIfAbsent(listed(path).orElse(path), key -> open(new Slot(key, true)));
        if (slot.wantedAs.add(type)) {
            slot.warnUnless(type);
        }
        return new SlotLease<>(slot, type);
    }

    Map<String, Long> bytesByPath() {
        return slots.values().stream()
                .collect(
                        Collectors.toMap(
                                slot -> slot.path,
                                slot -> slot.decoded.map(Claim::bytes).orElse(0L)));
    }

    private Optional<String> listed(String path) {
        return scene.definition().content().find(path).map(ContentFile::path);
    }

    private Slot open(Slot slot) {
        if (listed(slot.path).isPresent()) {
            waiting.add(slot);
            startWaiting();
        } else {
            files.readings().absent(slot.path);
            slot.fail(Lease.State.NOT_FOUND, "the scene has no such file");
        }
        return slot;
    }

    /**
     * Loads again what was made from these files. Each takes its predecessor's place when it is
     * there, which makes the leases on that one stale.
     *
     * @param kept hears of each path whose last good version stays, and why
     */
    List<CompletableFuture<?>> exchange(Set<String> changed, BiConsumer<String, String> kept) {
        var loads = new ArrayList<CompletableFuture<?>>();
        for (Slot old : List.copyOf(slots.values())) {
            if (!Collections.disjoint(old.sources, changed)) {
                Slot next = open(new Slot(listed(old.path).orElse(old.path), false));
                loads.add(next.settled.thenRun(() -> succeed(old, next, kept)));
            }
        }
        return loads;
    }

    private void succeed(Slot old, Slot next, BiConsumer<String, String> kept) {
        if (!old.equals(slots.get(old.path))) {
            next.release();
        } else if (old.decoded.isPresent()
                && old.leases > 0
                && next.decoded.isEmpty()
                && next.state != Lease.State.NOT_FOUND) {
            next.release();
            old.sources.addAll(next.sources);
            kept.accept(old.path, next.failure);
        } else {
            slots.remove(old.path);
            old.release();
            old.stale = true;
            exchanged = true;
            if (slots.putIfAbsent(next.path, next) != null) {
                next.release();
            } else if (next.state != Lease.State.READY) {
                next.warn(next.failure);
            }
        }
    }

    boolean takeExchanged() {
        boolean any = exchanged;
        exchanged = false;
        return any;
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
            loading++;
            loader.track(
                    files.read(slot.path)
                            .thenCompose(content -> decode(slot, content))
                            .handle(
                                    (claim, failure) -> {
                                        queue.execute(
                                                () -> {
                                                    loading--;
                                                    if (failure == null) {
                                                        slot.arrived(claim);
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

    private CompletableFuture<Optional<Claim<?>>> decode(Slot slot, ByteString content) {
        String folder = slot.path.substring(0, slot.path.lastIndexOf('/') + 1);
        return loader.model(content, reference -> slot.read(folder + reference))
                .thenCompose(
                        model ->
                                model.isPresent()
                                        ? CompletableFuture.completedFuture(widened(model))
                                        : loader.sound(content).thenApply(SceneModels::widened));
    }

    private static Optional<Claim<?>> widened(Optional<? extends Claim<?>> claim) {
        return claim.map(each -> each);
    }

    private Budget budgetOf(Claim<?> claim) {
        return claim.value() instanceof Sound ? sounds : models;
    }

    /** Sounds have one of their own, so that music cannot crowd out a scene's models. */
    private static final class Budget {
        final String kind;
        final Limit limit;
        long bytes;

        Budget(String kind, Limit limit) {
            this.kind = kind;
            this.limit = limit;
        }
    }

    private final class Slot {
        final String path;
        Lease.State state = Lease.State.LOADING;
        Optional<Claim<?>> decoded = Optional.empty();
        int leases;
        final Set<Class<?>> wantedAs = new HashSet<>();
        boolean stale;
        String failure = AssetLoader.UNKNOWN_FORMAT;
        final CompletableFuture<Void> settled = new CompletableFuture<>();

        /** Its own path and those that the model refers to, which worker threads add. */
        final Set<String> sources = ConcurrentHashMap.newKeySet();

        private final boolean warns;
        private boolean released;

        Slot(String path, boolean warns) {
            this.path = path;
            this.warns = warns;
            sources.add(path);
        }

        CompletableFuture<ByteString> read(String source) {
            sources.add(source);
            return files.read(source);
        }

        void arrived(Optional<Claim<?>> claim) {
            Budget budget = claim.map(SceneModels.this::budgetOf).orElse(models);
            long more = claim.map(Claim::bytes).orElse(0L);
            if (budget.bytes + more > budget.limit.bytes()) {
                releaseUnused();
            }
            decoded = claim;
            budget.bytes += more;
            if (released) {
                release();
            } else if (budget.bytes > budget.limit.bytes()) {
                release();
                fail(
                        Lease.State.FAILED,
                        "the scene's %s would be past the limit of %s"
                                .formatted(budget.kind, budget.limit));
            } else {
                state = Lease.State.READY;
                wantedAs.forEach(this::warnUnless);
            }
            settled.complete(null);
        }

        void fail(Lease.State end, String reason) {
            state = end;
            failure = reason;
            if (warns) {
                warn(reason);
            }
            settled.complete(null);
        }

        boolean isReadyButNo(Class<?> type) {
            return state == Lease.State.READY && type != Object.class && as(type).isEmpty();
        }

        <T> Optional<T> as(Class<T> type) {
            return decoded.map(Claim::value).filter(type::isInstance).map(type::cast);
        }

        void warnUnless(Class<?> type) {
            if (isReadyButNo(type)) {
                warn(AssetLoader.UNKNOWN_FORMAT);
            }
        }

        private void warn(String reason) {
            scene.warn("Cannot load " + path + ": " + reason);
        }

        void release() {
            released = true;
            decoded.ifPresent(
                    claim -> {
                        budgetOf(claim).bytes -= claim.bytes();
                        claim.release().run();
                    });
            decoded = Optional.empty();
        }
    }

    private static final class SlotLease<T> implements Lease<T>, Perishable {
        private final Slot slot;
        private final Class<T> type;
        private boolean closed;

        SlotLease(Slot slot, Class<T> type) {
            this.slot = slot;
            this.type = type;
            slot.leases++;
        }

        @Override
        public State state() {
            return slot.isReadyButNo(type) ? State.FAILED : slot.state;
        }

        @Override
        public Optional<T> value() {
            return slot.as(type);
        }

        @Override
        public boolean stale() {
            return slot.stale;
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
