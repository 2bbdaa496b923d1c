package dev.plinth.system.testing;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** A folder that one scene's pictures are written to. No name and no link leads out of it. */
final class PictureFolder {
    private static final long MAX_BYTES_PER_SCENE = 256L << 20;

    /** A file takes a disk block however small it is. */
    private static final int MIN_FILE_BYTES = 4096;

    private static final StateKey<AtomicLong> WRITTEN =
            new StateKey<>("dev.plinth.system.testing.written", AtomicLong::new);

    private final Path root;
    private final AtomicLong written;

    PictureFolder(Scene scene, Path root) {
        this.root = root;
        this.written = scene.kept(WRITTEN);
    }

    /** Replaces the file whole, or not at all, and returns where it is. */
    Path write(SnapshotName name, ByteString png) throws IOException {
        if (written.addAndGet(Math.max(png.size(), MIN_FILE_BYTES)) > MAX_BYTES_PER_SCENE) {
            throw new IOException(
                    "the scene has written more than the limit of 256 MiB of pictures");
        }
        Path file = folderOf(name).resolve(name.segments().getLast());
        Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Files.write(draft, png.toByteArray(), StandardOpenOption.CREATE_NEW);
            // A move replaces a link, where a write would follow it.
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        return file;
    }

    /** Deletes what an earlier run left, which would pass for this run's. */
    void delete(SnapshotName name) throws IOException {
        if (Files.exists(root.resolve(name.toString()))) {
            Files.deleteIfExists(folderOf(name).resolve(name.segments().getLast()));
        }
    }

    private Path folderOf(SnapshotName name) throws IOException {
        Path folder = Files.createDirectories(root);
        for (String segment : name.segments().subList(0, name.segments().size() - 1)) {
            folder = folder.resolve(segment);
            if (Files.isSymbolicLink(folder)) {
                throw new IOException(folder + " is a link");
            }
            Files.createDirectories(folder);
        }
        return folder;
    }
}
