package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.it.render.Lab.Photo;
import dev.plinth.testkit.Shipped;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Point and spot lights, by night. */
class LightSourceTest {
    private static final String NIGHT = "hour(23); floor(); ";

    /** Lamps are red, so what is not lit by one has no more red than green. */
    private static final int LIT = 30;

    private static final int UNLIT = 3;

    private static Lab lab;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        // Above, then west, north, east and south, then below.
        var cross =
                new Image(
                        new Size(4, 3),
                        ByteString.fromHex(
                                "000000ff ffffffff 000000ff 000000ff ff0000ff 00ff00ff 0000ffff ffff00ff 000000ff ff00ffff 000000ff 000000ff"
                                        .replace(" ", "")));
        lab = new Lab(folder, Map.of("cross", cross));
    }

    @AfterAll
    static void theValidationLayerSaidNothing() {
        lab.close();
    }

    @Test
    void aPointLightFallsWithTheSquareOfDistanceFromTheUnityExplorersStrength() {
        lab.furnish(NIGHT);
        double dark = fromAbove().floor(8, 8).light().x;

        lab.change("lamp(at(8, 4.1, 8), {range: 100})");
        double near = fromAbove().floor(8, 8).light().x - dark;
        lab.change("Transform.getMutable(last).position.y = 8.1");
        double far = fromAbove().floor(8, 8).light().x - dark;

        double albedo = 0.604;
        assertThat(near).isCloseTo(albedo * 8 / 16, within(0.02));
        assertThat(far).isCloseTo(near / 4, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"range: 3, 3", "range: -1, 5", "range: NaN, 5", "range: undefined, 5"})
    void itEndsAtItsRangeWhichIsOtherwiseTheFourthRootOfItsIntensity(String range, double metres) {
        lab.furnish(
                NIGHT
                        + "lamp(at(8, 1.1, 8), {intensity: 625, color: Color3.create(9, 0, 0), %s})"
                                .formatted(range));
        Photo photo = fromAbove();

        assertThat(redness(photo.floor(8 + 0.7 * metres, 8))).isGreaterThan(LIT);
        assertThat(redness(photo.floor(8.1 + metres, 8))).isLessThan(UNLIT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LightSource.getMutable(last).active = false",
                "LightSource.getMutable(last).intensity = -5",
                "LightSource.deleteFrom(last)",
                "engine.removeEntity(last)"
            })
    void itGoesOut(String code) {
        lab.furnish(NIGHT + "lamp(at(8, 2, 8), {color: Color3.Red()})");
        assertThat(redness(fromAbove().centre())).isGreaterThan(LIT);

        lab.change(code);

        assertThat(redness(fromAbove().centre())).isLessThan(UNLIT);
    }

    @Test
    void aSpotLightsItsConeAndFollowsItsEntity() {
        lab.furnish(
                NIGHT
                        + "lamp(at(8, 4.1, 8), {color: Color3.Red(), intensity: 40000, type: spot({})})");
        Photo narrow = fromAbove();
        lab.change("LightSource.getMutable(last).type = spot({innerAngle: 120, outerAngle: 90})");
        Photo wide = fromAbove();
        lab.change("Transform.getMutable(last).rotation = Quaternion.fromEulerDegrees(35, 90, 0)");
        Photo turned = fromAbove();

        assertThat(List.of(narrow.floor(8.7, 8), wide.floor(11.7, 8), turned.floor(12.3, 8)))
                .allMatch(pixel -> redness(pixel) > LIT);
        assertThat(List.of(narrow.floor(9.3, 8), wide.floor(12.3, 8), turned.floor(8, 8)))
                .allMatch(pixel -> redness(pixel) < UNLIT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LightSource.Type.Point({})",
                "spot({innerAngle: 90, outerAngle: 100})",
                "spot({innerAngle: 170, outerAngle: 170})"
            })
    void itCastsShadowsIfAsked(String type) {
        lab.furnish(
                NIGHT
                        + "box(at(9, 2.1, 8.5), at(0.6, 0.05, 0.6)); lamp(at(8, 4.1, 8), {color: Color3.Red(), type: %s})"
                                .formatted(type));
        assertThat(redness(fromAbove().floor(10, 9))).isGreaterThan(LIT);

        lab.change("LightSource.getMutable(last).shadow = true");

        Photo photo = fromAbove();
        assertThat(redness(photo.floor(10, 9))).isLessThan(UNLIT);
        assertThat(List.of(photo.floor(6, 9), photo.floor(10, 7), photo.floor(11, 9)))
                .allMatch(pixel -> redness(pixel) > LIT);
    }

    @Test
    void aPointLightsShadowsFallOnEverySide() {
        lab.furnish(
                """
                hour(23)
                for (const [x, y, z] of [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]]) {
                  box(at(8 + 3.5 * x, 5 + 3.5 * y, 8 + 3.5 * z), at(x ? 1 : 6, y ? 1 : 6, z ? 1 : 6))
                  box(at(8 + x + 0.4 * y + 0.2 * z, 5 + y + 0.4 * z + 0.2 * x, 8 + z + 0.4 * x + 0.2 * y), at(0.15, 0.15, 0.15))
                }
                lamp(at(8, 5, 8), {color: Color3.Red(), shadow: true}, Quaternion.Identity())
                """);

        for (int[] side :
                new int[][] {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
            var wall = new Vector3d(side[0], side[1], side[2]).mul(3).add(8, 5, 8);
            var aside =
                    new Vector3d(side[1], side[2], side[0])
                            .mul(1.2)
                            .add(0.6 * side[2], 0.6 * side[0], 0.6 * side[1]);
            lab.from(8.1 + 1.5 * side[0], 5 + 1.5 * side[1], 8 + 1.5 * side[2]);
            assertThat(
                            redness(
                                    lab.toward(wall.x + aside.x, wall.y + aside.y, wall.z + aside.z)
                                            .centre()))
                    .isLessThan(UNLIT);
            assertThat(
                            redness(
                                    lab.toward(wall.x - aside.x, wall.y - aside.y, wall.z - aside.z)
                                            .centre()))
                    .isGreaterThan(LIT);
        }
    }

    @Test
    void aSpotProjectsItsMaskUpright() {
        lab.furnish(
                NIGHT
                        + "lamp(at(8, 4.1, 8), {intensity: 32000, type: spot({innerAngle: 90, outerAngle: 90}), shadowMaskTexture: image('corners')})");
        Photo photo = fromAbove();

        assertThat(
                        Stream.of(
                                        photo.floor(7, 9),
                                        photo.floor(9, 9),
                                        photo.floor(7, 7),
                                        photo.floor(9, 7))
                                .map(Rgb::hue))
                .containsExactly("R", "G", "B", "Y");
    }

    @Test
    void aPointLightsMaskIsAnUnfoldedCube() {
        lab.furnish(
                NIGHT
                        + "lamp(at(8, 2.1, 8), {intensity: 32000, shadowMaskTexture: image('cross')}, Quaternion.Identity())");
        Photo photo = fromAbove();

        assertThat(
                        Stream.of(
                                        photo.floor(5, 8),
                                        photo.floor(8, 11),
                                        photo.floor(11, 8),
                                        photo.floor(8, 5))
                                .map(Rgb::hue))
                .containsExactly("R", "G", "B", "Y");
    }

    @Test
    void eachOf256LightsHasItsOwnPoolAndTheFarthestOfMoreAreLeftOut() {
        lab.furnish(
                NIGHT
                        + """
                        for (let i = 0; i < 256; i++) {
                          lamp(at(0.5 + i % 16, 0.4, 0.5 + (i >> 4)), {intensity: 300, range: 0.6, color: (i + (i >> 4)) % 2 ? Color3.Green() : Color3.Red()})
                        }
                        """);
        Photo photo = lab.from(8, 15, 7.9).toward(8, 0, 8);
        for (int i = 0; i < 256; i++) {
            int row = i / 16;
            assertThat(photo.floor(0.5 + i % 16, 0.5 + row).hue())
                    .as("light %d", i)
                    .isEqualTo((i + row) % 2 == 1 ? "G" : "R");
        }

        lab.change("for (let i = 0; i < 4; i++) lamp(at(8, 5, 8), {range: 0.1})");

        Photo crowded = lab.toward(8, 0, 8);
        assertThat(crowded.floor(0.5, 15.5).hue()).isNotIn("R", "G");
        assertThat(crowded.floor(1.5, 14.5).hue()).isEqualTo("G");
    }

    @Test
    void valuesThatAreNoNumbersSpoilNothingElse() {
        lab.furnish(
                NIGHT
                        + """
                        lamp(at(8, 2, 8), {color: Color3.Red(), intensity: NaN, type: spot({innerAngle: NaN, outerAngle: -Infinity})})
                        lamp(at(1e38, 2, 8), {intensity: Infinity, range: Infinity, shadow: true})
                        lamp(at(3, 0.1, 8), {color: Color3.create(NaN, NaN, NaN), range: 1e-30})
                        lamp(at(11, 2, 8), {color: Color3.Red()})
                        """);

        assertThat(fromAbove().floor(11, 8).hue()).isEqualTo("R");
        assertThat(fromAbove().pixels())
                .noneMatch(pixel -> pixel.blue() < 10 || pixel.green() > 200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"light-source", "skybox-time"})
    void aSwappedBundleGivesTheSamePicture(String name) {
        lab.furnish(NIGHT + "lamp(at(8, 2, 8), {color: Color3.Red()})");
        Image before = fromAbove().image();

        lab.engine.dropIn(name + ".jar", Shipped.jar("dev.plinth.component." + name));
        lab.engine.step(2);

        assertThat(fromAbove().image().rgba()).isEqualTo(before.rgba());
    }

    private static Photo fromAbove() {
        return lab.from(8, 11, 7.9).toward(8, 0, 8);
    }

    private static int redness(Rgb pixel) {
        return pixel.red() - pixel.green();
    }
}
