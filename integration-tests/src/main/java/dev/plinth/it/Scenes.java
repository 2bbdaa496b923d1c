package dev.plinth.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The scenes of integration-tests/scenes, built by the real SDK when they are first asked for. */
public final class Scenes {
    private static final Path TARGET = Checkout.root().resolve("integration-tests/target");

    /** One for the JVM, since loading the SDK costs more than a build. It ends with its input. */
    private static final Process BUILDER = startBuilder();

    private static final Map<String, Path> BUILT = new HashMap<>();

    private Scenes() {}

    /**
     * The built scene's folder. Tests share it, so one that changes files takes a {@link #copy}.
     */
    public static synchronized Path built(String name) {
        try {
            if (!BUILT.containsKey(name)) {
                BUILT.put(name, build(name));
            }
            return BUILT.get(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** Copies a built scene's files into a folder, and returns that. */
    public static Path copy(String name, Path folder) {
        Path scene = built(name);
        try (Stream<Path> files = Files.walk(scene)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(scene.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return folder;
    }

    private static Process startBuilder() {
        Path root = Checkout.root();
        try {
            return new ProcessBuilder("node", root.resolve("tools/test-scenes.mjs").toString())
                    .redirectError(Redirect.appendTo(TARGET.resolve("scenes.log").toFile()))
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path build(String name) throws IOException {
        String line;
        // Another test JVM may be building the same scene.
        try (var turn = FileChannel.open(TARGET.resolve("scenes.lock"), CREATE, WRITE);
                var _ = turn.lock()) {
            BUILDER.outputWriter(UTF_8).append(name).append('\n').flush();
            line = BUILDER.inputReader(UTF_8).readLine();
        }
        if (line == null) {
            throw new IOException(
                    "The scene builder ended; see integration-tests/target/scenes.log");
        }
        JsonNode answer = new ObjectMapper().readTree(line);
        if (answer.has("error")) {
            throw new IOException(
                    "The scene " + name + " did not build:\n" + answer.path("error").asText());
        }
        return Path.of(answer.path("folder").asText());
    }
}
