package dev.plinth.it.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Scenes of a few lines, for what does not depend on the SDK: they start several times faster. */
final class PlainScene {
    private PlainScene() {}

    static Path write(Path folder, String base, String script) throws IOException {
        Files.createDirectories(folder.resolve("bin"));
        Files.writeString(folder.resolve("bin/index.js"), script);
        Files.writeString(
                folder.resolve("scene.json"),
                """
                {"runtimeVersion": "7", "main": "bin/index.js", "scene": {"base": "%s"}}"""
                        .formatted(base));
        return folder;
    }
}
