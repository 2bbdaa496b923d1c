package dev.plinth.linkhandler;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Settings;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Collectors;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * {@code plinth link-handler}: makes Plinth open the user's {@code decentraland://} links, or stop.
 */
@Component
public final class LinkHandlerCommand implements Command {
    private static final List<Argument> ACTIONS =
            List.of(
                    new Argument(
                            "register",
                            "",
                            "Open decentraland:// links with Plinth, such as that of sdk-commands start"),
                    new Argument(
                            "unregister", "", "Give the links back to the program that had them"),
                    new Argument("status", "", "Say whether Plinth has them"));
    private static final String HELP =
            ACTIONS.stream()
                    .map(action -> "%n  %-12s %s".formatted(action.name(), action.summary()))
                    .collect(
                            Collectors.joining(
                                    "",
                                    "Usage: plinth link-handler register|unregister|status",
                                    ""));

    private final BundleContext context;
    private final Settings settings;

    @Activate
    public LinkHandlerCommand(BundleContext context, @Reference Settings settings) {
        this.context = context;
        this.settings = settings;
    }

    @Override
    public String name() {
        return "link-handler";
    }

    @Override
    public String summary() {
        return "Open decentraland:// links with Plinth, or stop doing so";
    }

    @Override
    public List<Argument> arguments() {
        return ACTIONS;
    }

    @Override
    public int run(List<String> arguments) {
        try {
            switch (String.join(" ", arguments)) {
                case "register" -> register(desktop());
                case "unregister" -> unregister(desktop());
                case "status" ->
                        System.out.println(
                                "Plinth "
                                        + (desktop().registered() ? "opens" : "does not open")
                                        + " decentraland:// links.");
                case "--help", "-h" -> System.out.println(HELP);
                default -> {
                    System.err.println(HELP);
                    return USAGE;
                }
            }
            return SUCCESS;
        } catch (IOException e) {
            System.err.println(
                    "error: "
                            + (e instanceof AccessDeniedException ? "permission denied: " : "")
                            + e.getMessage());
            return FAILURE;
        }
    }

    private Registry desktop() throws IOException {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            throw new IOException("links can be registered on Linux and macOS only");
        }
        Path home = Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
        return system.startsWith("Mac") ? new LaunchServices(home) : new FreeDesktop(home);
    }

    private void register(Registry desktop) throws IOException {
        String installation = context.getProperty("plinth.installation");
        if (installation == null) {
            throw new IOException("the launcher has not said where Plinth is installed");
        }
        Path log = settings.cacheFolder().toAbsolutePath().resolve("link.log");
        Files.createDirectories(settings.dataFolder());
        // The SDK never reads what its client prints, which would block once the pipe was full.
        Files.writeString(
                opener(),
                """
                #!/bin/sh
                # Written by "plinth link-handler register".
                export JAVA_HOME=%s
                mkdir -p %s
                case $1 in *[/?\\&]signin=*) command=login ;; *) command=run ;; esac
                %s "$command" "$1" </dev/null >%s 2>&1
                # After a failure, xdg-open would offer the link to a web browser.
                exit 0
                """
                        .formatted(
                                Programs.quoted(System.getProperty("java.home")),
                                Programs.quoted(settings.cacheFolder().toAbsolutePath()),
                                Programs.quoted(Path.of(installation, "bin", "plinth")),
                                Programs.quoted(log)));
        Files.setPosixFilePermissions(opener(), PosixFilePermissions.fromString("rwx------"));
        desktop.register(opener());
        System.out.println(
                "Plinth now opens decentraland:// links. What it prints then goes to " + log);
    }

    private void unregister(Registry desktop) throws IOException {
        desktop.unregister();
        Files.deleteIfExists(opener());
        System.out.println("Plinth no longer opens decentraland:// links.");
    }

    private Path opener() {
        return settings.dataFolder().toAbsolutePath().resolve("open-link");
    }
}
