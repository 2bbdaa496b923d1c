package dev.plinth.webspace.voxel;

import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.VoxelCell;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/**
 * A voxel model's cells, along its file's axes. As in Webspace, the object's origin is the low
 * corner of the middle cell, which is cell 0, 0, 0. Immutable.
 */
public final class VoxelGrid {
    /** A voxel's side at scale 1. */
    public static final float METRES = 0.125f;

    /** The most colours that other programs read from a file. */
    private static final int MAX_COLORS = 255;

    private final Vector3ic size;

    /** X runs fastest, then Y. Each is 0, or 1 more than an index of the palette. */
    private final char[] cells;

    private final List<Paint> palette;
    private final List<Block> blocks;

    /** Takes over the cells. The first block is the model's, and one at least is a material. */
    VoxelGrid(Vector3ic size, char[] cells, List<Paint> palette, List<Block> blocks) {
        this.size = size;
        this.cells = cells;
        this.palette = List.copyOf(palette);
        this.blocks = List.copyOf(blocks);
    }

    /**
     * Reads an {@code .svox} or a {@code .vox} file, known by its bytes.
     *
     * @throws IOException with a message for the user
     */
    public static VoxelGrid read(byte[] file) throws IOException {
        return VoxReader.accepts(file)
                ? VoxReader.read(file)
                : SvoxReader.read(new String(file, StandardCharsets.UTF_8));
    }

    /** One empty cell, and the usual material. */
    public static VoxelGrid empty() {
        return new VoxelGrid(
                new Vector3i(1),
                new char[1],
                List.of(new Paint("A", Rgba.BLACK, 1)),
                Block.usual());
    }

    static void checkSize(Vector3ic size) throws IOException {
        if (size.get(size.maxComponent()) > VoxelCell.MAX_SIDE
                || size.x() * size.y() * size.z() < 1) {
            throw new IOException(
                    "it is %d x %d x %d voxels, and a side may have 1 to %d"
                            .formatted(size.x(), size.y(), size.z(), VoxelCell.MAX_SIDE));
        }
    }

    public int sizeX() {
        return size.x();
    }

    public int sizeY() {
        return size.y();
    }

    public int sizeZ() {
        return size.z();
    }

    public Optional<Rgba> colorAt(VoxelCell cell) {
        Vector3i index = middleOf(size).add(cell.x(), cell.y(), cell.z());
        int paint = paintAt(index.x, index.y, index.z);
        return paint < 0 ? Optional.empty() : Optional.of(palette.get(paint).color());
    }

    /** A cell's middle in the object's own space, whose Z runs against the file's. */
    public Vector3f centreOf(VoxelCell cell) {
        return new Vector3f(cell.x() + 0.5f, cell.y() + 0.5f, -cell.z() - 0.5f).mul(METRES);
    }

    /** The cell that holds a point of the object's own space. It may lie outside the grid. */
    public VoxelCell cellAt(Vector3fc point) {
        return new VoxelCell(
                (int) Math.floor(point.x() / METRES),
                (int) Math.floor(point.y() / METRES),
                (int) Math.floor(-point.z() / METRES));
    }

    /**
     * With these cells painted or emptied. The grid grows to hold them, and no cell moves. One that
     * the largest grid does not hold is left out.
     */
    public VoxelGrid with(Map<VoxelCell, Optional<Rgba>> edits) {
        if (edits.isEmpty()) {
            return this;
        }
        var grown = new Vector3i(size);
        edits.forEach(
                (cell, color) -> {
                    var needed =
                            new Vector3i(sideFor(cell.x()), sideFor(cell.y()), sideFor(cell.z()));
                    if (color.isPresent()
                            && needed.get(needed.maxComponent()) <= VoxelCell.MAX_SIDE) {
                        grown.max(needed);
                    }
                });
        char[] next = new char[grown.x * grown.y * grown.z];
        Vector3i shift = middleOf(grown).sub(middleOf(size));
        for (int z = 0; z < size.z(); z++) {
            for (int y = 0; y < size.y(); y++) {
                System.arraycopy(
                        cells,
                        offset(size, 0, y, z),
                        next,
                        offset(grown, shift.x, shift.y + y, shift.z + z),
                        size.x());
            }
        }
        var paints = new ArrayList<>(palette);
        // In an order of their own, so that the same edits give every player the same file.
        Map<Integer, Integer> indices = new HashMap<>();
        edits.values().stream()
                .flatMap(Optional::stream)
                .map(Rgba::rgb)
                .distinct()
                .sorted()
                .forEach(rgb -> indices.put(rgb, paintFor(Rgba.of(rgb), paints)));
        edits.forEach(
                (cell, color) -> {
                    Vector3i index = middleOf(grown).add(cell.x(), cell.y(), cell.z());
                    int at = offset(grown, index.x, index.y, index.z);
                    if (at >= 0) {
                        next[at] = (char) (color.map(Rgba::rgb).map(indices::get).orElse(-1) + 1);
                    }
                });
        return new VoxelGrid(grown, next, paints, blocks);
    }

    /** The text of an {@code .svox} file. */
    public String svox() {
        return SvoxWriter.write(this);
    }

    /** Finds a colour, or adds it. A full palette gives its nearest. */
    private int paintFor(Rgba color, List<Paint> paints) {
        ToLongFunction<Integer> distance =
                index -> {
                    Rgba other = paints.get(index).color();
                    return new Vector3i(other.r(), other.g(), other.b())
                            .distanceSquared(color.r(), color.g(), color.b());
                };
        Optional<Integer> nearest =
                IntStream.range(0, paints.size())
                        .filter(index -> !isOutline(paints.get(index).material()))
                        .boxed()
                        .min(Comparator.comparingLong(distance));
        if (nearest.isPresent()
                && (distance.applyAsLong(nearest.get()) == 0 || paints.size() >= MAX_COLORS)) {
            return nearest.get();
        }
        Set<String> taken = paints.stream().map(Paint::id).collect(Collectors.toSet());
        String id =
                IntStream.iterate(0, number -> number + 1)
                        .mapToObj(Paint::idOf)
                        .filter(each -> !taken.contains(each))
                        .findFirst()
                        .orElseThrow();
        int material =
                IntStream.range(0, blocks.size())
                        .filter(index -> blocks.get(index).kind().equals(Block.MATERIAL))
                        .boxed()
                        .min(Comparator.comparing(this::isOutline))
                        .orElseThrow();
        paints.add(new Paint(id, color, material));
        return paints.size() - 1;
    }

    private boolean isOutline(int material) {
        return blocks.get(material).is("side", "back");
    }

    /** The least cells along an axis that hold this one. */
    private static int sideFor(int cell) {
        return (int) Math.min(cell > 0 ? 2L * cell : 1 - 2L * cell, Integer.MAX_VALUE);
    }

    private static Vector3i middleOf(Vector3ic size) {
        return new Vector3i(size).sub(1, 1, 1).div(2);
    }

    /** Negative outside the grid. */
    static int offset(Vector3ic size, int x, int y, int z) {
        return x < 0 || y < 0 || z < 0 || x >= size.x() || y >= size.y() || z >= size.z()
                ? -1
                : (z * size.y() + y) * size.x() + x;
    }

    /** The palette's index for a cell, counted from the grid's corner. Negative if it is empty. */
    int paintAt(int x, int y, int z) {
        int at = offset(size, x, y, z);
        return at < 0 ? -1 : paintAt(at);
    }

    int paintAt(int offset) {
        return cells[offset] - 1;
    }

    Vector3i middle() {
        return middleOf(size);
    }

    Vector3ic size() {
        return size;
    }

    List<Paint> palette() {
        return palette;
    }

    List<Block> blocks() {
        return blocks;
    }
}
