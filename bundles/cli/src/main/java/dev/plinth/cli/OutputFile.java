package dev.plinth.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;

/** A file that a command writes when it ends. */
final class OutputFile {
    private OutputFile() {}

    /** Finds out now, rather than after a long run, whether the files can be written. */
    static void check(List<Path> files) {
        var seen = new HashSet<Path>();
        for (Path file : files) {
            if (!seen.add(file.toAbsolutePath().normalize())) {
                throw new UsageException(file + " is named for two outputs");
            }
            check(file);
        }
    }

    private static void check(Path file) {
        if (Files.isDirectory(file)) {
            throw unwritable(file, "it is a folder");
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            if (!Files.isWritable(file)) {
                throw unwritable(file, "permission denied");
            }
            return;
        }
        try {
            Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
            Files.createDirectories(folder);
            Files.delete(Files.createFile(file));
        } catch (IOException e) {
            throw unwritable(file, reason(e));
        }
    }

    static void write(Path file, byte[] content) {
        try {
            Files.write(file, content);
        } catch (IOException e) {
            throw unwritable(file, reason(e));
        }
    }

    static String reason(IOException cause) {
        return switch (cause) {
            case AccessDeniedException _ -> "permission denied";
            case NoSuchFileException _ -> "no such file or folder";
            case FileAlreadyExistsException inTheWay -> inTheWay.getFile() + " is not a folder";
            case FileSystemException other -> String.valueOf(other.getReason());
            default -> String.valueOf(cause.getMessage());
        };
    }

    private static UsageException unwritable(Path file, String reason) {
        return new UsageException(file + " cannot be written: " + reason);
    }
}
