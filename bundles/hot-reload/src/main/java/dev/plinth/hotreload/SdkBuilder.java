package dev.plinth.hotreload;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.SceneBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Builds a scene with the {@code sdk-commands} that its folder has installed. */
@Component
public final class SdkBuilder implements SceneBuilder {
    static final String ENTRY = "src/index.ts";

    private static final String NODE_SETTING = "build.node";
    private static final String PROGRAM = "@dcl/sdk-commands/dist/index.js";

    private final Settings settings;
    private final Map<Path, Build> builds = new HashMap<>();

    @Activate
    public SdkBuilder(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public synchronized Optional<CompletableFuture<Void>> build(Path folder) {
        Path root = folder.toAbsolutePath().normalize();
        return settings.flag(SETTING, true)
                ? installed(root, PROGRAM).map(program -> start(root, program))
                : Optional.empty();
    }

    /**
     * Finds a tool for a folder that has source. It looks upwards, as {@code npm run} does, since
     * the scenes of a repository may share one SDK.
     */
    static Optional<Path> installed(Path folder, String tool) {
        if (!Files.isRegularFile(folder.resolve(ENTRY))) {
            return Optional.empty();
        }
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .map(parent -> parent.resolve("node_modules").resolve(tool))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private CompletableFuture<Void> start(Path folder, Path program) {
        Build outdated = builds.remove(folder);
        if (outdated != null) {
            outdated.stop();
        }
        try {
            var build = new Build(settings.text(NODE_SETTING).orElse("node"), program, folder);
            builds.put(folder, build);
            return build.start();
        } catch (IOException e) {
            return CompletableFuture.failedFuture(
                    new IOException(
                            "the SDK needs Node, which did not start. Put it on PATH, or name it in the setting %s. %s"
                                    .formatted(NODE_SETTING, e.getMessage()),
                            e));
        }
    }

    @Deactivate
    synchronized void stop() {
        builds.values().forEach(Build::stop);
    }
}
