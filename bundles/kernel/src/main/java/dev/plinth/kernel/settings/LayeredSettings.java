package dev.plinth.kernel.settings;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Overrides above the environment above the file, which is read when it is first needed. */
public final class LayeredSettings implements Settings {
    private final Map<String, String> overrides = new ConcurrentHashMap<>();
    private final Set<String> read = ConcurrentHashMap.newKeySet();

    /** Systems ask for their settings in every frame. */
    private final Map<String, Optional<Found>> answers = new ConcurrentHashMap<>();

    private final Map<String, String> environment;
    private final HomeFolders folders;
    private @Nullable SettingsFile stored;

    public LayeredSettings(Map<String, String> environment, HomeFolders folders) {
        this.environment = environment;
        this.folders = folders;
    }

    @Override
    public Optional<String> text(String key) {
        return find(key).map(Found::value);
    }

    @Override
    public boolean flag(String key, boolean fallback) {
        return find(key)
                .map(
                        found ->
                                switch (found.value().toLowerCase(Locale.ROOT)) {
                                    case "true", "yes", "on", "1" -> true;
                                    case "false", "no", "off", "0" -> false;
                                    default -> throw found.isNot("true or false");
                                })
                .orElse(fallback);
    }

    @Override
    public double positive(String key, double fallback) {
        return find(key).map(LayeredSettings::positive).orElse(fallback);
    }

    private static double positive(Found found) {
        try {
            double number = new BigDecimal(found.value()).doubleValue();
            if (number > 0 && Double.isFinite(number)) {
                return number;
            }
        } catch (NumberFormatException _) {
            // Reported below, like a number out of range.
        }
        throw found.isNot("a number above zero");
    }

    @Override
    public synchronized void override(String key, String value) {
        overrides.put(key.toLowerCase(Locale.ROOT), value);
        answers.clear();
    }

    @Override
    public Map<String, String> overrides() {
        return Map.copyOf(overrides);
    }

    @Override
    public synchronized void store(String key, String value) {
        override(key, value);
        SettingsWriter.write(file(), key, value);
    }

    @Override
    public Path dataFolder() {
        return folders.data();
    }

    @Override
    public Path cacheFolder() {
        return folders.cache();
    }

    /** The keys that anyone has asked for. */
    public Set<String> read() {
        return Set.copyOf(read);
    }

    /** The keys that were given and that nobody has asked for, each with where it was given. */
    public Map<String, String> unread() {
        var given = new TreeMap<String, String>();
        stored().values().keySet().forEach(key -> given.put(key, file().toString()));
        overrides.keySet().forEach(key -> given.put(key, "--set"));
        given.keySet().removeAll(read);
        return given;
    }

    /** The file's properties for Configuration Admin, by PID. */
    public Map<String, Map<String, Object>> configurations() {
        return stored().configurations();
    }

    private Optional<Found> find(String key) {
        Optional<Found> known = answers.get(key);
        return known != null ? known : search(key);
    }

    private synchronized Optional<Found> search(String key) {
        String folded = key.toLowerCase(Locale.ROOT);
        read.add(folded);
        String variable =
                "PLINTH_" + key.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
        Optional<Found> result =
                Found.of(key, overrides.get(folded))
                        .or(() -> Found.of(variable, environment.get(variable)))
                        .or(
                                () ->
                                        Found.of(
                                                        key + " in " + file(),
                                                        stored().values().get(folded))
                                                .filter(_ -> !withheld(folded)));
        answers.put(key, result);
        return result;
    }

    /** A process that starts another can unset variables, but shares its file. */
    private boolean withheld(String key) {
        return Stream.of(environment.getOrDefault("PLINTH_SETTINGS_WITHHELD", "").split(",", -1))
                .anyMatch(start -> !start.isEmpty() && key.startsWith(start));
    }

    public Path file() {
        return folders.settings().resolve("settings.json");
    }

    private synchronized SettingsFile stored() {
        if (stored == null) {
            stored = SettingsFile.read(file());
        }
        return stored;
    }

    /** A value, and where the user would go to change it. */
    private record Found(String place, String value) {
        static Optional<Found> of(String place, @Nullable String value) {
            return value == null || value.isBlank()
                    ? Optional.empty()
                    : Optional.of(new Found(place, value.strip()));
        }

        SettingsException isNot(String expected) {
            return new SettingsException(
                    "%s is \"%s\", but must be %s".formatted(place, value, expected));
        }
    }
}
