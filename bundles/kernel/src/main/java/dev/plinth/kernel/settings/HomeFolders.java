package dev.plinth.kernel.settings;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Where settings, data and caches live. */
public record HomeFolders(Path settings, Path data, Path cache) {
    /** Everything under one folder. */
    public static HomeFolders under(Path home) {
        Path absolute = home.toAbsolutePath();
        return new HomeFolders(absolute, absolute, absolute.resolve("cache"));
    }

    /** {@code PLINTH_HOME}, or else the platform's usual folders. */
    public static HomeFolders of(Map<String, String> environment, String osName, Path userHome) {
        Function<String, Optional<Path>> variable =
                name ->
                        Optional.ofNullable(environment.get(name))
                                .filter(value -> !value.isBlank())
                                .map(Path::of);
        BiFunction<String, String, Path> folder =
                (name, fallback) ->
                        variable.apply(name)
                                .filter(Path::isAbsolute)
                                .orElse(userHome.resolve(fallback))
                                .resolve("plinth");
        Optional<Path> home = variable.apply("PLINTH_HOME");
        if (home.isPresent()) {
            return under(home.get());
        }
        if (osName.startsWith("Mac")) {
            Path support = userHome.resolve("Library/Application Support/plinth");
            return new HomeFolders(support, support, userHome.resolve("Library/Caches/plinth"));
        }
        if (osName.startsWith("Windows")) {
            Path roaming = folder.apply("APPDATA", "AppData/Roaming");
            return new HomeFolders(roaming, roaming, folder.apply("LOCALAPPDATA", "AppData/Local"));
        }
        return new HomeFolders(
                folder.apply("XDG_CONFIG_HOME", ".config"),
                folder.apply("XDG_DATA_HOME", ".local/share"),
                folder.apply("XDG_CACHE_HOME", ".cache"));
    }
}
