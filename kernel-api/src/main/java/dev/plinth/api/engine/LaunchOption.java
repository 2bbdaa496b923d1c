package dev.plinth.api.engine;

/**
 * A command-line flag that gives a setting its value for one run. Immutable.
 *
 * @param flag such as {@code --quality}
 * @param valueLabel how the help names the value, such as {@code LEVEL}; empty for a switch, which
 *     sets {@code true} and may be written {@code --flag=false}
 * @param setting the key under which {@link Settings} then has the value
 * @param summary one line for the help
 */
public record LaunchOption(String flag, String valueLabel, String setting, String summary) {
    /** Refuses a flag that does not start with two hyphens. */
    public LaunchOption {
        if (!flag.matches("--[a-z0-9][a-z0-9-]*")) {
            throw new IllegalArgumentException("\"" + flag + "\" is not a flag such as --name");
        }
    }
}
