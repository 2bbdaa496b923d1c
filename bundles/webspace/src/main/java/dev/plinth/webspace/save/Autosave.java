package dev.plinth.webspace.save;

import dev.plinth.webspace.document.Complaint;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.VoxelCell;
import dev.plinth.webspace.document.WorldDocument;
import dev.plinth.webspace.replica.Replica;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a world and its file alike, in both directions. An edit made outside is taken in before
 * anything is written, and wins over an unsaved one of the same field. Frame thread only; the disk
 * is used on another.
 */
public final class Autosave implements LiveWorld.Listener {
    private static final double POLL_SECONDS = 0.1;
    private static final double QUIET_SECONDS = 1;
    private static final double LONGEST_SECONDS = 10;

    /** How long another writer of the same file has to say that a change is its own. */
    private static final double CLAIM_SECONDS = 1.5;

    private static final int LAST_TRIES = 5;

    /** Uses the disk, and returns what to do about the result on the frame thread. */
    private interface Job {
        Runnable run() throws IOException;
    }

    private final DocumentFile file;
    private final Replica replica;
    private final LiveWorld live;
    private final boolean writes;
    private final Executor disk;
    private final Consumer<String> notices;
    private final Map<String, Map<VoxelCell, Optional<Rgba>>> savedVoxels = new HashMap<>();
    private final Set<String> carved = new LinkedHashSet<>();

    /** What the file said when it was last taken in. */
    private WorldDocument agreed;

    /** The time of the last save that was agreed. An older edition can only be an editor's undo. */
    private long agreedAt;

    private @Nullable Edition known;
    private @Nullable Edition unclaimed;
    private @Nullable CompletableFuture<Runnable> running;
    private long savedRevision;
    private long seenRevision;
    private double changedAt;
    private double cleanAt;
    private double polledAt;
    private double unclaimedAt;
    private double now;
    private boolean urgent;
    private String problem = "";

    /** With {@code writes} false it only follows the file. */
    public Autosave(
            DocumentFile file,
            Replica replica,
            boolean writes,
            Executor disk,
            Consumer<String> notices) {
        this.file = file;
        this.replica = replica;
        this.writes = writes;
        this.disk = disk;
        this.notices = notices;
        live = replica.live();
        agreed = live.opened();
        savedRevision = replica.revision();
        seenRevision = savedRevision;
        live.listen(this);
        if (writes) {
            start(
                    () -> {
                        SafeFiles.sweep(SafeFiles.folderOf(file.path().toRealPath()));
                        return () -> {};
                    });
        }
    }

    @Override
    public void voxelsChanged(String src) {
        carved.add(src);
    }

    /** Whether there are edits that belong in the file and are not there yet. */
    public boolean pending() {
        // Turning saving off is itself saved.
        boolean wanted = live.settings().saveToOrigin() || agreed.settings().saveToOrigin();
        return writes && wanted && replica.revision() != savedRevision;
    }

    /** Saves without waiting for the edits to pause. */
    public void hurry() {
        urgent = true;
    }

    /**
     * The clock is the machine's. With {@code otherWriters}, a change to the file may be one of
     * their saves.
     */
    public void update(double seconds, boolean otherWriters) {
        now = seconds;
        if (running != null && !running.isDone()) {
            return;
        }
        finish();
        if (replica.revision() != seenRevision) {
            seenRevision = replica.revision();
            changedAt = now;
        }
        if (unclaimed != null
                && (!otherWriters
                        || now - unclaimedAt > CLAIM_SECONDS
                        || replica.savedAt(unclaimed.digest()) > agreedAt)) {
            takeIn(unclaimed, otherWriters);
        }
        if (!pending()) {
            cleanAt = now;
            urgent = false;
        }
        boolean due = urgent || now - changedAt > QUIET_SECONDS || now - cleanAt > LONGEST_SECONDS;
        if (pending() && due && known != null && unclaimed == null) {
            changedAt = now;
            cleanAt = now;
            urgent = false;
            save(known);
        } else if (now - polledAt > POLL_SECONDS) {
            polledAt = now;
            start(
                    () ->
                            file.poll()
                                    .<Runnable>map(edition -> () -> found(edition))
                                    .orElse(() -> {}));
        }
    }

    /** Saves what is pending, and waits for that. What cannot be saved is written to a folder. */
    public void close(Path rescue) {
        live.stopListening(this);
        finish();
        for (int tries = 0; tries < LAST_TRIES && pending(); tries++) {
            start(
                    () -> {
                        Edition latest = file.read();
                        return () -> {
                            if (isWhole(latest)) {
                                takeIn(latest, true);
                                save(latest);
                            }
                        };
                    });
            finish();
        }
        if (pending() && known != null) {
            Path copy =
                    rescue.resolve(
                            live.address().hubId() + "-" + System.currentTimeMillis() + ".html");
            try {
                SafeFiles.create(copy, Patch.apply(known, live.items()).bytes().toByteArray());
                notices.accept(
                        "The edits that could not be saved are in "
                                + copy
                                + (unsavedVoxels().isEmpty()
                                        ? ""
                                        : ", but those to voxel models are lost"));
            } catch (IOException e) {
                notices.accept("The last edits are lost: " + e.getMessage());
            }
        }
    }

    private void found(Edition edition) {
        if (edition.digest().equals(agreed.digest())) {
            known = edition;
            unclaimed = null;
        } else if (isWhole(edition)) {
            unclaimedAt = unclaimed == null ? now : unclaimedAt;
            unclaimed = edition;
        }
    }

    /** An editor that writes in place empties the file first. A world may begin as an empty one. */
    private boolean isWhole(Edition edition) {
        return !edition.bytes().isEmpty() || edition.digest().equals(agreed.digest());
    }

    private void takeIn(Edition edition, boolean otherWriters) {
        WorldDocument read = edition.document();
        if (!writes) {
            replica.rebase(read.items());
        } else if (otherWriters && replica.savedAt(read.digest()) > agreedAt) {
            agreedAt = replica.savedAt(read.digest());
        } else {
            replica.follow(agreed.items(), read.items());
        }
        Set<String> old =
                agreed.warnings().stream().map(Autosave::withoutLine).collect(Collectors.toSet());
        read.warnings().stream()
                .filter(warning -> !old.contains(withoutLine(warning)))
                .limit(5)
                .forEach(notices);
        agreed = read;
        known = edition;
        unclaimed = null;
    }

    private void save(Edition before) {
        long revision = replica.revision();
        long time = replica.time();
        var items = new LinkedHashMap<>(live.items());
        Map<String, Map<VoxelCell, Optional<Rgba>>> cells = unsavedVoxels();
        start(
                () -> {
                    Optional<Edition> result = file.save(before, items);
                    return () ->
                            result.ifPresent(
                                    edition -> {
                                        agreed = edition.document();
                                        agreedAt = time;
                                        known = edition;
                                        replica.renumber(items, agreed.items());
                                        if (!edition.digest().equals(before.digest())) {
                                            replica.markSaved(edition.digest(), time);
                                        }
                                        saveVoxels(cells, revision);
                                    });
                });
    }

    private Map<String, Map<VoxelCell, Optional<Rgba>>> unsavedVoxels() {
        var unsaved = new HashMap<String, Map<VoxelCell, Optional<Rgba>>>();
        for (String src : carved) {
            var cells = new HashMap<>(live.voxelEdits(src));
            savedVoxels.getOrDefault(src, Map.of()).forEach(cells::remove);
            if (!cells.isEmpty()
                    && live.objects().stream()
                            .anyMatch(object -> object.content().equals(new Content.Voxels(src)))) {
                unsaved.put(src, cells);
            }
        }
        return unsaved;
    }

    private void saveVoxels(Map<String, Map<VoxelCell, Optional<Rgba>>> cells, long revision) {
        start(
                () -> {
                    var written = new HashSet<String>();
                    for (var model : cells.entrySet()) {
                        if (file.saveVoxels(model.getKey(), model.getValue())) {
                            written.add(model.getKey());
                        }
                    }
                    return () -> {
                        written.forEach(
                                src ->
                                        savedVoxels
                                                .computeIfAbsent(src, _ -> new HashMap<>())
                                                .putAll(cells.get(src)));
                        savedRevision = written.size() == cells.size() ? revision : savedRevision;
                        problem = "";
                    };
                });
    }

    private void start(Job job) {
        running =
                CompletableFuture.supplyAsync(
                        () -> {
                            try {
                                return job.run();
                            } catch (IOException e) {
                                return () -> report(e);
                            }
                        },
                        disk);
    }

    /** Waits for the job that runs, and for those that follow from it. */
    private void finish() {
        while (running != null) {
            CompletableFuture<Runnable> job = running;
            running = null;
            job.join().run();
        }
    }

    private void report(IOException failure) {
        String text =
                file.path()
                        + (pending() ? " is not saved: " : " is not read: ")
                        + Complaint.reason(failure);
        // An editor that saves by renaming leaves no file for a moment.
        if (!text.equals(problem) && (pending() || !(failure instanceof NoSuchFileException))) {
            problem = text;
            notices.accept(text);
        }
    }

    private static String withoutLine(String warning) {
        return warning.replaceFirst("^line \\d+", "");
    }
}
