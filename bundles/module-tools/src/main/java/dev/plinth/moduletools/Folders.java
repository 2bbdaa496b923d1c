package dev.plinth.moduletools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Steps on whole folders. One that does not exist counts as empty. */
final class Folders {
    private Folders() {}

    /** The files at any depth whose names end so, in order, less editors' hidden ones. */
    static List<Path> files(Path folder, String suffix) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .filter(file -> !file.getFileName().toString().startsWith("."))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Makes a folder exist and be empty. */
    static Path emptied(Path folder) throws IOException {
        aQute.lib.io.IO.deleteWithException(folder);
        return Files.createDirectories(folder);
    }

    /** Leaves a file that already says this untouched, so that no watcher stirs. */
    static void write(Path file, String text) throws IOException {
        if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), text.getBytes(UTF_8))) {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, text);
        }
    }
}
