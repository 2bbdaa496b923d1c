package dev.plinth.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A folder that goes when it is closed. */
record TempFolder(Path path) implements AutoCloseable {
    static TempFolder create() {
        return new TempFolder(Unchecked.get(() -> Files.createTempDirectory("plinth-test-")));
    }

    /** Copies a folder with all that it holds, under this name. */
    void copyIn(Path folder, String name) {
        Unchecked.run(
                () -> {
                    try (Stream<Path> tree = Files.walk(folder)) {
                        for (Path each : tree.toList()) {
                            Files.copy(each, path.resolve(name).resolve(folder.relativize(each)));
                        }
                    }
                });
    }

    @Override
    public void close() {
        if (Files.notExists(path)) {
            return;
        }
        Unchecked.run(
                () -> {
                    try (Stream<Path> files = Files.walk(path)) {
                        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                            Files.deleteIfExists(file);
                        }
                    }
                });
    }
}
