package dev.plinth.webspace.show;

import dev.plinth.api.asset.Video;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.media.Animation;
import dev.plinth.webspace.mesh.Materials;
import dev.plinth.webspace.source.Sources;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The files that a world's objects show. Each is loaded once, and kept while an object shows it.
 */
final class Library {
    private static final long MIB = 1 << 20;

    private final SceneWorld world;
    private final LiveWorld live;
    private final Store store;
    private final Chores chores;
    private final Signs signs;
    private final Decoding decoding;
    private final long limit;
    private final Map<Content, Entry> entries = new HashMap<>();
    private final Map<Entry, Reel> reels = new HashMap<>();
    private long bytes;

    /** An animation, and the entity whose video picture it is. */
    private record Reel(Animation animation, int entity) {}

    private final class Entry {
        final Content content;
        final String src;
        final Set<Consumer<Look>> viewers = new HashSet<>();
        Decoding.Still shown;
        @Nullable VoxelGrid grid;
        @Nullable VoxelGrid edited;

        /** Rises with each load, so that an overtaken one is dropped. */
        int version;

        boolean meshing;

        Entry(Content content, String src) {
            this.content = content;
            this.src = src;
            shown = free(signs.waiting(content));
        }

        Optional<VoxelGrid> voxels() {
            if (edited == null && grid != null) {
                edited = grid.with(live.voxelEdits(src));
            }
            return Optional.ofNullable(edited);
        }
    }

    Library(Stage stage) {
        world = stage.world();
        live = stage.live();
        store = stage.store();
        chores = stage.chores();
        signs = stage.signs();
        decoding =
                new Decoding(
                        stage.sources(),
                        world.scene().space().assets(),
                        stage.settings().cacheFolder());
        limit = (long) (stage.settings().positive("webspace.memory-mib", 1024) * MIB);
    }

    /** Tells a viewer the look of a file, now and whenever it changes. Returns what ends that. */
    Runnable watch(Content content, String src, Consumer<Look> viewer) {
        Entry entry = entries.computeIfAbsent(content, _ -> new Entry(content, src));
        entry.viewers.add(viewer);
        viewer.accept(entry.shown.look());
        if (entry.version == 0) {
            load(entry);
        }
        return () -> {
            entry.viewers.remove(viewer);
            if (entry.viewers.isEmpty()) {
                entries.remove(content);
                entry.version++;
                entry.grid = null;
                entry.edited = null;
                show(entry, free(signs.waiting(content)));
            }
        };
    }

    Optional<VoxelGrid> voxels(String src) {
        return Optional.ofNullable(entries.get(new Content.Voxels(src))).flatMap(Entry::voxels);
    }

    void reload(String src) {
        entries.values().stream().filter(entry -> entry.src.equals(src)).forEach(this::load);
    }

    void voxelsChanged(String src) {
        Entry entry = entries.get(new Content.Voxels(src));
        if (entry != null) {
            entry.edited = null;
            mesh(entry);
        }
    }

    void animate(double seconds) {
        reels.values()
                .forEach(
                        reel ->
                                world.assets()
                                        .video(reel.entity())
                                        .show(reel.animation().frameAt(seconds)));
    }

    private void load(Entry entry) {
        int version = ++entry.version;
        Optional<Path> standIn = live.asset(entry.src);
        chores.then(
                chores.read(
                        () -> decode(entry.content, decoding.sources().read(entry.src, standIn))),
                result -> {
                    if (version == entry.version) {
                        take(entry, result);
                    } else if (result instanceof Decoding.Still still) {
                        still.release().run();
                    }
                },
                reason -> {
                    if (version == entry.version) {
                        fail(entry, reason);
                    }
                });
    }

    private Decoding.Result decode(Content content, byte[] file) throws IOException {
        return switch (content) {
            case Content.Pdf pdf -> decoding.page(file, pdf.page());
            case Content.Model model -> decoding.model(file, model.src());
            case Content.Voxels _ -> new Decoding.Cells(VoxelGrid.read(file));
            default -> decoding.image(file);
        };
    }

    private void take(Entry entry, Decoding.Result result) {
        switch (result) {
            case Decoding.Still still -> showIfRoom(entry, still);
            case Decoding.Moving(Animation animation) -> play(entry, animation);
            case Decoding.Cells(VoxelGrid grid) -> {
                entry.grid = grid;
                entry.edited = null;
                mesh(entry);
            }
        }
    }

    private void play(Entry entry, Animation animation) {
        int entity = store.create();
        Video screen = world.assets().video(entity);
        Look look =
                Look.picture(
                        animation.frameAt(0).size(),
                        Materials.picture(screen, Materials.Alpha.CUT_OUT));
        Runnable stop =
                () -> {
                    reels.remove(entry, new Reel(animation, entity));
                    screen.clear();
                    store.remove(entity);
                };
        reels.put(entry, new Reel(animation, entity));
        showIfRoom(entry, new Decoding.Still(look, animation.bytes(), stop));
    }

    /**
     * One at a time, so that a stroke of many edits is drawn as fast as it can be, and no faster.
     */
    private void mesh(Entry entry) {
        VoxelGrid grid = entry.meshing ? null : entry.voxels().orElse(null);
        if (grid == null) {
            return;
        }
        entry.meshing = true;
        Consumer<Runnable> finish =
                outcome -> {
                    entry.meshing = false;
                    if (!entry.viewers.isEmpty()) {
                        outcome.run();
                    }
                    if (!grid.equals(entry.edited)) {
                        mesh(entry);
                    }
                };
        chores.then(
                chores.shape(() -> Decoding.surface(grid)),
                still -> finish.accept(() -> showIfRoom(entry, still)),
                reason -> finish.accept(() -> fail(entry, reason)));
    }

    private void showIfRoom(Entry entry, Decoding.Still next) {
        if (bytes - entry.shown.bytes() + next.bytes() > limit) {
            next.release().run();
            fail(entry, "the world's files are past the limit of " + limit / MIB + " MiB");
        } else {
            show(entry, next);
        }
    }

    private void fail(Entry entry, String reason) {
        world.scene().warn("Cannot load " + Sources.describe(entry.src) + ": " + reason);
        show(entry, free(signs.missing(entry.content, entry.src, reason)));
    }

    private void show(Entry entry, Decoding.Still next) {
        bytes += next.bytes() - entry.shown.bytes();
        entry.shown.release().run();
        entry.shown = next;
        entry.viewers.forEach(viewer -> viewer.accept(next.look()));
    }

    private static Decoding.Still free(Look look) {
        return new Decoding.Still(look, 0, () -> {});
    }
}
