package dev.plinth.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.SceneLoadException;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Lists the files that a scene may read, without reading them. */
final class FileListing extends SimpleFileVisitor<Path> {
    static final int MAX_ENTRIES = 100_000;

    private final Path root;
    private final List<ContentFile> files = new ArrayList<>();
    private final Consumer<String> warnings;
    private int entriesLeft;

    private FileListing(Path root, int maxEntries, Consumer<String> warnings) {
        this.warnings = warnings;
        this.root = root;
        this.entriesLeft = maxEntries;
    }

    /** Lists a folder that is given by its real path. */
    static List<ContentFile> of(Path root, int maxEntries, Consumer<String> warnings)
            throws IOException, SceneLoadException {
        var listing = new FileListing(root, maxEntries, warnings);
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, listing);
        if (listing.entriesLeft < 0) {
            throw new SceneLoadException(
                    root + " holds more than the limit of " + maxEntries + " files and folders");
        }
        listing.files.sort(Comparator.comparing(ContentFile::path));
        return listing.files;
    }

    /** An id in the style of the SDK's preview server. */
    static String previewId(String text) {
        return "b64-" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        if (folder.equals(root)) {
            return FileVisitResult.CONTINUE;
        }
        return belongs(folder) ? count() : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (!attributes.isRegularFile() || !belongs(file)) {
            return FileVisitResult.CONTINUE;
        }
        String path = root.relativize(file).toString().replace(File.separatorChar, '/');
        String version = attributes.lastModifiedTime() + "-" + attributes.size();
        files.add(new ContentFile(path, previewId(file + "\0" + version), file.toUri()));
        return count();
    }

    @Override
    public FileVisitResult visitFileFailed(Path path, IOException cause) throws IOException {
        if (path.equals(root)) {
            throw cause;
        }
        if (!(cause instanceof FileSystemLoopException) && belongs(path)) {
            warnings.accept(path + " is left out of the scene: " + Folders.reason(cause));
        }
        return FileVisitResult.CONTINUE;
    }

    private FileVisitResult count() {
        return --entriesLeft < 0 ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
    }

    /** Dot-files hold secrets such as {@code .env}, so a link may lead to none of them either. */
    private boolean belongs(Path path) {
        if (isHidden(path.getFileName())) {
            return false;
        }
        if (!Files.isSymbolicLink(path)) {
            return true;
        }
        try {
            Path real = path.toRealPath();
            return real.startsWith(root) && !isHidden(root.relativize(real));
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean isHidden(Path relative) {
        for (Path segment : relative) {
            String name = segment.toString();
            if (name.startsWith(".") || name.equalsIgnoreCase("node_modules")) {
                return true;
            }
        }
        return false;
    }
}
