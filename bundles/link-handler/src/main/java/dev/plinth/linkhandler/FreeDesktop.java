package dev.plinth.linkhandler;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Linux desktops: a desktop entry, made the default through {@code xdg-mime}. */
final class FreeDesktop implements Registry {
    private static final String TYPE = "x-scheme-handler/" + SCHEME;
    private static final String ENTRY = "dev.plinth.link.desktop";
    private static final String PREVIOUS = "X-Plinth-Previous=";

    private final Path applications;
    private final Path configuration;

    FreeDesktop(Path home) {
        applications =
                folder("XDG_DATA_HOME", home.resolve(".local/share")).resolve("applications");
        configuration = folder("XDG_CONFIG_HOME", home.resolve(".config"));
    }

    private static Path folder(String variable, Path fallback) {
        String named = System.getenv().getOrDefault(variable, "");
        return named.startsWith("/") ? Path.of(named) : fallback;
    }

    private static Optional<Path> onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(":", -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    @Override
    public void register(Path opener) throws IOException {
        String current = current();
        String previous = current.equals(ENTRY) ? previous() : current;
        Files.createDirectories(applications);
        Files.createDirectories(configuration);
        Files.writeString(
                applications.resolve(ENTRY),
                """
                [Desktop Entry]
                Type=Application
                Name=Plinth
                Exec=%s %%u
                MimeType=%s;
                NoDisplay=true
                %s%s
                """
                        .formatted(executable(opener), TYPE, PREVIOUS, previous));
        Programs.run("xdg-mime", "default", ENTRY, TYPE);
        Optional<Path> open = onPath("open");
        if (open.isEmpty() || open.get().toRealPath().endsWith("openvt")) {
            System.err.println(
                    "warning: sdk-commands runs \"open\", which is not xdg-open here. Link it into a folder on PATH: ln -s \"$(command -v xdg-open)\" ~/.local/bin/open");
        }
    }

    /** Quoted only where it must be, since xdg-open without a desktop session reads no quotes. */
    private static String executable(Path opener) {
        String path = opener.toString();
        if (path.matches("[\\p{L}\\p{N}/._+@,:-]+")) {
            return path;
        }
        System.err.println(
                "warning: "
                        + path
                        + " needs quotes, which xdg-open reads only under a desktop such as GNOME or KDE");
        // Once for the argument, and once more for the entry's string.
        return '"'
                + path.replaceAll("[\"`$\\\\]", "\\\\$0")
                        .replace("\\", "\\\\")
                        .replace("\n", "\\n")
                        .replace("%", "%%")
                + '"';
    }

    @Override
    public void unregister() throws IOException {
        String previous = previous();
        if (!previous.isEmpty() && registered()) {
            Programs.run("xdg-mime", "default", previous, TYPE);
        }
        Files.deleteIfExists(applications.resolve(ENTRY));
        // xdg-mime has no way to take a default back.
        Path defaults = configuration.resolve("mimeapps.list");
        if (Files.exists(defaults)) {
            String before = Files.readString(defaults, StandardCharsets.ISO_8859_1);
            String after =
                    before.replaceAll("(?m)^" + Pattern.quote(TYPE + "=" + ENTRY) + ";?$\\R?", "");
            if (!after.equals(before)) {
                Files.writeString(defaults, after, StandardCharsets.ISO_8859_1);
            }
        }
    }

    @Override
    public boolean registered() throws IOException {
        return Files.exists(applications.resolve(ENTRY)) && current().equals(ENTRY);
    }

    private static String current() throws IOException {
        if (onPath("xdg-mime").isEmpty()) {
            throw new IOException("xdg-mime is not on PATH. Install the package xdg-utils");
        }
        return Programs.run("xdg-mime", "query", "default", TYPE);
    }

    /** The entry that had the links before Plinth, if any. */
    private String previous() throws IOException {
        Path entry = applications.resolve(ENTRY);
        List<String> lines = Files.exists(entry) ? Files.readAllLines(entry) : List.of();
        return lines.stream()
                .filter(line -> line.startsWith(PREVIOUS))
                .map(line -> line.substring(PREVIOUS.length()))
                .findFirst()
                .orElse("");
    }
}
