package dev.plinth.webspace.voxel;

import dev.plinth.webspace.document.Rgba;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/** Reads the text format of Smooth Voxels. */
final class SvoxReader {
    private static final Pattern CONTINUATION = Pattern.compile("_[ \\t]*+\\R");
    private static final Pattern KEYWORD =
            Pattern.compile("(?i)(model|material|light|texture|voxels)(?:\\s++(?!=)|$)");
    private static final Pattern FIELD =
            Pattern.compile("(\\w++)\\s*+=\\s*+(data:.*+|[^,;]*+)[,;\\s]*+");
    private static final Pattern COLOR =
            Pattern.compile(
                    "\\G\\s*+([A-Z][a-z]{0,31}+)\\s*+(?:\\(\\s*+\\d++\\s*+\\))?\\s*+:\\s*+(#\\p{XDigit}++)");
    private static final Pattern TOKEN = Pattern.compile("\\d++|[A-Z][a-z]*+|.");
    private static final Rgba UNKNOWN = Rgba.of(0xff00ff);
    private static final int MAX_ENTRIES = 4096;

    private final List<Block> blocks =
            new ArrayList<>(List.of(new Block(Block.MODEL, new LinkedHashMap<>())));
    private final List<Paint> palette = new ArrayList<>();
    private final Map<String, Integer> indices = new HashMap<>();
    private Block block = blocks.getFirst();
    private @Nullable StringBuilder voxels;

    private record Group(int start, int times) {}

    private SvoxReader() {}

    static VoxelGrid read(String text) throws IOException {
        var reader = new SvoxReader();
        String joined =
                CONTINUATION
                        .matcher(text.replace("\ufeff", "").replace('\u00a0', ' '))
                        .replaceAll(" ");
        for (Iterator<String> lines = joined.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            int comment = line.contains("data:") ? -1 : line.indexOf("//");
            reader.line((comment < 0 ? line : line.substring(0, comment)).strip());
        }
        return reader.grid();
    }

    private void line(String line) throws IOException {
        Matcher keyword = KEYWORD.matcher(line);
        Matcher field = FIELD.matcher(line);
        int at = 0;
        while (voxels == null && at < line.length()) {
            if (keyword.region(at, line.length()).lookingAt()) {
                begin(keyword.group(1).toLowerCase(Locale.ROOT));
                at = keyword.end();
            } else if (field.region(at, line.length()).lookingAt()) {
                block.fields()
                        .put(field.group(1).toLowerCase(Locale.ROOT), uncommented(field.group(2)));
                at = field.end();
            } else {
                throw new IOException(
                        "it is no .svox or .vox model: " + quote(line) + " is not a line of one");
            }
        }
        if (voxels != null) {
            voxels.append(line.substring(at).replaceAll("\\s", ""));
        }
    }

    /** A line that holds a data URL has kept its slashes. */
    private static String uncommented(String value) {
        return (value.startsWith("data:") ? value : value.split("//", 2)[0]).strip();
    }

    private void begin(String kind) throws IOException {
        switch (kind) {
            case "voxels" -> voxels = new StringBuilder();
            case Block.MODEL -> block = blocks.getFirst();
            default -> {
                checkCount(blocks.size(), "materials, lights and textures");
                block = new Block(kind, new LinkedHashMap<>());
                blocks.add(block);
            }
        }
    }

    private VoxelGrid grid() throws IOException {
        StringBuilder runs = voxels;
        if (runs == null) {
            throw new IOException("it is no .svox or .vox model: it has no line \"voxels\"");
        }
        Vector3i size = size(blocks.getFirst());
        for (int index = 0; index < blocks.size(); index++) {
            if (blocks.get(index).kind().equals(Block.MATERIAL)) {
                colors(index);
            }
        }
        if (palette.isEmpty()) {
            throw new IOException("it has no material with colours");
        }
        return new VoxelGrid(size, expand(runs, size), palette, blocks);
    }

    private static Vector3i size(Block model) throws IOException {
        List<String> sides = model.words("size");
        if ((sides.size() != 1 && sides.size() != 3)
                || !sides.stream().allMatch(side -> side.matches("\\d{1,9}"))) {
            throw new IOException(
                    "its size is " + quote(model.text("size")) + ", and not three whole numbers");
        }
        model.fields().remove("size");
        var size = new Vector3i();
        for (int axis = 0; axis < 3; axis++) {
            size.setComponent(axis, Integer.parseInt(sides.get(axis % sides.size())));
        }
        VoxelGrid.checkSize(size);
        return size;
    }

    private void colors(int material) throws IOException {
        String list =
                Objects.requireNonNullElse(blocks.get(material).fields().remove("colors"), "");
        int end = 0;
        for (Matcher entry = COLOR.matcher(list); entry.find(); end = entry.end()) {
            Optional<Rgba> color = Rgba.parse(entry.group(2));
            if (color.isEmpty()) {
                break;
            }
            if (indices.containsKey(entry.group(1))) {
                throw new IOException("it has two colours called " + entry.group(1));
            }
            add(new Paint(entry.group(1), Rgba.of(color.get().rgb()), material));
        }
        if (end < list.length()) {
            throw new IOException(
                    quote(list.substring(end).strip()) + " is no colour, such as A:#F80");
        }
    }

    private void add(Paint paint) throws IOException {
        checkCount(palette.size(), "colours");
        palette.add(paint);
        indices.put(paint.id(), palette.size());
    }

    private char[] expand(CharSequence runs, Vector3ic size) throws IOException {
        char[] cells = new char[size.x() * size.y() * size.z()];
        var groups = new ArrayDeque<Group>();
        int filled = 0;
        int times = 1;
        for (Matcher tokens = TOKEN.matcher(runs); tokens.find(); ) {
            String token = tokens.group();
            char first = token.charAt(0);
            if (first >= '1' && first <= '9') {
                times = token.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(token);
                continue;
            }
            if (first == '(') {
                checkCount(groups.size(), "groups within each other");
                groups.push(new Group(filled, times));
            } else if (first == ')' && !groups.isEmpty()) {
                Group group = groups.pop();
                int length = filled - group.start();
                int end = within(group.start() + (long) length * group.times(), size);
                for (; filled < end; filled += length) {
                    System.arraycopy(cells, group.start(), cells, filled, length);
                }
            } else {
                int end = within((long) filled + times, size);
                Arrays.fill(cells, filled, end, cellOf(token));
                filled = end;
            }
            times = 1;
        }
        if (!groups.isEmpty()) {
            throw new IOException("its voxels have a ( that is never closed");
        }
        if (filled < cells.length) {
            throw mismatch(size, Integer.toString(filled));
        }
        return cells;
    }

    private char cellOf(String token) throws IOException {
        if (token.equals("-")) {
            return 0;
        }
        if (token.charAt(0) < 'A' || token.charAt(0) > 'Z') {
            throw new IOException(
                    "its voxels hold " + quote(token) + ", which is no colour or count");
        }
        if (!indices.containsKey(token)) {
            add(new Paint(token, UNKNOWN, palette.getFirst().material()));
        }
        return (char) indices.getOrDefault(token, 0).intValue();
    }

    private static int within(long end, Vector3ic size) throws IOException {
        if (end > (long) size.x() * size.y() * size.z()) {
            throw mismatch(size, "more");
        }
        return (int) end;
    }

    private static IOException mismatch(Vector3ic size, String found) {
        return new IOException(
                "its size of %d x %d x %d needs %d voxels, and it has %s"
                        .formatted(
                                size.x(),
                                size.y(),
                                size.z(),
                                size.x() * size.y() * size.z(),
                                found));
    }

    private static void checkCount(int count, String things) throws IOException {
        if (count >= MAX_ENTRIES) {
            throw new IOException("it has more than " + MAX_ENTRIES + " " + things);
        }
    }

    private static String quote(String text) {
        return '"'
                + text.substring(0, Math.min(text.length(), 40)).replaceAll("\\p{Cc}", "?")
                + '"';
    }
}
