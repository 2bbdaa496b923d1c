package dev.plinth.realm;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Downloaded files, each named by its hash. There is no index and no lock: a file appears by an
 * atomic rename and is checked at every read, so neither a crash nor another process can make a
 * reader see wrong bytes. A file's time is that of its last use. Thread-safe.
 */
final class DiskCache {
    /** Carries the layout's version. */
    static final String FOLDER = "content-v1";

    private static final Logger LOG = LoggerFactory.getLogger(DiskCache.class);
    private static final String UNFINISHED = ".part";
    private static final Duration ABANDONED_AFTER = Duration.ofMinutes(10);

    /** The part of the limit that a trim frees, and that is written between two counts. */
    private static final int SLACK_DIVISOR = 10;

    private final Path folder;
    private final long limit;
    private final AtomicBoolean warned = new AtomicBoolean();
    private long writableBeforeCount;

    private record Stored(Path path, long bytes, Instant used) {}

    DiskCache(Path parent, long limit) {
        this.folder = parent.resolve(FOLDER);
        this.limit = limit;
    }

    Optional<ByteString> read(Cid cid, int maxBytes) {
        Path file = folder.resolve(cid.fileName());
        try {
            if (Files.size(file) > maxBytes) {
                return Optional.empty();
            }
            ByteString content = UnsafeByteOperations.unsafeWrap(Files.readAllBytes(file));
            if (cid.matches(content)) {
                touch(file);
                return Optional.of(content);
            }
            Files.deleteIfExists(file);
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (IOException e) {
            warn(e);
        }
        return Optional.empty();
    }

    /** Keeps content that matches its identifier. A cache that cannot only costs downloads. */
    void write(Cid cid, ByteString content) {
        if (content.size() > limit) {
            return;
        }
        try {
            Files.createDirectories(folder);
            Path part = Files.createTempFile(folder, null, UNFINISHED);
            try {
                try (OutputStream out = Files.newOutputStream(part)) {
                    content.writeTo(out);
                }
                Files.move(part, folder.resolve(cid.fileName()), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(part);
            }
            account(content.size());
        } catch (IOException e) {
            warn(e);
        }
    }

    /** Counts the folder now and then, since other processes write to it too. */
    private synchronized void account(int written) throws IOException {
        writableBeforeCount -= written;
        if (writableBeforeCount >= 0) {
            return;
        }
        List<Stored> files = finishedFiles();
        long total = files.stream().mapToLong(Stored::bytes).sum();
        long slack = limit / SLACK_DIVISOR;
        if (total > limit) {
            files.sort(Comparator.comparing(Stored::used));
            for (int i = 0; i < files.size() && total > limit - slack; i++) {
                Files.deleteIfExists(files.get(i).path());
                total -= files.get(i).bytes();
            }
        }
        writableBeforeCount = Math.min(slack, limit - total);
    }

    /** Also deletes what killed processes left unfinished. */
    private List<Stored> finishedFiles() throws IOException {
        var files = new ArrayList<Stored>();
        Instant abandoned = Instant.now().minus(ABANDONED_AFTER);
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path path : entries) {
                BasicFileAttributes attributes;
                try {
                    attributes = Files.readAttributes(path, BasicFileAttributes.class);
                } catch (NoSuchFileException _) {
                    continue;
                }
                Instant used = attributes.lastModifiedTime().toInstant();
                if (!path.toString().endsWith(UNFINISHED)) {
                    files.add(new Stored(path, attributes.size(), used));
                } else if (used.isBefore(abandoned)) {
                    Files.deleteIfExists(path);
                }
            }
        }
        return files;
    }

    private static void touch(Path file) {
        try {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        } catch (IOException e) {
            // A cache that is read-only, or that another process has just trimmed, has served.
            LOG.debug("Cannot mark {} as used", file, e);
        }
    }

    private void warn(IOException cause) {
        if (!warned.getAndSet(true)) {
            LOG.warn(
                    "The cache in {} cannot be used, so files are downloaded each time: {}",
                    folder,
                    cause.toString());
        }
    }
}
