package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.it.render.Board.Photo;
import dev.plinth.it.render.Board.Side;
import dev.plinth.testkit.TestEngine;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a scene's shapes and materials look like. */
class PictureTest {
    /** Half of full light, in sRGB. */
    private static final int HALF = 188;

    private static TestEngine engine;
    private static Board board;

    @BeforeAll
    static void loadTheBoard() {
        engine = Validated.engine().start();
        board = new Board(engine);
    }

    @AfterAll
    static void theValidationLayerSaidNothing() {
        Validated.closeInSilence(engine);
    }

    @Test
    void facingNorthXRunsRightAndYUpAndNearThingsHideFarOnes() {
        Photo axes = board.look("axes");

        assertThat(axes.row(0.5, -0.5, 0, 0.5)).isEqualTo(".G.");
        assertThat(axes.row(0, -0.5, 0, 0.5)).isEqualTo(".BR");
        assertThat(axes.row(-0.5, -0.5, 0, 0.5)).isEqualTo("...");
    }

    @Test
    void aPositiveYawTurnsNorthToEast() {
        assertThat(board.look("turned").row(0, -0.5, 0, 0.5)).isEqualTo("..R");
    }

    @Test
    void anUnlitPlaneIsOneMetreOfExactlyItsColour() {
        Photo plane = board.look("colour");

        assertThat(plane.at(0.46, 0.46).distance(Rgb.of(0x336699))).isLessThanOrEqualTo(1);
        assertThat(List.of(plane.at(0.54, 0), plane.at(0, 0.54))).containsOnly(Rgb.BLACK);
    }

    /** Worked out from the vertices and UVs of the Unity explorer's primitives. */
    @ParameterizedTest
    @CsvSource({
        "plane, SOUTH, RG/BY",
        "plane, NORTH, GR/YB",
        "plane-uvs, SOUTH, YB/GR",
        "plane-uvs, NORTH, GR/YB",
        "box, SOUTH, RG/BY",
        "box, NORTH, YB/GR",
        "box, WEST, GY/RB",
        "box, EAST, GY/RB",
        "box, ABOVE, GY/RB",
        "box, BELOW, BR/YG",
        "box-uvs, ABOVE, RR/RR",
        "box-uvs, BELOW, GG/GG",
        "box-uvs, WEST, BB/BB",
        "box-uvs, EAST, YY/YY",
        "box-uvs, NORTH, GG/GG",
        "box-uvs, SOUTH, BB/BB",
        "sphere, WEST, YB/GR",
        "cylinder, WEST, GR/YB",
        "cylinder, ABOVE, RG/BY",
        "cylinder, BELOW, BY/RG"
    })
    void texturesLieOnShapesAsInTheUnityExplorer(String exhibit, Side side, String quarters) {
        assertThat(board.look(exhibit, side).quarters()).isEqualTo(quarters);
    }

    @Test
    void roundShapesHaveTheirOutlines() {
        assertThat(board.look("sphere").row(0.4, 0.15, 0.4)).isEqualTo("B.");
        assertThat(board.look("cylinder").row(0.4, 0.45, 0.56)).isEqualTo("R.");
        assertThat(board.look("cone").quarters()).isEqualTo("../RR");
    }

    @ParameterizedTest
    @CsvSource({"wrap-default, RGGG", "wrap-repeat, RGRG", "wrap-mirror, RGGR"})
    void aTiledTextureWrapsAsAsked(String exhibit, String colours) {
        assertThat(board.look(exhibit).row(0.25, -0.375, -0.125, 0.125, 0.375)).isEqualTo(colours);
    }

    @Test
    void anOffsetIsAddedAfterTiling() {
        assertThat(board.look("offset").quarters()).isEqualTo("RG/RG");
    }

    @Test
    void texelsBlendUnlessTheFilterIsPoint() {
        assertThat(board.look("filter-point").row(0, -0.05, 0.05)).isEqualTo(".W");
        assertThat(board.look("filter-default").centre().red()).isCloseTo(HALF, within(10));
    }

    @Test
    void fineChecksAverageToGreyFromAfar() {
        Photo checks = board.look("mipmaps");

        assertThat(List.of(checks.left(), checks.centre(), checks.right()))
                .allSatisfy(pixel -> assertThat(pixel.green()).isCloseTo(HALF, within(3)));
    }

    @Test
    void aMissingTextureIsNamedAndLeavesThePlainColour() {
        assertThat(board.look("missing-texture").centre()).isEqualTo(Rgb.GREEN);
        engine.step(1);
        assertThat(board.scene().engineLog())
                .singleElement()
                .asString()
                .contains("images/absent.png");
    }

    /** The texture's left half has an alpha of a quarter, and its right half is solid. */
    @ParameterizedTest
    @CsvSource({
        "alpha-auto, 1, 1",
        "alpha-auto-cutoff, 0, 1",
        "alpha-opaque, 1, 1",
        "alpha-test, 0, 1",
        "alpha-test-low, 1, 1",
        "alpha-blend, 0.25, 1",
        "alpha-both, 0, 1",
        "alpha-colour, 0.125, 0.5"
    })
    void eachTransparencyModeLetsThroughItsShare(String exhibit, double left, double right) {
        double solid = board.look("alpha-opaque").right().light().x;
        Photo photo = board.look(exhibit);

        assertThat(solid).isGreaterThan(0.3);
        assertThat(photo.left().light().x / solid).isCloseTo(left, within(0.03));
        assertThat(photo.right().light().x / solid).isCloseTo(right, within(0.03));
    }

    @Test
    void anUnlitMaterialIsCutOutByItsTextureOrMaskedByItsAlphaTexture() {
        assertThat(board.look("alpha-unlit").quarters()).isEqualTo(".R/.R");
        assertThat(board.look("alpha-texture").quarters()).isEqualTo(".G/.G");
    }

    @Test
    void theNearerOfTwoPanesIsOnTopFromEitherSide() {
        assertThat(board.look("layers").centre().distance(new Rgb(HALF, 0, 137)))
                .isLessThanOrEqualTo(2);

        Rgb fromBehind = board.look("layers", Side.NORTH).centre();
        assertThat(fromBehind.light().z - fromBehind.light().x).isGreaterThan(0.2f);
    }

    @Test
    void lightComesFromAbove() {
        List<Integer> brightness =
                Stream.of(Side.BELOW, Side.NORTH, Side.SOUTH, Side.ABOVE)
                        .map(side -> board.look("bare", side).centre().green())
                        .toList();

        assertThat(brightness).isSorted().doesNotHaveDuplicates().allMatch(value -> value > 80);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mirrored", "flattened"})
    void aNegativeOrZeroScaleKeepsTheOutsideAndItsLight(String exhibit) {
        assertThat(board.look(exhibit).centre().distance(board.look("bare").centre()))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void aShapeScaledToNothingIsNotSeen() {
        assertThat(board.look("collapsed").centre()).isEqualTo(Rgb.BLACK);
    }

    @Test
    void emissionFollowsItsTexture() {
        Photo glowing = board.look("glowing");

        Rgb matte = board.look("matte").left();
        assertThat(glowing.left().green()).isEqualTo(matte.green());
        assertThat(glowing.left().red()).as("but for the halo").isCloseTo(matte.red(), within(10));
        assertThat(glowing.right().red())
                .isGreaterThan(240)
                .isGreaterThan(glowing.right().green() + 80);
    }

    @Test
    void greenInABumpTextureTiltsTheSurfaceUpwards() {
        int flat = board.look("matte").centre().green();
        Photo bumped = board.look("bumped");

        assertThat(bumped.left().green()).isGreaterThan(flat + 10);
        assertThat(bumped.right().green()).isLessThan(flat - 10);
    }

    @Test
    void polishedMetalMirrorsTheSkyAndTheGround() {
        Photo chrome = board.look("chrome");

        assertThat(chrome.at(0.1, 0.3).blue()).isGreaterThan(chrome.at(0.1, 0.3).red() + 50);
        assertThat(chrome.at(0.1, -0.3).green()).isGreaterThan(chrome.at(0.1, -0.3).blue());
    }

    @ParameterizedTest
    @ValueSource(strings = {"pbr-default", "pbr-not-numbers"})
    void unsetAndUnusableValuesTakeTheProtocolsDefaults(String exhibit) {
        assertThat(board.look(exhibit).centre())
                .isEqualTo(board.look("pbr-spelled-out").centre())
                .isNotEqualTo(board.look("bare").centre());
    }

    @Test
    void aShapeIsDrawnThoughItsCentreIsBehindTheCamera() {
        Vector3d end = board.centreOf("long-beam");
        engine.space().camera().position().set(end).add(0, 0.5, -2);
        engine.space().camera().lookAt(end);

        assertThat(board.photograph().centre()).isEqualTo(Rgb.RED);
    }

    @Test
    void theSkyIsAboveAndTheGroundBelowAndWhatIsBehindCostsNoDrawCall() {
        engine.space().camera().position().set(16, 2, -5);
        engine.space().camera().lookAt(new Vector3d(16, 2, -6));

        Photo away = board.photograph();

        assertThat(away.at(0, 1).blue()).isGreaterThan(away.at(0, 1).green());
        assertThat(away.at(0, -1).green()).isGreaterThan(away.at(0, -1).blue());
        assertThat(engine.session().stats().drawCalls()).isEqualTo(1);
    }
}
