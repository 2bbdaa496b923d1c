package dev.plinth.content;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder that tests fill with scenes. */
record Disk(Path root) {
    /** The fields that every sound manifest of these tests starts with. */
    static final String REQUIRED = "'runtimeVersion':'7','main':'bin/index.js'";

    /** Writes a built scene. Single quotes in the JSON stand for double ones. */
    Path scene(String name, String moreFields) throws IOException {
        write(name + "/scene.json", "{" + REQUIRED + "," + moreFields + "}");
        write(name + "/bin/index.js", "");
        return root.resolve(name);
    }

    Path scene(String name) throws IOException {
        return scene(name, "'scene':{'base':'1,2','parcels':['1,2']}");
    }

    Path write(String path, String text) throws IOException {
        Path file = root.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace('\'', '"'));
    }

    static SceneDefinition open(Path target) throws SceneLoadException {
        return new FolderSource().open(target.toString()).getFirst();
    }

    static SceneLoadException refusal(Path target) {
        return assertThrows(SceneLoadException.class, () -> open(target));
    }
}
