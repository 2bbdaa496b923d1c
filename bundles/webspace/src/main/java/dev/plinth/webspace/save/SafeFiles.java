package dev.plinth.webspace.save;

import dev.plinth.webspace.document.ElementIds;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import java.util.Random;

/** Writes files so that a crash at any moment leaves the old one or the new one. Blocks. */
public final class SafeFiles {
    private static final String DRAFT = ".plinth-draft-";
    private static final Duration ABANDONED = Duration.ofMinutes(1);

    private SafeFiles() {}

    /** Reads a file, or one byte more than the limit, so that the caller can refuse it. */
    public static byte[] read(Path file, int limit) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(limit + 1);
        }
    }

    /** Writes a file, and the folders above it, unless it exists. */
    public static void create(Path file, byte[] bytes) throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        Path draft = draftIn(Files.createDirectories(folderOf(file)));
        try {
            fill(draft, bytes);
            Files.move(draft, file);
        } catch (FileAlreadyExistsException _) {
            // Another process was quicker.
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /**
     * Replaces a file, or the one that a link leads to, if it still holds what was read from it.
     *
     * @return false if it holds something else
     */
    static boolean replace(Path link, byte[] expected, byte[] bytes) throws IOException {
        Path file = link.toRealPath();
        Path draft = draftIn(folderOf(file));
        try {
            Files.createFile(draft);
            if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            fill(draft, bytes);
            Stamp before = Stamp.of(file);
            // The lock keeps another Plinth out between the comparison and the move.
            try (FileChannel old =
                    FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                boolean same =
                        old.tryLock() != null
                                && Arrays.equals(
                                        Channels.newInputStream(old)
                                                .readNBytes(expected.length + 1),
                                        expected)
                                && Stamp.of(file).equals(before);
                if (same) {
                    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                }
                return same;
            }
        } catch (OverlappingFileLockException _) {
            return false;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Deletes the drafts that a process left when it was killed. */
    static void sweep(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFT + "???????")) {
            for (Path draft : drafts) {
                if (Files.getLastModifiedTime(draft)
                        .toInstant()
                        .plus(ABANDONED)
                        .isBefore(Instant.now())) {
                    Files.deleteIfExists(draft);
                }
            }
        }
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    private static Path draftIn(Path folder) {
        return folder.resolve(DRAFT + ElementIds.random(new Random()));
    }

    private static void fill(Path draft, byte[] bytes) throws IOException {
        try (FileChannel out =
                FileChannel.open(draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            Channels.newOutputStream(out).write(bytes);
            out.force(true);
        }
    }

    /** What changes whenever a file is written or replaced. */
    record Stamp(FileTime modified, long size, String identity) {
        static Stamp of(Path file) throws IOException {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(now.lastModifiedTime(), now.size(), String.valueOf(now.fileKey()));
        }
    }
}
