package dev.plinth.it.models;

import dev.plinth.it.Puppets;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A puppet scene with files of a test's own. */
public final class Stage {
    /** {@code put('a.glb')} makes an entity, which is {@code state.last} until the next. */
    private static final String HELPERS =
            """
            state.put = (src, position = {x: 0, y: 0, z: 0}, more = {}) => {
              const entity = state.last = engine.addEntity()
              Transform.create(entity, {position})
              GltfContainer.create(entity, {src, ...more})
              return entity
            }
            state.names = ['UNKNOWN', 'LOADING', 'NOT_FOUND', 'FINISHED_WITH_ERROR', 'FINISHED']
            state.stateOf = entity => state.names[GltfContainerLoadingState.getOrNull(entity)?.currentState ?? 0]
            """;

    final TestScene scene;
    private final TestEngine engine;
    private final Puppets puppets;

    public Stage(TestEngine engine, Puppets puppets, Path folder, Map<String, byte[]> files)
            throws IOException {
        this.engine = engine;
        this.puppets = puppets;
        Path root = Scenes.copy("kernel-puppet", folder);
        for (var file : files.entrySet()) {
            Path path = root.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        scene = puppets.running(engine.load(root));
        run(HELPERS);
    }

    /** Runs code in one step and applies it in another. */
    public List<String> run(String code) {
        return puppets.run(scene, "with (state) { " + code + " }");
    }

    /** Runs code, and steps until the scene has heard of the files that it asks for. */
    void load(String code) {
        run(code);
        engine.step(2);
    }

    String eval(String expression) {
        return run("console.log(String(" + expression + "))").getLast();
    }
}
