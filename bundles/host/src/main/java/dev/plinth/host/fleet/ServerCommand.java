package dev.plinth.host.fleet;

import dev.plinth.api.engine.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a server is started. Its flags are those that every engine takes, and all else goes by the
 * environment, which an engine other than Plinth ignores.
 *
 * @param words the program and its first arguments
 * @param own whether that is this installation's {@code plinth server}
 * @param environment added to the host's own
 */
public record ServerCommand(List<String> words, boolean own, Map<String, String> environment) {
    /** The host's secrets, and what makes sense for one process only. */
    private static final List<String> WITHHELD_SETTINGS =
            List.of(
                    "host.",
                    "identity.",
                    "inspect.",
                    "room.",
                    "console",
                    "comms.adapter",
                    "comms.chat");

    private static final List<String> WITHHELD_VARIABLES =
            List.of("STATS_TOKEN", "PROCESS_STORAGE_DELEGATION");

    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    /**
     * The command that the settings choose.
     *
     * @param home where the host's files are, if the environment does not say so
     */
    public static ServerCommand of(Settings settings, Path installation, Optional<String> home) {
        var environment = new HashMap<String, String>();
        settings.overrides().forEach((key, value) -> environment.put(variableOf(key), value));
        home.ifPresent(folder -> environment.put("PLINTH_HOME", folder));
        settings.text("host.server-java-opts")
                .ifPresent(flags -> environment.put("PLINTH_JAVA_OPTS", flags));
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("PLINTH_SETTINGS_WITHHELD", String.join(",", WITHHELD_SETTINGS));
        // The host restarts an edited scene itself.
        environment.put("PLINTH_RELOAD_WATCH", "false");
        Optional<String> given = settings.text("host.server-command");
        String script = File.separatorChar == '/' ? "bin/plinth" : "bin/plinth.cmd";
        return new ServerCommand(
                given.map(ServerCommand::split)
                        .orElseGet(
                                () -> List.of(installation.resolve(script).toString(), "server")),
                given.isEmpty(),
                environment);
    }

    private static String variableOf(String setting) {
        return "PLINTH_" + setting.toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
    }

    private static boolean withheld(String variable) {
        return WITHHELD_VARIABLES.contains(variable)
                || WITHHELD_SETTINGS.stream()
                        .map(ServerCommand::variableOf)
                        .anyMatch(variable::startsWith);
    }

    private static List<String> split(String command) {
        return WORD.matcher(command)
                .results()
                .map(
                        word ->
                                word.group(3) != null
                                        ? word.group(3)
                                        : word.group().substring(1, word.group().length() - 1))
                .toList();
    }

    Process start(String realm, boolean preview, String storage, Optional<String> pulse)
            throws IOException {
        var builder = new ProcessBuilder(new ArrayList<>(words));
        builder.command().addAll(List.of("--orchestrated", "--realm", realm));
        if (preview) {
            builder.command().add("--preview");
        }
        Map<String, String> variables = builder.environment();
        variables.putAll(environment);
        variables.keySet().removeIf(ServerCommand::withheld);
        variables.put("PLINTH_SERVER_STORAGE", storage);
        pulse.ifPresent(server -> variables.put("PLINTH_COMMS_PULSE", server));
        return builder.start();
    }
}
