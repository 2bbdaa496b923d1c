package dev.plinth.it.reload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Checkout;
import dev.plinth.it.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A copy of the scene reload-stage, as an author has it: with its source, and open in an editor.
 */
public record Project(Path folder) {
    public static final String SOURCE = "src/index.ts";
    public static final String BUNDLE = "bin/index.js";
    static final String MODEL = "models/Sign.gltf";

    /** Built, in a folder from which no SDK can be reached. */
    static Project built(Path folder) throws IOException {
        var project = new Project(Scenes.copy("reload-stage", folder));
        project.saveModel("first");
        return project;
    }

    /** Not built. It lies inside the checkout, whose SDK is then its own. */
    public static Project withSdk(String name) throws IOException {
        Project project = builtWithSdk("reload-stage", name);
        project.saveModel("first");
        Files.delete(project.folder.resolve(BUNDLE));
        return project;
    }

    /** A built copy of any test scene, inside the checkout. */
    public static Project builtWithSdk(String scene, String name) throws IOException {
        Path parent =
                Files.createDirectories(
                        Checkout.root().resolve("integration-tests/target/projects"));
        var project = new Project(Scenes.copy(scene, Files.createTempDirectory(parent, name)));
        // The SDK writes to these typings, and runs "npm install" if node_modules is empty.
        String typings = "node_modules/@dcl/js-runtime";
        Path copy = Files.createDirectories(project.folder.resolve(typings));
        try (Stream<Path> files = Files.list(Checkout.root().resolve(typings))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        return project;
    }

    /** A Node that is new enough for the SDK's own commands. */
    public static String node() throws IOException {
        Process finder =
                new ProcessBuilder(Checkout.root().resolve("tools/node22.sh").toString()).start();
        String said = new String(finder.getErrorStream().readAllBytes(), UTF_8);
        assertThat(finder.onExit().join().exitValue()).as(said).isZero();
        return finder.inputReader(UTF_8).readLine();
    }

    public String read(String path) throws IOException {
        return Files.readString(folder.resolve(path));
    }

    public void save(String path, String text) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    public void edit(String path, String from, String to) throws IOException {
        String text = read(path);
        assertThat(text.contains(from)).as("%s holds %s", path, from).isTrue();
        save(path, text.replace(from, to));
    }

    /** A model whose one node has this name. */
    void saveModel(String name) throws IOException {
        save(
                MODEL,
                """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "%s"}]}
                """
                        .formatted(name));
    }
}
