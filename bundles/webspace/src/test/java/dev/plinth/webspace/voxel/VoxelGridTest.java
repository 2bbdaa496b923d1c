package dev.plinth.webspace.voxel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.model.Model;
import dev.plinth.api.render.Mesh;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.VoxelCell;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VoxelGridTest {
    private static final Optional<Rgba> RED = Optional.of(Rgba.of(0xff0000));
    private static final Optional<Rgba> BLUE = Optional.of(Rgba.of(0x0000ff));
    private static final String STAIRS =
            """
            model
            name = stairs
            size = 3 2 2
            material lighting = flat, roughness = 0.5
              colors = A:#F00 Bc:#0000FF
            voxels
            2(2A Bc A--)
            """;

    private static VoxelGrid read(String text) throws IOException {
        return VoxelGrid.read(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String cube(int side, String model, String material) {
        return "size = %d\n%s\nmaterial %s\ncolors = A:#F00\nvoxels\n%dA"
                .formatted(side, model, material, side * side * side);
    }

    @Test
    void xRunsFastestAndCellsCountFromTheMiddle() throws IOException {
        VoxelGrid grid = read(STAIRS);

        assertThat(grid.colorAt(new VoxelCell(-1, 0, 0))).isEqualTo(RED);
        assertThat(grid.colorAt(new VoxelCell(1, 0, 1))).isEqualTo(BLUE);
        assertThat(grid.colorAt(new VoxelCell(-1, 1, 1))).isEqualTo(RED);
        assertThat(grid.colorAt(new VoxelCell(0, 1, 0))).isEmpty();
        assertThat(grid.colorAt(new VoxelCell(2, 0, 0))).isEmpty();
        assertThat(grid.cellAt(grid.centreOf(new VoxelCell(-1, 1, 1))))
                .isEqualTo(new VoxelCell(-1, 1, 1));
    }

    @Test
    void aFileAsPeopleSaveItGivesTheSameModel() throws IOException {
        for (String variant :
                List.of(
                        "\ufeff" + STAIRS.replace("\n", "\r\n"),
                        STAIRS.replace(' ', '\u00a0').replace("\n", " \t\r"),
                        "// Mine\n"
                                + STAIRS.replace("size", "SIZE")
                                        .replace("A--)", "A--) // done")
                                        .strip(),
                        STAIRS.replace("model\n", "")
                                .replace("0.5\n", "0.5, ")
                                .replace("Bc:", "_\n Bc (7) :"),
                        STAIRS.replace("voxels\n2(2A Bc A--)", "voxels AABc\nA2- 2ABc A-\n-"))) {
            assertThat(read(variant).svox()).as(variant).isEqualTo(read(STAIRS).svox());
        }
    }

    @Test
    void anUnknownColourIsMagenta() throws IOException {
        assertThat(read(STAIRS.replace("2A Bc", "2A Zz")).colorAt(new VoxelCell(1, 0, 0)))
                .contains(Rgba.of(0xff00ff));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "3 2 2 | 3 2 3 | needs 18 voxels, and it has 12",
                "3 2 2 | 3 2 129 | a side may have 1 to 128",
                "3 2 2 | 3 two 2 | not three whole numbers",
                "2(2A | 999999999(99999999999(2A | and it has more",
                "A--) | A-- | never closed",
                "A--) | A-?) | which is no colour or count",
                "#F00 | #F0 | is no colour",
                "Bc:# | A:# | two colours called A",
                "name = stairs | <html> | no .svox or .vox model",
            })
    void aFaultIsNamed(String good, String bad, String message) {
        assertThatThrownBy(() -> read(STAIRS.replace(good, bad)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(message);
    }

    @Test
    void editsSurviveGrowthAndSavingAndSoDoTheFilesOwnFields() throws IOException {
        var random = new Random(11);
        for (int round = 0; round < 20; round++) {
            var edits = new HashMap<VoxelCell, Optional<Rgba>>();
            for (int i = 0; i < 3 * round; i++) {
                edits.put(
                        new VoxelCell(
                                random.nextInt(2, 9), random.nextInt(-7, 7), random.nextInt(-4, 3)),
                        Optional.of(Rgba.of(random.nextInt(1 << 24)))
                                .filter(_ -> random.nextInt(4) > 0));
            }
            edits.put(new VoxelCell(0, 0, 0), Optional.empty());

            String saved = read(STAIRS).with(edits).svox();
            VoxelGrid again = read(saved);

            edits.forEach((cell, color) -> assertThat(again.colorAt(cell)).isEqualTo(color));
            assertThat(again.colorAt(new VoxelCell(1, 0, 1))).isEqualTo(BLUE);
            assertThat(saved).contains("name = stairs", "roughness = 0.5");
        }
    }

    @Test
    void aGridGrowsToTheLimitAndNoFurther() {
        VoxelGrid grid =
                VoxelGrid.empty()
                        .with(
                                Map.of(
                                        new VoxelCell(64, 0, 0),
                                        RED,
                                        new VoxelCell(-63, 0, 0),
                                        BLUE,
                                        new VoxelCell(0, -64, 0),
                                        RED,
                                        new VoxelCell(0, 0, Integer.MIN_VALUE),
                                        RED));

        assertThat(List.of(grid.sizeX(), grid.sizeY(), grid.sizeZ())).containsExactly(128, 1, 1);
        assertThat(grid.colorAt(new VoxelCell(-63, 0, 0))).isEqualTo(BLUE);
    }

    @Test
    void aVoxFileIsCroppedAndTurnedUpright() throws IOException {
        // With the default palette, in which 216 is a red and 236 a blue.
        byte[] vox =
                HexFormat.of()
                        .parseHex(
                                "564f5820"
                                        + "96000000"
                                        + "4d41494e"
                                        + "00000000"
                                        + "18000000"
                                        + "58595a49"
                                        + "0c000000"
                                        + "00000000"
                                        + "02000000"
                                        + "050505d8"
                                        + "050607ec");

        VoxelGrid grid = VoxelGrid.read(vox);

        assertThat(List.of(grid.sizeX(), grid.sizeY(), grid.sizeZ())).containsExactly(1, 3, 2);
        assertThat(grid.colorAt(new VoxelCell(0, -1, 1))).contains(Rgba.of(0xee0000));
        assertThat(grid.colorAt(new VoxelCell(0, 1, 0))).contains(Rgba.of(0x0000ee));
        assertThatThrownBy(() -> VoxelGrid.read(Arrays.copyOf(vox, vox.length - 3)))
                .hasMessageContaining("cut short");
    }

    /** The figures are what Smooth Voxels 1.2 makes of the same cube. */
    @ParameterizedTest
    @CsvSource({"0, 2", "6, 1.6484375"})
    void smoothingMatchesTheFormatsOwnMesher(int rounds, float reach) throws IOException {
        Mesh mesh =
                VoxelModel.of(read(cube(4, "", "lighting = smooth, deform = " + rounds + " 1")))
                        .surfaces()
                        .getFirst()
                        .mesh();

        assertThat(mesh.extent().x() / VoxelGrid.METRES).isCloseTo(reach, within(1e-5f));
        assertThat(mesh.centre().distance(0.125f, 0.125f, -0.125f)).isLessThan(1e-5f);
    }

    @Test
    void thereIsAnOutlineUnlessTheFileWantsNone() throws IOException {
        Model.Part outline = VoxelModel.of(read(cube(4, "", ""))).outline().orElseThrow();

        assertThat(outline.mesh().extent().y()).isCloseTo(2.25f * VoxelGrid.METRES, within(1e-5f));
        assertThat(VoxelModel.of(read(cube(4, "shell = none", ""))).outline()).isEmpty();
        assertThat(VoxelModel.of(VoxelGrid.empty()).model().parts()).isEmpty();
    }
}
