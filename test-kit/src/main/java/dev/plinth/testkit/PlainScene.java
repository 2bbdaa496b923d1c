package dev.plinth.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A scene that is only a script, for what the SDK would not build or need not be loaded for. */
public final class PlainScene {
    private PlainScene() {}

    /** Writes one that stands on the parcel {@code parcel,0}, and returns its folder. */
    public static Path write(Path folder, int parcel, String script) throws IOException {
        Files.createDirectories(folder.resolve("bin"));
        Files.writeString(folder.resolve("bin/index.js"), script);
        Files.writeString(
                folder.resolve("scene.json"),
                """
                {"runtimeVersion": "7", "main": "bin/index.js", "scene": {"base": "%1$d,0", "parcels": ["%1$d,0"]}}
                """
                        .formatted(parcel));
        return folder;
    }
}
