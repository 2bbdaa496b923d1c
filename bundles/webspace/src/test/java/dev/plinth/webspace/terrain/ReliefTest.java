package dev.plinth.webspace.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.render.Mesh;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.WorldSettings.Terrain;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.assertj.core.api.Assertions;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReliefTest {
    /**
     * The checksums are of what Webspace 0.9.0's generator gives: each column's top voxel, by X and
     * then Z.
     */
    @ParameterizedTest
    @CsvSource({
        "HILLS, 2, 11345178",
        "HILLS, 0, 11345178",
        "HILLS, 77, 796befb8",
        "ISLANDS, 33, 4b6bc919",
        "ISLANDS, 127, fdd1ace4",
        "ISLANDS, 5, e1e8a5db",
    })
    void everyColumnIsAsHighAsInWebspace(Terrain terrain, int seed, String checksum) {
        var relief = new Relief(terrain, seed);
        var crc = new CRC32();
        for (int x = -256; x < 256; x++) {
            for (int z = -256; z < 256; z++) {
                crc.update(Math.round(8 * relief.heightAt((x + 0.5) / 8, -(z + 0.5) / 8)) - 1);
            }
        }
        assertThat("%08x".formatted(crc.getValue())).isEqualTo(checksum);
    }

    @Test
    void levelGroundIsThreeQuartersOfAMetreHigh() {
        assertThat(new Relief(Terrain.FLAT, 9).heightAt(3, -70)).isEqualTo(0.75f);
        assertThat(new Relief(Terrain.PLAINS, 90).heightAt(-31, 12)).isEqualTo(0.75f);
    }

    @Test
    void aTilesTopsCoverEachColumnOnceAtItsHeight() {
        var relief = new Relief(Terrain.ISLANDS, 33);
        Mesh near =
                new TileMesher(relief, new Shades(Rgba.WHITE, Rgba.WHITE, Rgba.WHITE), 128, -128)
                        .tile()
                        .near();
        double volume = 0;
        for (int at = 0; at < near.indices().limit(); at += 3) {
            Vector3f a = corner(near, at);
            Vector3f b = corner(near, at + 1);
            Vector3f c = corner(near, at + 2);
            if (a.y == b.y && b.y == c.y) {
                volume += a.y * b.sub(a).cross(c.sub(a)).y / 2;
            }
        }
        double expected =
                IntStream.range(0, 128 * 128)
                                .map(i -> relief.voxels(128 + i % 128, i / 128 - 128))
                                .sum()
                        / 512.0;
        assertThat(volume).isCloseTo(expected, Assertions.within(1e-3));
    }

    private static Vector3f corner(Mesh mesh, int at) {
        float[] position = new float[3];
        mesh.vertices().get(mesh.indices().get(at) * Mesh.STRIDE, position);
        return new Vector3f(position);
    }
}
