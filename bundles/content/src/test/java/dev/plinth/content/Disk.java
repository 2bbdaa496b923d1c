package dev.plinth.content;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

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

    /** A source in an engine that has no other bundle. */
    static FolderSource source() {
        return new FolderSource(
                new Services() {
                    @Override
                    public <T> Optional<T> find(Class<T> type) {
                        return Optional.empty();
                    }

                    @Override
                    public <T> List<T> all(Class<T> type) {
                        return List.of();
                    }
                });
    }

    static SceneDefinition open(Path target) throws SceneLoadException {
        return source().open(target.toString()).getFirst();
    }

    static SceneLoadException refusal(Path target) {
        return assertThrows(SceneLoadException.class, () -> open(target));
    }
}
