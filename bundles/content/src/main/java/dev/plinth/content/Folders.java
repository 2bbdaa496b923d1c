package dev.plinth.content;

import dev.plinth.api.scene.SceneLoadException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;

/** Paths as people write them, and file errors as people read them. */
final class Folders {
    private Folders() {}

    /** The entry of this name in any letter case, or else where it would be. */
    static Path child(Path folder, String name) {
        Path exact = folder.resolve(name);
        if (Files.exists(exact)) {
            return exact;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> entry.getFileName().toString().equalsIgnoreCase(name))
                    .min(Comparator.naturalOrder())
                    .orElse(exact);
        } catch (IOException | UncheckedIOException e) {
            // Whoever reads the entry reports the cause.
            return exact;
        }
    }

    /** Follows a path from a JSON file, which may have been written on Windows or macOS. */
    static Path follow(Path folder, String written) {
        Path path = Path.of(written.strip().replace('\\', '/'));
        Path reached = path.isAbsolute() ? Objects.requireNonNull(path.getRoot()) : folder;
        for (Path segment : path) {
            if (!segment.toString().equals(".")) {
                reached = child(reached, segment.toString());
            }
        }
        return reached;
    }

    static Path parentOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of("."));
    }

    static SceneLoadException unreadable(Path path, IOException cause) {
        return new SceneLoadException(path + " cannot be read: " + reason(cause), cause);
    }

    static String reason(IOException cause) {
        return switch (cause) {
            case AccessDeniedException _ -> "permission denied";
            case NoSuchFileException _ -> "no such file";
            case FileSystemException other -> String.valueOf(other.getReason());
            default -> String.valueOf(cause.getMessage());
        };
    }
}
