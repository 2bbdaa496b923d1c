package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Display;
import dev.plinth.api.render.RenderException;
import dev.plinth.it.render.Lab.Photo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sun, the sky, the air, and what each level of quality adds. */
class DaylightTest {
    /** A slab 3 m up, whose afternoon shadow has its middle at 8.9, 9.9. */
    private static final String SLAB = "floor(); box(at(8, 3, 8), at(2, 0.1, 2), %s)";

    private static Lab lab;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        var stripes =
                new Image(
                        new Size(64, 64),
                        ByteString.fromHex(
                                ("000000ff".repeat(4) + "ffffffff".repeat(4)).repeat(8 * 64)));
        lab = new Lab(folder, Map.of("stripes", stripes));
    }

    @AfterAll
    static void theValidationLayerSaidNothing() {
        lab.close();
    }

    @Test
    void theSunCastsABlueShadowFromNearAndFarButNotAtTheLowestQuality() throws RenderException {
        lab.furnish(SLAB.formatted("{}"));

        for (double distance : new double[] {30, 14, 4}) {
            Photo photo = lab.from(9, distance / 2, 10 + distance).toward(9, 0, 10);
            Rgb shadow = photo.floor(8.9, 9.9);
            assertThat(shadow.red())
                    .as("from %s m", distance)
                    .isLessThan(photo.floor(11.5, 9.9).red() - 50);
            assertThat(shadow.blue()).isGreaterThan(shadow.red() + 15);
        }
        Photo low = lab.again("low");
        assertThat(low.floor(8.9, 9.9).distance(low.floor(11.5, 9.9))).isLessThan(4);
    }

    @Test
    void whatIsOutOfSightStillCastsAShadowAndASunlitFloorCastsNoneOnItself() {
        lab.furnish("floor(); box(at(3, 16, 1), at(2, 0.1, 2))");
        assertThat(lab.from(8, 1, 11).toward(8, 0, 11.3).centre().red()).isLessThan(150);

        lab.furnish("floor()");
        IntSummaryStatistics reds =
                lab.from(8, 3, 6).toward(8, 0, 8).pixels().stream()
                        .mapToInt(Rgb::red)
                        .summaryStatistics();
        assertThat(reds.getMin()).isGreaterThan(190).isGreaterThan(reds.getMax() - 8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{castShadows: false}", "{albedoColor: Color4.create(1, 1, 1, 0.9)}"})
    void aShadowlessOrBlendedMaterialCastsNone(String look) {
        lab.furnish(SLAB.formatted(look));
        Photo photo = lab.from(9, 2, 14).toward(9, 0, 10);

        assertThat(photo.floor(8.9, 9.9).distance(photo.floor(11.5, 9.9))).isLessThan(4);
    }

    @Test
    void aShadowHasTheHolesThatAreCutOut() {
        lab.furnish(
                SLAB.formatted("{texture: image('faint-solid'), alphaTest: 0.5}")
                        + "; MeshRenderer.setPlane(last); Transform.createOrReplace(last, {position: at(8, 3, 8), rotation: DOWN, scale: at(2, 2, 1)})");
        Photo photo = lab.from(9, 2, 14).toward(9, 0, 10);

        assertThat(photo.floor(8.4, 9.9).red()).isGreaterThan(photo.floor(9.4, 9.9).red() + 50);
    }

    @Test
    void aMorningShadowLiesToTheWest() {
        lab.furnish(SLAB.formatted("{}") + "; hour(10)");
        Photo photo = lab.from(7, 3, 16).toward(7, 0, 10);

        assertThat(photo.floor(4.8, 9.6).red()).isLessThan(photo.floor(8.9, 9.9).red() - 50);
    }

    @Test
    void theSkyIsBlueByDayRedWhereTheSunSetsAndStarryByNight() {
        lab.furnish("");
        Rgb day = lab.from(8, 2, 8).toward(-100, 20, 25).centre();
        lab.change("hour(19.7)");
        Rgb sunset = lab.toward(-100, 20, 25).centre();
        Rgb opposite = lab.toward(100, 20, -25).centre();
        lab.change("hour(1)");
        List<Rgb> night = lab.toward(8, 100, 40).pixels();

        assertThat(day.blue()).isGreaterThan(day.red()).isGreaterThan(200);
        assertThat(sunset.red())
                .isGreaterThan(sunset.blue() + 40)
                .isGreaterThan(opposite.red() + 40);
        assertThat(night).allMatch(pixel -> pixel.red() < 100);
        assertThat(
                        IntStream.range(1, night.size() - 1)
                                .filter(
                                        i ->
                                                night.get(i).red()
                                                        > Math.max(
                                                                        night.get(i - 1).red(),
                                                                        night.get(i + 1).red())
                                                                + 4))
                .as("points of light")
                .hasSizeGreaterThan(5);
    }

    @Test
    void metalMirrorsTheSkyOfTheHourAndRoughnessBlursIt() {
        String balls =
                "ball(at(7.4, 5, 8), {metallic: 1, roughness: 0}); ball(at(8.6, 5, 8), {metallic: 1, roughness: 1})";
        lab.furnish(balls);
        Photo day = lab.from(8, 5, 10).toward(8, 5, 8);
        lab.change("hour(1)");
        Photo night = lab.toward(8, 5, 8);

        int sharp = day.at(7.55, 5.06, 8.47).blue() - day.at(7.55, 4.94, 8.47).blue();
        int blurred = day.at(8.45, 5.06, 8.47).blue() - day.at(8.45, 4.94, 8.47).blue();
        assertThat(sharp).as("across the horizon").isGreaterThan(50).isGreaterThan(3 * blurred);
        assertThat(night.at(7.55, 5.06, 8.47).blue())
                .isLessThan(day.at(7.55, 5.06, 8.47).blue() - 70);
    }

    @Test
    void aCornerIsDarkerFromHighQualityUp() throws RenderException {
        lab.furnish("floor(); box(at(8, 4, 6), at(14, 8, 1))");
        Photo high = lab.from(8, 1.5, 9.5).toward(8, 0, 7);
        Photo medium = lab.again("medium");

        assertThat(high.floor(8, 6.6).green()).isLessThan(high.floor(8, 8.2).green() - 10);
        assertThat(medium.floor(8, 6.6).distance(medium.floor(8, 8.2))).isLessThan(4);
        assertThat(lab.again("ultra").floor(8, 6.6).green())
                .isLessThan(high.floor(8, 8.2).green() - 10);
    }

    @Test
    void onlyWhatIsBrighterThanWhiteBlooms() throws RenderException {
        lab.furnish(
                """
                unlit(at(8, 5, 9), at(12, 8, 0.1), Color4.Black())
                unlit(at(6, 5, 8), at(1, 1, 0.1), Color4.White())
                box(at(10, 5, 8), at(1, 1, 0.1), {emissiveColor: Color3.Green(), emissiveIntensity: 8})
                """);
        Photo photo = lab.from(8, 5, 3).toward(8, 5, 8);

        assertThat(photo.at(10, 5.65, 8).green())
                .isGreaterThan(60)
                .isGreaterThan(photo.at(10, 6, 8).green());
        assertThat(photo.at(6, 5.65, 8)).isEqualTo(Rgb.BLACK);
        assertThat(lab.again("low").at(10, 5.65, 8)).isEqualTo(Rgb.BLACK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"low", "medium"})
    void lightPastWhiteStillGrowsAndPalesInsteadOfClipping(String quality) throws RenderException {
        var seen = new ArrayList<Rgb>();
        for (double intensity : new double[] {1, 2, 8}) {
            lab.furnish(
                    "box(at(8, 5, 8), at(1, 1, 1), {albedoColor: Color4.Black(), emissiveColor: Color3.Red(), emissiveIntensity: %s})"
                            .formatted(intensity));
            lab.from(8, 5, 5).toward(8, 5, 8);
            seen.add(lab.again(quality).centre());
        }

        assertThat(seen.stream().map(Rgb::red)).isSorted().doesNotHaveDuplicates();
        assertThat(seen.getLast().green()).isBetween(seen.getFirst().green() + 60, 220);
    }

    @Test
    void edgesAreSmoothedExceptAtTheLowestQuality() throws RenderException {
        lab.furnish(
                """
                unlit(at(8, 5, 9), at(12, 8, 0.1), Color4.Black())
                unlit(at(8, 5, 8), at(2, 2, 0.1), Color4.White())
                Transform.getMutable(last).rotation = Quaternion.fromEulerDegrees(0, 0, 20)
                """);

        assertThat(Set.copyOf(lab.from(8, 5, 4).toward(8, 5, 8).pixels()))
                .as("none to four of four samples")
                .hasSize(5);
        assertThat(Set.copyOf(lab.again("low").pixels())).hasSize(2);
    }

    @Test
    void stripesThatRunIntoTheDistanceStaySharpExceptAtTheLowestQuality() throws RenderException {
        lab.furnish(
                """
                MeshRenderer.setPlane(thing({position: at(8, 5, 8), rotation: DOWN, scale: at(4, 4, 1)}))
                Material.setBasicMaterial(last, {texture: Material.Texture.Common({src: 'stripes.png'})})
                """);
        Photo high = lab.from(8, 5.5, 3).toward(8, 5, 8);
        Photo low = lab.again("low");

        assertThat(high.at(8.125, 5, 8).distance(high.at(8.375, 5, 8))).isGreaterThan(100);
        assertThat(low.at(8.125, 5, 8).distance(low.at(8.375, 5, 8))).isLessThan(20);
    }

    @Test
    void distanceFadesThingsIntoTheSky() {
        lab.furnish("unlit(at(8, 10, 8), at(16, 20, 1), Color4.Black())");
        List<Rgb> seen =
                Stream.of(30, 100, 300)
                        .map(distance -> lab.from(8, 10, 8 - distance).toward(8, 10, 8).centre())
                        .toList();

        assertThat(seen.getFirst()).isEqualTo(Rgb.BLACK);
        assertThat(seen.stream().map(Rgb::blue)).isSorted().doesNotHaveDuplicates();
        assertThat(seen.getLast().blue()).isGreaterThan(seen.getLast().red());
    }

    @Test
    void whatLeavesTheSceneIsCutOffAtItsSidesAndItsHeight() {
        lab.furnish(
                "unlit(at(8, 10, 8), at(40, 40, 0.1), Color4.Red()); unlit(at(8, 2, 8), at(0.1, 3, 40), Color4.Red())");
        Photo front = lab.from(8, 11, -16).toward(8, 11, 8);
        Photo side = lab.from(-16, 2, 8).toward(8, 2, 8);

        assertThat(
                        List.of(
                                front.at(0.5, 10, 8),
                                front.at(15.5, 10, 8),
                                front.at(8, 19.5, 8),
                                side.at(8, 2, 0.5),
                                side.at(8, 2, 15.5)))
                .containsOnly(Rgb.RED);
        assertThat(
                        List.of(
                                front.at(-0.5, 10, 8),
                                front.at(16.5, 10, 8),
                                front.at(8, 20.5, 8),
                                side.at(8, 2, -0.5),
                                side.at(8, 2, 16.5)))
                .allMatch(pixel -> pixel.green() > 80);
    }

    @Test
    void theGroundAroundTheParcelsIsGrassThatTakesShadows() {
        lab.furnish("box(at(8, 4, 15), at(4, 0.1, 2))");
        Photo photo = lab.from(9, 4, 24).toward(9, 0, 17.5);
        Rgb open = photo.at(13, 0, 17.5);

        assertThat(open.green())
                .isGreaterThan(open.red())
                .isGreaterThan(open.blue() + 30)
                .isGreaterThan(photo.centre().green() + 25);
    }

    /** A display that has heard only the changes is compared with one that starts from nothing. */
    @Test
    void anyRunOfChangesGivesThePictureOfItsResult() throws RenderException {
        lab.furnish(
                """
                let seed = 7
                const any = n => (seed = seed * 16807 % 2147483647) % n
                const place = () => at(any(2000) / 100 - 2, any(1000) / 100 + 1, any(2000) / 100 - 2)
                const edits = [
                  e => Transform.getMutable(e).position = place(),
                  e => Transform.getMutable(e).scale.x *= -1,
                  e => [MeshRenderer.setBox, MeshRenderer.setSphere, MeshRenderer.setBox][any(3)](e),
                  e => Material.setBasicMaterial(e, {diffuseColor: Color4.create(any(9) / 8, any(9) / 8, 1, any(4) ? 1 : 0.5), texture: any(3) ? undefined : image('corners')}),
                  e => VisibilityComponent.createOrReplace(e, {visible: any(3) > 0}),
                  e => { engine.removeEntity(e); made.splice(made.indexOf(e), 1); unlit(place(), at(1, 1, 1), Color4.Red()) }
                ]
                for (let i = 0; i < 80; i++) unlit(place(), at(1, 1, 1), Color4.Green())
                state.shuffle = () => { for (let i = 0; i < 60; i++) edits[any(edits.length)](made[any(made.length)]) }
                """);
        lab.from(8.3, 6.2, -8).toward(8, 6, 8);
        Image followed = lab.again("low").image();
        for (int round = 0; round < 12; round++) {
            lab.change("shuffle()");
            Image next = lab.again("low").image();
            assertThat(next.rgba()).isNotEqualTo(followed.rgba());
            followed = next;
        }

        try (Display fresh = lab.open()) {
            assertThat(lab.again("low", fresh).image().rgba()).isEqualTo(followed.rgba());
        }
    }
}
