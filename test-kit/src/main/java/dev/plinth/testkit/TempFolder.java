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
