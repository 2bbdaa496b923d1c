package dev.plinth.assembly;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A folder that holds copies of the given files, and nothing else. */
final class Mirror {
    private final Path root;
    private final Map<Path, Path> sources = new TreeMap<>();
    private final List<Path> spared = new ArrayList<>();

    Mirror(Path root) {
        this.root = root;
    }

    void add(String folder, List<Path> files) {
        for (Path file : files) {
            addAs(Path.of(folder).resolve(file.getFileName()), file);
        }
    }

    void addAs(Path name, Path file) {
        Path other = sources.put(root.resolve(name), file);
        if (other != null) {
            throw new IllegalArgumentException(file + " and " + other + " have the same name");
        }
    }

    void addTree(String folder, Path tree) throws IOException {
        try (Stream<Path> files = Files.walk(tree)) {
            files.filter(Files::isRegularFile)
                    .forEach(
                            file ->
                                    sources.put(
                                            root.resolve(folder).resolve(tree.relativize(file)),
                                            file));
        }
    }

    /** Leaves a folder to whoever else fills it. */
    void spare(String folder) {
        spared.add(root.resolve(folder));
    }

    void update() throws IOException {
        for (var entry : sources.entrySet()) {
            copy(entry.getValue(), entry.getKey());
        }
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!sources.containsKey(file) && spared.stream().noneMatch(file::startsWith)) {
                    Files.delete(file);
                }
            }
        }
    }

    private static void copy(Path source, Path target) throws IOException {
        if (Files.exists(target) && Files.mismatch(source, target) < 0) {
            return;
        }
        // A rename, so that a running Plinth keeps the jar it has open.
        Files.createDirectories(target.getParent());
        Path partial = target.resolveSibling(target.getFileName() + ".partial");
        Files.copy(source, partial, StandardCopyOption.REPLACE_EXISTING);
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    }
}
