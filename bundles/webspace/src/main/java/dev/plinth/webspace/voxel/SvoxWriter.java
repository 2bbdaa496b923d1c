package dev.plinth.webspace.voxel;

import java.util.Locale;
import java.util.stream.Collectors;

/** Writes the text format of Smooth Voxels. */
final class SvoxWriter {
    private static final int LINE = 100;

    private SvoxWriter() {}

    static String write(VoxelGrid grid) {
        var text = new StringBuilder();
        for (int index = 0; index < grid.blocks().size(); index++) {
            Block block = grid.blocks().get(index);
            String colors = colors(grid, index);
            if (block.kind().equals(Block.MATERIAL) && colors.isEmpty()) {
                // The format has no material without colours.
                continue;
            }
            text.append(block.kind()).append('\n');
            if (index == 0) {
                text.append("size = ")
                        .append(grid.sizeX())
                        .append(' ')
                        .append(grid.sizeY())
                        .append(' ')
                        .append(grid.sizeZ())
                        .append('\n');
            }
            String indent = index == 0 ? "" : "  ";
            block.fields()
                    .forEach((name, value) -> text.append(indent + name + " = " + ended(value)));
            text.append(colors.isEmpty() ? "" : "  colors = " + colors + "\n");
        }
        return voxels(grid, text.append("voxels\n")).toString();
    }

    /** An underscore at a line's end would join the next line to it. */
    private static String ended(String value) {
        return value + (value.endsWith("_") ? ";\n" : "\n");
    }

    private static String colors(VoxelGrid grid, int material) {
        return grid.palette().stream()
                .filter(paint -> paint.material() == material)
                .map(paint -> paint.id() + ":" + paint.color().hex().toUpperCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }

    private static StringBuilder voxels(VoxelGrid grid, StringBuilder text) {
        int count = grid.sizeX() * grid.sizeY() * grid.sizeZ();
        int lineStart = text.length();
        for (int start = 0, end; start < count; start = end) {
            int paint = grid.paintAt(start);
            end = start + 1;
            while (end < count && grid.paintAt(end) == paint) {
                end++;
            }
            text.append(end - start > 1 ? Integer.toString(end - start) : "");
            text.append(paint < 0 ? "-" : grid.palette().get(paint).id());
            if (text.length() - lineStart >= LINE || end == count) {
                lineStart = text.append('\n').length();
            }
        }
        return text;
    }
}
