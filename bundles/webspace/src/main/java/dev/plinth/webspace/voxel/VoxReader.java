package dev.plinth.webspace.voxel;

import dev.plinth.webspace.document.Rgba;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Optional;
import org.joml.Vector3i;

/** Reads the first model of a MagicaVoxel file, cropped to its voxels and with Y up. */
final class VoxReader {
    private static final int FILE_HEADER = 8;
    private static final int COLORS = 255;

    /** The default palette is a cube of six levels without black, then four ramps. */
    private static final int CUBE = 6 * 6 * 6 - 1;

    private static final int[] RAMP = {0xe, 0xd, 0xb, 0xa, 8, 7, 5, 4, 2, 1};
    private static final int[] RAMP_HUES = {0x110000, 0x001100, 0x000011, 0x111111};

    private VoxReader() {}

    static boolean accepts(byte[] file) {
        return file.length >= FILE_HEADER
                && new String(file, 0, 4, StandardCharsets.US_ASCII).equals("VOX ");
    }

    static VoxelGrid read(byte[] file) throws IOException {
        try {
            ByteBuffer voxels =
                    chunk(file, "XYZI").orElseThrow(() -> new IOException("it holds no model"));
            int count = voxels.getInt();
            return grid(
                    voxels.slice(Integer.BYTES, Math.multiplyExact(count, 4)), chunk(file, "RGBA"));
        } catch (BufferUnderflowException | IndexOutOfBoundsException | ArithmeticException e) {
            throw new IOException("it is a damaged .vox file, or is cut short", e);
        }
    }

    /** A chunk's children follow its content, so all chunks can be read in a row. */
    private static Optional<ByteBuffer> chunk(byte[] file, String wanted) {
        ByteBuffer data =
                ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(FILE_HEADER);
        byte[] id = new byte[4];
        while (data.hasRemaining()) {
            int length = data.get(id).getInt();
            ByteBuffer content = data.slice(data.position() + Integer.BYTES, length);
            if (new String(id, StandardCharsets.US_ASCII).equals(wanted)) {
                return Optional.of(content.order(ByteOrder.LITTLE_ENDIAN));
            }
            data.position(data.position() + Integer.BYTES + length);
        }
        return Optional.empty();
    }

    private static VoxelGrid grid(ByteBuffer voxels, Optional<ByteBuffer> colors)
            throws IOException {
        if (!voxels.hasRemaining()) {
            return VoxelGrid.empty();
        }
        var low = new Vector3i(Integer.MAX_VALUE);
        var high = new Vector3i(Integer.MIN_VALUE);
        for (int at = 0; at < voxels.limit(); at += 4) {
            Vector3i place = place(voxels, at);
            low.min(place);
            high.max(place);
        }
        Vector3i size = high.sub(low).add(1, 1, 1);
        VoxelGrid.checkSize(size);
        char[] cells = new char[size.x * size.y * size.z];
        char[] cellOfColor = new char[COLORS];
        var palette = new ArrayList<Paint>();
        for (int at = 0; at < voxels.limit(); at += 4) {
            int color = Math.floorMod(Byte.toUnsignedInt(voxels.get(at + 3)) - 1, COLORS);
            if (cellOfColor[color] == 0) {
                int rgb =
                        colors.map(table -> Integer.reverseBytes(table.getInt(4 * color)) >>> 8)
                                .orElseGet(() -> defaultColor(color));
                palette.add(new Paint(Paint.idOf(palette.size()), Rgba.of(rgb), 1));
                cellOfColor[color] = (char) palette.size();
            }
            Vector3i place = place(voxels, at).sub(low);
            cells[VoxelGrid.offset(size, place.x, place.y, place.z)] = cellOfColor[color];
        }
        return new VoxelGrid(size, cells, palette, Block.usual());
    }

    /** The file's Z is up, and its Y points away from the viewer. */
    private static Vector3i place(ByteBuffer voxels, int at) {
        return new Vector3i(
                Byte.toUnsignedInt(voxels.get(at)),
                Byte.toUnsignedInt(voxels.get(at + 2)),
                -Byte.toUnsignedInt(voxels.get(at + 1)));
    }

    private static int defaultColor(int index) {
        return index < CUBE
                ? 0xffffff - 0x33 * ((index / 36) << 16 | (index / 6 % 6) << 8 | (index % 6))
                : RAMP_HUES[(index - CUBE) / RAMP.length] * RAMP[(index - CUBE) % RAMP.length];
    }
}
