package dev.plinth.launcher;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The process: starts the installation's bundles, and runs the one that is the command line. */
public final class Main {
    private static final Logger LOG = LoggerFactory.getLogger(Main.class);
    private static final int FAILURE = 1;
    private static final int UNREADABLE = 2;

    private Main() {}

    public static void main(String[] arguments) {
        if (List.of(arguments).equals(List.of("--make-cache"))) {
            System.exit(makeCache());
        }
        Container container;
        try {
            container = container();
        } catch (IOException e) {
            LOG.error(
                    "Cannot write in the temporary folder {}",
                    System.getProperty("java.io.tmpdir"));
            System.exit(UNREADABLE);
            return;
        }
        var exit = new Exit(container);
        exit.handleSignals();
        exit.with(run(container, List.of(arguments)));
    }

    static Container container() throws IOException {
        return new Container(Map.of("plinth.installation", installation().toString()));
    }

    private static int makeCache() {
        try {
            LOG.info("Rehearsing a start on each script engine");
            new AotCaches(installation()).make();
            LOG.info("Plinth now starts faster, for as long as it stays in {}", installation());
            return 0;
        } catch (IOException | InterruptedException e) {
            LOG.error("No cache was made", e);
            return FAILURE;
        }
    }

    @SuppressWarnings("unchecked") // The role's contract: a function of the arguments.
    static int run(Container container, List<String> arguments) {
        try {
            container.start(
                    Container.shippedBundles(installation()),
                    Profile.omittedFor(arguments, installation().resolve("lib/profiles.txt")));
            var command = container.role("main", ToIntFunction.class);
            if (command.isEmpty()) {
                LOG.error("The command line bundle did not start; PLINTH_LOG=debug shows why");
                return FAILURE;
            }
            return command.get().applyAsInt(arguments);
        } catch (Throwable e) {
            // Even an Error must reach the exit, or script threads would keep the process alive.
            LOG.error(
                    "Plinth failed with {} (PLINTH_LOG=debug shows where)",
                    e.getClass().getName(),
                    e);
            return FAILURE;
        }
    }

    /** The folder above lib/, which holds this class's jar. */
    private static Path installation() {
        URI jar =
                URI.create(
                        Main.class.getProtectionDomain().getCodeSource().getLocation().toString());
        return Path.of(jar.resolve(".."));
    }
}
