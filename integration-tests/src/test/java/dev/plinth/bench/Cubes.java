package dev.plinth.bench;

import dev.plinth.it.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The scene moving-cubes, in any size. */
final class Cubes {
    private static final String ROWS = "var ROWS = 40;";
    private static final int IN_A_ROW = 50;

    private Cubes() {}

    static Path scene(int cubes, Path folder) throws IOException {
        Path script = Scenes.copy("moving-cubes", folder).resolve("bin/index.js");
        String code = Files.readString(script);
        if (!code.contains(ROWS)) {
            throw new IOException(script + " lacks \"" + ROWS + "\"");
        }
        Files.writeString(script, code.replace(ROWS, "var ROWS = " + cubes / IN_A_ROW + ";"));
        return folder;
    }
}
