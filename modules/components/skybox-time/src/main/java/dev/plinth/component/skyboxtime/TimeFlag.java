package dev.plinth.component.skyboxtime;

import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code --time}: the user's choice of the time of day. */
@Component
public final class TimeFlag implements LaunchOptions {
    private static final String SETTING = "sky.time";
    private static final DateTimeFormatter FORMAT =
            DateTimeFormatter.ofPattern("H[:mm[:ss]]", Locale.ROOT);

    private final Settings settings;

    @Activate
    public TimeFlag(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--time",
                        "HH:MM",
                        SETTING,
                        "Stops the sky at this time of day, unless the scene sets its own."));
    }

    @Override
    public void check(String command) {
        if (List.of("run", "test").contains(command)) {
            var _ = read(settings);
        }
    }

    /** In seconds since midnight; empty to follow the clock. */
    static Optional<Integer> read(Settings settings) {
        return settings.text(SETTING)
                .map(String::strip)
                .filter(text -> !text.equalsIgnoreCase("auto"))
                .map(TimeFlag::parse);
    }

    private static int parse(String text) {
        try {
            return LocalTime.parse(text, FORMAT).toSecondOfDay();
        } catch (DateTimeParseException e) {
            throw new SettingsException(
                    "--time, or the setting "
                            + SETTING
                            + ", must be auto or a time such as 18:30, not \""
                            + text
                            + "\"");
        }
    }
}
