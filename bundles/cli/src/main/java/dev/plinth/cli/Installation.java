package dev.plinth.cli;

import dev.plinth.api.engine.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.osgi.framework.BundleContext;

/**
 * The Plinth that is running.
 *
 * @param root the folder above bin/
 * @param console starts Gogo, and gives what runs its shell until the input ends
 */
record Installation(String version, Path root, Supplier<Runnable> console) {
    static Installation of(BundleContext context) {
        Path root = Path.of(Objects.toString(context.getProperty("plinth.installation"), ""));
        return new Installation(
                context.getBundle().getVersion().toString(),
                root,
                () -> GogoConsole.start(context, root.resolve("bundles/console")));
    }

    /** The folders that are watched unasked. The user's is for installations that are read-only. */
    List<Path> moduleFolders(Settings settings) {
        return Stream.of(root, settings.dataFolder())
                .map(folder -> folder.resolve("modules"))
                .filter(Files::isDirectory)
                .toList();
    }

    Path viewer() {
        return root.resolve("lib/viewer");
    }

    Optional<Path> showcase() {
        return Optional.of(root.resolve("examples/showcase")).filter(Files::isDirectory);
    }
}
