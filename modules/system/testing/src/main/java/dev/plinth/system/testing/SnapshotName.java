package dev.plinth.system.testing;

import dev.plinth.api.module.Rejection;
import dev.plinth.api.text.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A stored snapshot's path within its scene. A script chooses it and the engine may write to it, so
 * it can name nothing but a PNG file that the scene could also read.
 */
record SnapshotName(List<String> segments) {
    private static final int MAX_LENGTH = 200;
    private static final String EXTENSION = ".png";

    /**
     * No dot-file, which rules out {@code ..} too, and nothing that a common file system refuses.
     */
    private static final Pattern SEGMENT =
            Pattern.compile("(?i)(?!\\.|node_modules$)[^\\p{Cc}\\p{Cs}<>:\"|?*]+");

    static SnapshotName of(String written) {
        if (written.length() > MAX_LENGTH) {
            throw new Rejection(
                    "srcStoredSnapshot is longer than the limit of " + MAX_LENGTH + " characters");
        }
        List<String> segments =
                Stream.of(written.split("[/\\\\]", -1))
                        .filter(segment -> !segment.equals("."))
                        .toList();
        if (!Letters.lower(written).endsWith(EXTENSION)
                || !segments.stream().allMatch(SEGMENT.asMatchPredicate())) {
            throw new Rejection(
                    "srcStoredSnapshot must name a .png file inside the scene, such as \"snapshots/door.png\", not \""
                            + written
                            + "\"");
        }
        return new SnapshotName(segments);
    }

    /** The name of a companion picture: {@code door.diff.png} for {@code door.png}. */
    SnapshotName marked(String mark) {
        var marked = new ArrayList<>(segments);
        String file = marked.removeLast();
        marked.add(file.substring(0, file.length() - EXTENSION.length()) + "." + mark + EXTENSION);
        return new SnapshotName(marked);
    }

    @Override
    public String toString() {
        return String.join("/", segments);
    }
}
