package dev.plinth.webspace.replica;

import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.ElementIds;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.VoxelCell;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The names of the items that hold registers, besides objects' ids and the head. */
public final class Items {
    /** Files that were added in this session: each address, and its content's digest. */
    public static final String FILES = "files";

    /** The digest of each edition that a writer has saved lately, and the time of its last edit. */
    static final String SAVES = "saves";

    static final String TEXT = "text ";
    static final String VOXELS = "voxels ";

    private static final Pattern CELL = Pattern.compile("(-?\\d{1,2}),(-?\\d{1,2}),(-?\\d{1,2})");

    private Items() {}

    /** Fills a cell of a voxel model, or empties it. */
    public static Edit voxel(String src, VoxelCell cell, Optional<Rgba> color) {
        return new Edit(
                VOXELS + src,
                cell.x() + "," + cell.y() + "," + cell.z(),
                color.map(Rgba::hex).orElse(""));
    }

    /** Whether a model's file can take edits: an {@code .svox} in the world's own folder. */
    public static boolean isCarvable(String src) {
        String path = src.replace("%20", " ").replaceFirst("^\\./", "");
        return path.matches("(?i)[\\p{L}\\p{N}_ ./()+-]+\\.svox")
                && !path.startsWith("/")
                && !("/" + path).contains("/.");
    }

    /** Reads {@code x,y,z}, if a model can hold that cell. */
    public static Optional<VoxelCell> cell(String text) {
        Matcher cell = CELL.matcher(text);
        if (!cell.matches()) {
            return Optional.empty();
        }
        int[] at =
                IntStream.of(1, 2, 3).map(group -> Integer.parseInt(cell.group(group))).toArray();
        return Optional.of(new VoxelCell(at[0], at[1], at[2])).filter(VoxelCell::fits);
    }

    /** Whether an item is the head or an object, and so is part of the document. */
    static boolean inDocument(String item) {
        return item.equals(Fields.HEAD) || ElementIds.isValid(item);
    }

    /** Letters count from one value of an object's text, so a new value starts a new item. */
    static String lettersOf(Write html) {
        return TEXT + html.item() + " " + (html.isStart() ? "" : html.time()) + html.author();
    }

    static String ownerOfLetters(String item) {
        return item.split(" ", 3)[1];
    }
}
