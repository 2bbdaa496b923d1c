package dev.plinth.kernel.swap;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the jars that came, changed or went. It polls, which also works on network and container
 * mounts, and on a folder that a build deletes and makes again.
 */
final class WatchedFolders {
    private final Set<Path> folders = new LinkedHashSet<>();
    private final Map<Path, Fingerprint> reported = new HashMap<>();
    private Map<Path, Fingerprint> lastSeen = Map.of();

    private record Fingerprint(long size, FileTime modified, @Nullable Object inode) {}

    /** The changed jars are oldest first, so that the newest of one name ends up running. */
    record Changes(List<Path> changed, List<Path> deleted) {
        boolean none() {
            return changed.isEmpty() && deleted.isEmpty();
        }
    }

    void add(Path folder) {
        folders.add(folder);
    }

    /** With patience, a file counts only once it has stayed the same since the scan before. */
    Changes scan(boolean patient) {
        Map<Path, Fingerprint> now = list();
        Map<Path, Fingerprint> before = patient ? lastSeen : now;
        lastSeen = now;
        List<Path> deleted =
                reported.keySet().stream()
                        .filter(jar -> !now.containsKey(jar) && !before.containsKey(jar))
                        .toList();
        deleted.forEach(reported::remove);
        List<Map.Entry<Path, Fingerprint>> changed =
                now.entrySet().stream()
                        .filter(
                                jar ->
                                        jar.getValue().equals(before.get(jar.getKey()))
                                                && !jar.getValue()
                                                        .equals(reported.get(jar.getKey())))
                        .sorted(
                                Comparator.comparing(
                                                (Map.Entry<Path, Fingerprint> jar) ->
                                                        jar.getValue().modified())
                                        .thenComparing(Map.Entry::getKey))
                        .toList();
        changed.forEach(jar -> reported.put(jar.getKey(), jar.getValue()));
        return new Changes(changed.stream().map(Map.Entry::getKey).toList(), deleted);
    }

    private Map<Path, Fingerprint> list() {
        var jars = new HashMap<Path, Fingerprint>();
        for (Path folder : folders) {
            try (DirectoryStream<Path> files =
                    Files.newDirectoryStream(folder, WatchedFolders::isJar)) {
                files.forEach(file -> fingerprint(file).ifPresent(found -> jars.put(file, found)));
            } catch (IOException | DirectoryIteratorException _) {
                // A folder that is gone holds no jars.
            }
        }
        return jars;
    }

    /** Hidden files are editors' and macOS's own. */
    private static boolean isJar(Path file) {
        String name = file.getFileName().toString();
        return !name.startsWith(".") && name.toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    private static Optional<Fingerprint> fingerprint(Path file) {
        try {
            var attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.isRegularFile()
                    ? Optional.of(
                            new Fingerprint(
                                    attributes.size(),
                                    attributes.lastModifiedTime(),
                                    attributes.fileKey()))
                    : Optional.empty();
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
