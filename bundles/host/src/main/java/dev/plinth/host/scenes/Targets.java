package dev.plinth.host.scenes;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.text.Letters;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The targets that are hosted, and the scenes that each holds now. Thread-safe. */
public final class Targets implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Targets.class);
    private static final int READS_AT_ONCE = 8;
    private static final int MAX_SLUG = 60;
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9+/=_-]{1,4096}");

    private final Engine engine;
    private final Services services;
    private final Duration refresh;
    private final Listener listener;
    private final Map<Target, Thread> watched = new HashMap<>();

    /** By place, oldest first. */
    private final Map<String, Held> held = new LinkedHashMap<>();

    /** Places that an admin has removed from a target which holds others. */
    private final Set<String> dismissed = new HashSet<>();

    private boolean closed;

    /** Hears of each change, in order. */
    public interface Listener {
        /** A scene is new, or has new files under its old id. */
        void listed(Listing scene);

        void unlisted(Listing scene);
    }

    private record Held(Target target, Listing listing) {}

    public Targets(Engine engine, Services services, Duration refresh, Listener listener) {
        this.engine = engine;
        this.services = services;
        this.refresh = refresh;
        this.listener = listener;
    }

    /** Returns whether any could be read. The others are tried again later. Blocks. */
    public boolean addAll(List<Target> targets) {
        record Read(Target target, List<SceneDefinition> scenes) {}
        List<Read> all =
                targets.stream()
                        .gather(
                                Gatherers.mapConcurrent(
                                        READS_AT_ONCE,
                                        target -> new Read(target, readOrReport(target))))
                        .toList();
        all.forEach(read -> host(read.target(), read.scenes()));
        return all.stream().anyMatch(read -> !read.scenes().isEmpty());
    }

    private List<SceneDefinition> readOrReport(Target target) {
        try {
            return read(target);
        } catch (SceneLoadException e) {
            e.problems().forEach(problem -> LOG.error("{}", problem));
            return List.of();
        }
    }

    private List<SceneDefinition> read(Target target) throws SceneLoadException {
        return target.read(engine, problem -> LOG.warn("{}", problem));
    }

    /** Returns the target's scenes, some of which may have been hosted already. Blocks. */
    public List<Listing> add(Target target) throws SceneLoadException {
        return host(target, read(target));
    }

    private synchronized List<Listing> host(Target target, List<SceneDefinition> scenes) {
        if (closed) {
            return List.of();
        }
        List<String> places = scenes.stream().map(Target::placeOf).toList();
        places.forEach(dismissed::remove);
        update(target, scenes, false);
        watched.computeIfAbsent(
                target,
                _ ->
                        Thread.ofVirtual()
                                .name("plinth-host-target")
                                .start(() -> watch(target, scenes)));
        return places.stream().map(held::get).filter(Objects::nonNull).map(Held::listing).toList();
    }

    private void watch(Target target, List<SceneDefinition> first) {
        var watch = new Watch(engine, services, target, refresh, first);
        try {
            while (wanted(target)) {
                watch.next().ifPresent(scenes -> refreshed(target, scenes, watch.complete()));
            }
        } catch (InterruptedException _) {
            // The target is no longer hosted.
        }
    }

    private synchronized boolean wanted(Target target) {
        return Thread.currentThread().equals(watched.get(target));
    }

    private synchronized void refreshed(
            Target target, List<SceneDefinition> scenes, boolean complete) {
        if (wanted(target)) {
            update(target, scenes, complete);
        }
    }

    private void update(Target target, List<SceneDefinition> scenes, boolean complete) {
        var byPlace = new LinkedHashMap<String, SceneDefinition>();
        scenes.forEach(scene -> byPlace.putIfAbsent(Target.placeOf(scene), scene));
        for (Held old : List.copyOf(held.values())) {
            if (complete
                    && old.target().equals(target)
                    && !byPlace.containsKey(old.listing().place())) {
                unlist(old.listing());
            }
        }
        byPlace.forEach((place, scene) -> list(target, place, scene));
    }

    private void list(Target target, String place, SceneDefinition scene) {
        Held old = held.get(place);
        if (old == null ? dismissed.contains(place) : !old.target().equals(target)) {
            return;
        }
        boolean sameId = old != null && old.listing().id().equals(scene.id());
        if (!sameId && (!ID.matcher(scene.id()).matches() || find(scene.id()).isPresent())) {
            LOG.warn(
                    "A scene of {} is left out: its id is malformed, or is that of another hosted scene",
                    target);
            dismissed.add(place);
            return;
        }
        Listing listing =
                target.listing(scene, old == null ? slugFor(scene) : old.listing().slug());
        held.put(place, new Held(target, listing));
        if (old != null && Watch.version(old.listing().definition()).equals(Watch.version(scene))) {
            return;
        }
        if (old != null && !sameId) {
            listener.unlisted(old.listing());
        }
        if (!sameId && !scene.manifest().authoritative()) {
            LOG.warn(
                    "The scene.json of {} does not set authoritativeMultiplayer, so its clients send to each other too",
                    listing.name());
        }
        listener.listed(listing);
    }

    private Optional<String> slugFor(SceneDefinition scene) {
        if (!Target.onDisk(scene)) {
            return Optional.empty();
        }
        // An export's name ends in its parcel.
        String name = scene.realm().preview() ? scene.name() : scene.manifest().title();
        String plain = Letters.lower(name).replaceAll("[^a-z0-9_]+", "-").replaceAll("^-|-$", "");
        String stem =
                plain.isEmpty() ? "scene" : plain.substring(0, Math.min(plain.length(), MAX_SLUG));
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> n == 1 ? stem : stem + "-" + n)
                .filter(slug -> served(slug).isEmpty())
                .findFirst();
    }

    private void unlist(Listing scene) {
        held.remove(scene.place());
        listener.unlisted(scene);
    }

    /** Has a scene start afresh, as an edit would. */
    public synchronized void restart(Listing scene) {
        find(scene.id()).ifPresent(listener::listed);
    }

    /** Stops hosting a scene, and with its last scene a target. */
    public synchronized void remove(Listing scene) {
        Held removed = held.get(scene.place());
        if (removed == null) {
            return;
        }
        dismissed.add(scene.place());
        unlist(removed.listing());
        if (held.values().stream().noneMatch(other -> other.target().equals(removed.target()))) {
            Optional.ofNullable(watched.remove(removed.target())).ifPresent(Thread::interrupt);
        }
    }

    public synchronized List<Listing> all() {
        return held.values().stream().map(Held::listing).toList();
    }

    public Optional<Listing> find(String id) {
        return all().stream().filter(scene -> scene.id().equals(id)).findFirst();
    }

    public Optional<Listing> served(String slug) {
        return all().stream().filter(scene -> scene.slug().equals(Optional.of(slug))).findFirst();
    }

    /** Takes no more targets, and reads none again. The scenes stay. */
    @Override
    public synchronized void close() {
        closed = true;
        watched.values().forEach(Thread::interrupt);
        watched.clear();
    }
}
