package dev.plinth.cli;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.identity.GuestName;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The options that every command takes. They are picked out before the command is known, because
 * {@code --modules} may bring the command itself.
 *
 * @param rest every other argument, in order
 */
record SharedOptions(Map<String, String> settings, List<Path> moduleFolders, List<String> rest) {
    static final String HELP =
            """
            Options of every command:
              --modules DIR          Watch a folder of drop-in bundles; repeatable
              --offline              Refuse every connection that is not to loopback
              --script-engine NAME   graaljs (the default) or v8
              --identity NAME        Play as this named guest
              --set KEY=VALUE        Override a setting for this run; repeatable\
            """;

    static SharedOptions extract(List<String> arguments) {
        var options =
                new SharedOptions(new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
        var remaining = new ArrayDeque<>(arguments);
        while (!remaining.isEmpty() && !remaining.getFirst().equals("--")) {
            options.take(remaining);
        }
        options.rest.addAll(remaining);
        return options;
    }

    private void take(Deque<String> remaining) {
        String argument = remaining.removeFirst();
        String[] parts = argument.split("=", 2);
        switch (parts[0]) {
            case "--offline" ->
                    settings.put(Settings.OFFLINE, parts.length == 1 ? "true" : flag(parts[1]));
            case "--script-engine" -> settings.put(Settings.SCRIPT_ENGINE, value(parts, remaining));
            case "--identity" -> settings.put(GuestName.SETTING, value(parts, remaining));
            case "--modules" -> moduleFolders.add(folder(value(parts, remaining)));
            case "--set" -> set(value(parts, remaining));
            default -> rest.add(argument);
        }
    }

    private static String value(String[] parts, Deque<String> remaining) {
        String value = "";
        if (parts.length == 2) {
            value = parts[1];
        } else if (!remaining.isEmpty() && !remaining.getFirst().startsWith("--")) {
            value = remaining.removeFirst();
        }
        if (value.isEmpty()) {
            throw new UsageException(parts[0] + " needs a value");
        }
        return value;
    }

    private static String flag(String value) {
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw new UsageException("--offline takes true or false, not \"" + value + "\"");
        }
        return value.toLowerCase(Locale.ROOT);
    }

    private static Path folder(String value) {
        try {
            return Path.of(value);
        } catch (InvalidPathException e) {
            throw new UsageException(
                    "--modules " + value + " is not a valid path: " + e.getReason());
        }
    }

    private void set(String assignment) {
        String[] parts = assignment.split("=", 2);
        if (parts.length < 2 || parts[0].isBlank()) {
            throw new UsageException("--set takes KEY=VALUE, not \"" + assignment + "\"");
        }
        settings.put(parts[0].strip(), parts[1].strip());
    }
}
