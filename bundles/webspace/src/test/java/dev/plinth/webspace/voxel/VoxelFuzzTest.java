package dev.plinth.webspace.voxel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VoxelFuzzTest {
    /** A few bytes can stand for a grid of 128 cells a side. */
    private static final int MEBIBYTES = 64;

    /** A surface's cost has a limit of its own, which a test of many inputs cannot afford. */
    private static final int MAX_MESHED_CELLS = 1000;

    @FuzzTest
    void anSvoxModelIsWrittenAsItWasRead() {
        String full =
                """
                // a lamp
                texture id = t, image = data:image/png;base64,AA//
                model size = 3 2 2, shell = A 0.5; origin = -y
                material type = toon, lighting = smooth, deform = 3 1 0.5, _
                  emissive = #F80 2
                  colors = A:#F80 Bc(2):#102030
                material side = back, opacity = 0.5, colors = C:#000
                voxels
                2(A-Bc) 3C
                2(-)A
                """;
        fuzz(full.getBytes(UTF_8), "size=2\nmaterial colors=A:#FFF\nvoxels 4(AB)".getBytes(UTF_8));
    }

    @FuzzTest
    void aVoxModelIsWrittenAsItWasRead() {
        byte[] size = chunk("SIZE", HexFormat.of().parseHex("030000000300000003000000"));
        byte[] voxels = chunk("XYZI", HexFormat.of().parseHex("0300000000000001010002ff02010007"));
        byte[] head = chunk("VOX \u0096\0\0\0MAIN", new byte[0]);
        fuzz(joined(head, size, voxels), joined(head, voxels, chunk("RGBA", new byte[1024])));
    }

    @Test
    void aValueThatEndsInAnUnderscoreSwallowsNoLine() throws IOException {
        String written =
                VoxelGrid.read("size=1\nmaterial map=wall_,colors=A:#000\nvoxels A".getBytes(UTF_8))
                        .svox();

        assertThat(VoxelGrid.read(written.getBytes(UTF_8)).blocks().getLast().text("map"))
                .isEqualTo("wall_");
    }

    @ParameterizedTest
    @ValueSource(strings = {"deform=99 5", "type=toon//a,map=data:"})
    void smoothingThatDivergesAndACommentBeforeADataUrlDoNoHarm(String fields) throws IOException {
        String model = "size=3 2 2\nmaterial colors=A:#000," + fields + "\nvoxels 2(A-A)3A2-A";

        assertSound(VoxelGrid.read(model.getBytes(UTF_8)));
    }

    private static void fuzz(byte[]... samples) {
        Fuzz.bytes(samples)
                .words("_", "_\n", "//", "data:", "voxels", "model", "light", "size", "colors")
                .refusal(IOException.class)
                .mebibytes(MEBIBYTES)
                .rounds(400)
                .check(bytes -> assertSound(VoxelGrid.read(bytes)));
    }

    private static void assertSound(VoxelGrid grid) throws IOException {
        String written = grid.svox();
        assertThatCode(
                        () ->
                                assertThat(VoxelGrid.read(written.getBytes(UTF_8)).svox())
                                        .isEqualTo(written))
                .doesNotThrowAnyException();
        if (grid.sizeX() * grid.sizeY() * grid.sizeZ() <= MAX_MESHED_CELLS) {
            assertThat(VoxelModel.of(grid).model().parts())
                    .allMatch(part -> Float.isFinite(part.mesh().radius()));
        }
    }

    private static byte[] chunk(String id, byte[] content) {
        return ByteBuffer.allocate(id.length() + 8 + content.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(id.getBytes(ISO_8859_1))
                .putInt(content.length)
                .putInt(0)
                .put(content)
                .array();
    }

    private static byte[] joined(byte[]... parts) {
        var all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }
}
