package dev.plinth.cli;

import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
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
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The options that every command takes. They are picked out before the command is known, because
 * {@code --modules} may bring the command itself, and more options.
 *
 * @param rest every other argument, in order
 */
record SharedOptions(Map<String, String> settings, List<Path> moduleFolders, List<String> rest) {
    /** The key that {@code --console} sets. */
    static final String CONSOLE = "console";

    private static final List<LaunchOption> OWN =
            List.of(
                    new LaunchOption(
                            "--modules",
                            "DIR",
                            "",
                            "Watch a folder of drop-in bundles; repeatable"),
                    new LaunchOption(
                            "--offline",
                            "",
                            Settings.OFFLINE,
                            "Refuse every connection that is not to loopback"),
                    new LaunchOption(
                            "--script-engine",
                            "graaljs|v8",
                            Settings.SCRIPT_ENGINE,
                            "What runs the scripts; graaljs unless given"),
                    new LaunchOption("--console", "", CONSOLE, "Open Gogo, the framework's shell"),
                    new LaunchOption(
                            "--identity", "NAME", GuestName.SETTING, "Play as this named guest"),
                    new LaunchOption(
                            "--set",
                            "KEY=VALUE",
                            "",
                            "Override a setting for this run; repeatable"));

    /** The command line's own options, and then those that bundles add, by name. */
    static List<LaunchOption> known(Services services) {
        var added = new TreeMap<String, LaunchOption>();
        services.all(LaunchOptions.class).stream()
                .flatMap(bundle -> bundle.options().stream())
                .forEach(option -> added.putIfAbsent(option.flag(), option));
        OWN.forEach(option -> added.remove(option.flag()));
        return Stream.concat(OWN.stream(), added.values().stream()).toList();
    }

    static String help(Services services) {
        return known(services).stream()
                .map(
                        option ->
                                "  %-26s %s"
                                        .formatted(
                                                option.flag() + " " + option.valueLabel(),
                                                option.summary()))
                .collect(Collectors.joining("\n", "Options of every command:\n", ""));
    }

    /** Picks out the options that need no bundle. */
    static SharedOptions extract(List<String> arguments) {
        return extract(arguments, OWN);
    }

    static SharedOptions extract(List<String> arguments, List<LaunchOption> known) {
        var options =
                new SharedOptions(new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
        var remaining = new ArrayDeque<>(arguments);
        while (!remaining.isEmpty() && !remaining.getFirst().equals("--")) {
            String argument = remaining.removeFirst();
            String[] parts = argument.split("=", 2);
            known.stream()
                    .filter(option -> option.flag().equals(parts[0]))
                    .findFirst()
                    .ifPresentOrElse(
                            option -> options.take(option, parts, remaining),
                            () -> options.rest.add(argument));
        }
        options.rest.addAll(remaining);
        return options;
    }

    private void take(LaunchOption option, String[] parts, Deque<String> remaining) {
        String value = option.valueLabel().isEmpty() ? onOrOff(parts) : value(parts, remaining);
        switch (option.flag()) {
            case "--modules" -> moduleFolders.add(folder(value));
            case "--set" -> set(value);
            default -> settings.put(option.setting(), value);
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

    private static String onOrOff(String[] parts) {
        String value = parts.length == 1 ? "true" : parts[1].toLowerCase(Locale.ROOT);
        if (!value.equals("true") && !value.equals("false")) {
            throw new UsageException(parts[0] + " takes true or false, not \"" + parts[1] + "\"");
        }
        return value;
    }

    static Path folder(String value) {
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
