package dev.plinth.assembly;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Copies of jars without their compression. The JVM reads each class of a bundle even when its
 * cache holds it, to compare the two, and inflating them would take a twelfth of a launch.
 */
final class StoredJars {
    private final Path folder;

    StoredJars(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
    }

    /** The copy has the jar's name, and its time to show that it is up to date. */
    Path of(Path jar) throws IOException {
        Path copy = folder.resolve(jar.getFileName());
        FileTime time = Files.getLastModifiedTime(jar);
        if (!Files.exists(copy) || !Files.getLastModifiedTime(copy).equals(time)) {
            store(jar, copy);
            Files.setLastModifiedTime(copy, time);
        }
        return copy;
    }

    private static void store(Path jar, Path copy) throws IOException {
        try (var packed = new ZipFile(jar.toFile());
                var out =
                        new ZipOutputStream(
                                new BufferedOutputStream(Files.newOutputStream(copy)))) {
            for (ZipEntry entry : Collections.list(packed.entries())) {
                var stored = new ZipEntry(entry);
                stored.setMethod(ZipEntry.STORED);
                stored.setCompressedSize(entry.getSize());
                out.putNextEntry(stored);
                try (InputStream in = packed.getInputStream(entry)) {
                    in.transferTo(out);
                }
            }
        }
    }
}
