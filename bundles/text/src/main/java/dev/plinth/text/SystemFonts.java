package dev.plinth.text;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The fonts of this machine, which are listed when a character first needs one of them. */
final class SystemFonts implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SystemFonts.class);
    private static final int MAX_FILES = 2000;
    private static final int MAX_DEPTH = 8;
    private static final Pattern FONT = Pattern.compile("(?i).*\\.(ttf|otf|ttc|otc)");
    private static final Pattern STYLED =
            Pattern.compile("(?i)bold|black|light|thin|medium|italic|oblique|condensed|serif|mono");

    /** These have a stand-in for every character, or bitmaps with no outlines. */
    private static final Pattern UNUSABLE = Pattern.compile("(?i)lastresort|emoji");

    private final Supplier<List<Path>> folders;
    private final List<Face> faces = new ArrayList<>();
    private final BitSet missing = new BitSet();
    private @Nullable Iterator<Path> unopened;

    SystemFonts(Supplier<List<Path>> folders) {
        this.folders = folders;
    }

    /** The user's folder, if there is one, and then the platform's. */
    static List<Path> folders(Optional<String> own) {
        String home = System.getProperty("user.home");
        Stream<String> usual =
                switch (Platform.get()) {
                    case MACOSX ->
                            Stream.of(
                                    home + "/Library/Fonts",
                                    "/Library/Fonts",
                                    "/System/Library/Fonts");
                    case WINDOWS ->
                            Stream.of(
                                    home + "/AppData/Local/Microsoft/Windows/Fonts",
                                    System.getenv("WINDIR") + "/Fonts");
                    default ->
                            Stream.of(
                                    home + "/.local/share/fonts",
                                    home + "/.fonts",
                                    "/usr/local/share/fonts",
                                    "/usr/share/fonts");
                };
        own.filter(folder -> !Files.isDirectory(Path.of(folder)))
                .ifPresent(
                        folder -> LOG.warn("The setting text.fonts names no folder: {}", folder));
        return Stream.concat(own.stream(), usual).map(Path::of).toList();
    }

    Optional<Face> find(int codePoint) {
        if (missing.get(codePoint)) {
            return Optional.empty();
        }
        if (unopened == null) {
            unopened =
                    folders.get().stream()
                            .flatMap(folder -> fontsIn(folder).stream())
                            .limit(MAX_FILES)
                            .toList()
                            .iterator();
        }
        Optional<Face> found = faces.stream().filter(face -> face.has(codePoint)).findFirst();
        while (found.isEmpty() && unopened.hasNext()) {
            Optional<Face> next = Face.open(unopened.next());
            next.ifPresent(faces::add);
            found = next.filter(face -> face.has(codePoint));
        }
        if (found.isEmpty()) {
            if (missing.isEmpty()) {
                LOG.warn(
                        "No font has the character U+{}, so it and others like it are drawn as boxes. Install a font for its script, such as Noto Sans CJK",
                        "%04X".formatted(codePoint));
            }
            missing.set(codePoint);
        }
        return found;
    }

    /** Plain faces first, in an order that does not depend on the file system's. */
    private static List<Path> fontsIn(Path folder) {
        var found = new ArrayList<Path>();
        try {
            Files.walkFileTree(
                    folder,
                    Set.of(FileVisitOption.FOLLOW_LINKS),
                    MAX_DEPTH,
                    new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult visitFile(
                                Path file, BasicFileAttributes attributes) {
                            if (attributes.isRegularFile()
                                    && FONT.matcher(name(file)).matches()
                                    && !UNUSABLE.matcher(name(file)).find()) {
                                found.add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            LOG.warn("Cannot list the fonts in {}: {}", folder, e.getMessage());
        }
        found.sort(
                Comparator.comparing((Path file) -> STYLED.matcher(name(file)).find())
                        .thenComparing(Comparator.naturalOrder()));
        return found;
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    @Override
    public void close() {
        faces.forEach(Face::close);
    }
}
