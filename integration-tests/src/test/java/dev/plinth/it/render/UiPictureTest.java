package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.asset.Image;
import dev.plinth.it.Puppets;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The pixels of a scene's interface: UiBackground, borders, opacity and clipping. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class UiPictureTest {
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;
    private static final int WHITE = 0xffffffff;

    private Easel easel;
    private Puppets puppets;
    private TestScene scene;
    private Image picture;

    @BeforeAll
    void open() throws IOException {
        easel = new Easel("low");
        puppets = easel.puppets;
        easel.engine.space().player().position().set(8, 0, 8);
        scene = puppets.running(easel.engine.load("ui-puppet"));
    }

    @AfterAll
    void close() {
        easel.close();
    }

    /** Shows an element of 96 by 96 on black, at the picture's corner. */
    private void show(String style, String props, String children) {
        puppets.run(
                scene,
                """
                ui(() => h(UiEntity, { uiTransform: { width: 200, height: 200 }, uiBackground: { color: Color4.Black() } },
                  h(UiEntity, { key: %d, uiTransform: { width: 96, height: 96, %s }, %s }, %s)))
                """
                        .formatted(scene.scene().ticks(), style, props, children));
        easel.engine.step(2);
        picture = easel.photograph().image();
    }

    /** The hues at pairs of coordinates. */
    private String at(int... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> Rgb.of(picture, xy[2 * i], xy[2 * i + 1]).hue())
                .collect(Collectors.joining());
    }

    private String texture(String url, String more) {
        return "uiBackground: { texture: { src: '%s', filterMode: 'point' }, %s }"
                .formatted(url, more);
    }

    @Test
    void aStretchedTextureFollowsItsUvsAndItsTint() throws IOException {
        String url = easel.servePicture("/four.png", 2, RED, GREEN, BLUE, WHITE);
        int[] quarters = {20, 20, 70, 20, 20, 70, 70, 70};
        show("", texture(url, "textureMode: 'stretch'"), "");
        assertThat(at(quarters)).isEqualTo("RGBW");
        show("", texture(url, "textureMode: 'stretch', uvs: [1, 0, 0, 0, 0, 1, 1, 1]"), "");
        assertThat(at(quarters)).as("turned clockwise").isEqualTo("BRWG");
        show(
                "",
                texture(
                        url,
                        "textureMode: 'stretch', uvs: [0, 0, 0, 0.5, 1, 0.5, 1, 0], color: Color4.Yellow()"),
                "");
        assertThat(at(quarters)).isEqualTo(".Y.Y");
    }

    @Test
    void aTextureInSightStaysInMemory() throws IOException {
        String url = easel.servePicture("/kept.png", 1, RED);
        show("", texture(url, "textureMode: 'stretch'"), "");
        easel.servePicture("/kept.png", 1, BLUE);
        for (int round = 0; round < 3; round++) {
            easel.engine.step(100);
            picture = easel.photograph().image();
            assertThat(at(48, 48)).isEqualTo("R");
        }
    }

    @Test
    void aCentredTextureKeepsItsSizeAndIsCutByASmallerBox() throws IOException {
        String url = easel.servePicture("/centre.png", 2, RED, GREEN, BLUE, WHITE);
        show("", texture(url, "textureMode: 'center'"), "");
        assertThat(at(31, 40, 32, 40, 63, 63, 64, 63)).isEqualTo(".RW.");
        show("width: 8", texture(url, "textureMode: 'center'"), "");
        assertThat(at(3, 40, 4, 40, 8, 40)).isEqualTo("RG.");
    }

    @Test
    void nineSlicesKeepTheirCorners() throws IOException {
        String url =
                easel.servePicture(
                        "/nine.png", 3, RED, GREEN, RED, GREEN, BLUE, GREEN, RED, GREEN, WHITE);
        show("", texture(url, "textureMode: 'nine-slices'"), "");
        assertThat(at(15, 15, 16, 15, 16, 16, 79, 79, 80, 79, 80, 80)).isEqualTo("RGBBGW");
        show(
                "",
                texture(
                        url,
                        "textureMode: 'nine-slices', textureSlices: { left: 2 / 3, right: 0, top: 0, bottom: 0 }"),
                "");
        assertThat(at(15, 48, 31, 48, 32, 48, 95, 48)).isEqualTo("GBGG");
    }

    @Test
    void bordersHaveTheirOwnWidthsColoursAndCorners() {
        show(
                """
                borderWidth: { top: 4, left: 8, right: 0, bottom: 0 }, borderColor: { top: Color4.Red(), left: Color4.Green() },
                borderRadius: { topLeft: 0, topRight: 0, bottomLeft: 0, bottomRight: 40 }
                """,
                "uiBackground: { color: Color4.Blue() }",
                "");
        assertThat(at(50, 3, 50, 4, 7, 50, 8, 50, 95, 5, 92, 92, 80, 80)).isEqualTo("RBGBB.B");
        show(
                "borderWidth: 6, borderColor: Color4.Red(), borderRadius: { topLeft: '50%', topRight: 900 }",
                "", "");
        assertThat(at(5, 5, 16, 16, 24, 24, 48, 2, 48, 48, 93, 48)).isEqualTo(".R.R.R");
    }

    @Test
    void hiddenOverflowCutsChildrenAtRoundCornersToo() {
        String child =
                "h(UiEntity, { uiTransform: { minWidth: 150, height: 150 }, uiBackground: { color: Color4.Green() } })";
        show("borderRadius: 30", "", child);
        assertThat(at(2, 2, 120, 120)).isEqualTo("GG");
        show("borderRadius: 30, overflow: 'hidden'", "", child);
        assertThat(at(2, 2, 20, 20, 95, 48, 96, 48, 120, 120)).isEqualTo(".GG..");
    }

    @Test
    void opacityMultipliesDownTheTree() {
        show(
                "opacity: 0.5",
                "",
                "h(UiEntity, { uiTransform: { width: 50, opacity: 0.5 }, uiBackground: { color: Color4.White() } })");
        assertThat(Rgb.of(picture, 20, 20).light().x).isCloseTo(0.25f, within(0.01f));
    }

    @Test
    void textTakesItsColourAndItsTags() {
        show(
                "",
                "uiText: { value: '\u2588<color=#00ff00>\u2588</color>', fontSize: 40, font: 'monospace', color: Color4.Red() }",
                "");
        assertThat(at(36, 48, 60, 48, 10, 48)).isEqualTo("RG.");
    }
}
