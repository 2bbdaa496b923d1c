package dev.plinth.it.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.text.Typesetter;
import dev.plinth.it.render.Canvas.Ink;
import java.io.IOException;
import org.assertj.core.data.Offset;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a TextShape does to the picture. */
class TextShapeTest {
    /** Inter's capitals are 0.727 em high, and an em is 1.05 m at the default size. */
    private static final double CAPITAL = 0.763;

    private static final double LINE = 1.27;
    private static final Offset<Double> NEAR = within(0.05);

    private static Easel easel;

    @BeforeAll
    static void start() throws IOException {
        easel = new Easel("low");
    }

    @AfterAll
    static void theValidationLayerSaidNothing() {
        easel.close();
    }

    @Test
    void byDefaultItIsWhiteCentredAndAboutAMetreToTheEm() {
        Canvas picture = text("text: 'H'");

        assertThat(picture.ink().height()).isCloseTo(CAPITAL, NEAR);
        assertThat(picture.ink().x()).isCloseTo(0, NEAR);
        assertThat(picture.ink().y()).isCloseTo(0, NEAR);
        assertThat(picture.at(0, 0)).isEqualTo(Rgb.of(0xffffff));
        assertThat(picture.at(0, 0.3)).isEqualTo(Rgb.BLACK);
    }

    @Test
    void itReadsFromTheSouthInExactlyItsColour() {
        Canvas picture =
                text("text: 'L', fontSize: 30, textColor: Color4.fromHexString('#3399cc')");
        Ink ink = picture.ink();

        assertThat(picture.at(ink.left() + 0.1, ink.top() - 0.1).distance(Rgb.of(0x3399cc)))
                .isLessThan(2);
        assertThat(picture.at(ink.right() - 0.1, ink.top() - 0.1)).isEqualTo(Rgb.BLACK);
    }

    @Test
    void anEdgeIsSharpFromCloseUpAndSmallTextKeepsItsWeight() {
        Ink stem = text("text: 'I'").ink();
        Canvas close = easel.photograph(new Vector3d(8 + stem.left(), 8, 8), 0.15);
        Ink grey = close.ink(pixel -> pixel.red() > 10 && pixel.red() < 245);

        assertThat(close.ink().area()).isPositive();
        assertThat(grey.area() / close.ink().height() / close.metresPerPixel())
                .as("pixels of blur")
                .isLessThan(2);

        Canvas small = text("text: 'HHHHHHHHHHHHHHHHHHHH', fontSize: 0.8");
        assertThat(small.ink().width()).isCloseTo(1.25, within(0.1));
        assertThat(small.ink().height()).isLessThan(0.11);
    }

    @ParameterizedTest
    @CsvSource({
        "TOP_LEFT, 1, -1",
        "TOP_CENTER, 0, -1",
        "MIDDLE_RIGHT, -1, 0",
        "BOTTOM_RIGHT, -1, 1"
    })
    void withoutWrappingItAlignsAboutItsEntity(String mode, int right, int up) {
        Ink ink =
                text("text: 'H', width: 3, height: 3, textAlign: TextAlignMode.TAM_" + mode).ink();

        assertThat(ink.x()).isCloseTo(right * 0.39, NEAR);
        assertThat(ink.y()).isCloseTo(up * LINE / 2, NEAR);
    }

    @Test
    void wrappedTextKeepsToItsBoxItsPaddingAndItsLineCount() {
        String box =
                "text: 'HH HH HH HH HH', fontSize: 5, textWrapping: true, width: 3, height: 3, textAlign: TextAlignMode.TAM_TOP_LEFT";
        Ink wrapped = text(box).ink();

        assertThat(wrapped.left()).isBetween(-1.5, -1.42);
        assertThat(wrapped.right()).isBetween(1.0, 1.5);
        assertThat(wrapped.top()).isBetween(1.3, 1.5);
        assertThat(wrapped.height()).isCloseTo((LINE + CAPITAL) / 2, NEAR);

        Ink padded = text(box + ", paddingLeft: 0.5, paddingTop: 0.3").ink();
        assertThat(padded.left()).isCloseTo(wrapped.left() + 0.5, NEAR);
        assertThat(padded.top()).isCloseTo(wrapped.top() - 0.3, NEAR);
        assertThat(padded.height()).isCloseTo(LINE + CAPITAL / 2, NEAR);

        assertThat(text(box + ", lineCount: 1").ink().height()).isCloseTo(CAPITAL / 2, NEAR);
        assertThat(text(box + ", lineSpacing: 100").ink().height())
                .isCloseTo(wrapped.height() + 0.525, NEAR);
    }

    @Test
    void anAutomaticSizeFillsTheBox() {
        Ink ink =
                text("text: 'H', fontSize: 1, fontAutoSize: true, textWrapping: true, width: 4, height: 3 * "
                                + LINE)
                        .ink();

        assertThat(ink.height()).isCloseTo(3 * CAPITAL, NEAR);
    }

    @Test
    void anOutlineSurroundsTheLettersAndAShadowLiesAside() {
        Canvas outlined =
                text("text: 'I', fontSize: 30, outlineWidth: 0.3, outlineColor: Color3.Red()");
        Ink letter = outlined.ink(Rgb.of(0xffffff));

        assertThat(outlined.ink(Rgb.RED).left()).isCloseTo(letter.left() - 0.19, NEAR);
        assertThat(outlined.ink(Rgb.RED).top()).isCloseTo(letter.top() + 0.19, NEAR);

        Ink shadow =
                text("text: 'I', fontSize: 30, shadowOffsetX: 1, shadowOffsetY: -0.5, shadowColor: Color3.Blue()")
                        .ink(Rgb.BLUE);
        assertThat(shadow.right()).isCloseTo(letter.right() + 0.315, NEAR);
        assertThat(shadow.bottom()).isCloseTo(letter.bottom() - 0.158, NEAR);
    }

    @Test
    void tagsAndFontsTakeEffect() {
        Canvas picture = text("text: '<color=red>H</color><size=20><#00ff00>H'");

        assertThat(picture.ink(Rgb.RED).height()).isCloseTo(CAPITAL, NEAR);
        assertThat(picture.ink(Rgb.GREEN).height()).isCloseTo(2 * CAPITAL, NEAR);
        assertThat(text("text: 'iiii', font: Font.F_MONOSPACE").ink().width())
                .isGreaterThan(2 * text("text: 'iiii'").ink().width());
    }

    @Test
    void emojiHaveTheirOwnColoursAndStandUpright() {
        Canvas picture = text("text: '🇺🇦', fontSize: 20");

        assertThat(picture.at(0, 0.35).blue()).isGreaterThan(picture.at(0, 0.35).red() + 100);
        assertThat(picture.at(0, -0.35).red()).isGreaterThan(picture.at(0, -0.35).blue() + 100);
    }

    @Test
    void theFirstWordOfHebrewIsOnTheRight() {
        Canvas picture = text("text: '<color=red>אב</color> <color=green>גד'");

        assertThat(picture.ink(Rgb.RED).left())
                .isGreaterThan(picture.ink(Rgb.GREEN).right())
                .isLessThan(0.5);
    }

    @Test
    void itIsHiddenByWhatIsNearerAndEndsAtItsScenesEdge() {
        text("text: '<mark=#f00><color=#0000>HH', fontSize: 20");
        Ink covered =
                easel.run(
                                """
                                const box = engine.addEntity()
                                Transform.create(box, { parent: it, position: Vector3.create(2, 0, -0.1), scale: Vector3.create(4, 4, 1) })
                                MeshRenderer.setPlane(box)
                                """)
                        .photograph()
                        .ink(Rgb.RED);
        assertThat(covered.right()).isCloseTo(0, NEAR);

        easel.run("Transform.getMutable(it).position.x = 0.5");
        assertThat(easel.photograph(new Vector3d(0.5, 8, 8), 3).ink(Rgb.RED).left())
                .isCloseTo(-0.55, NEAR);
    }

    @Test
    void itFollowsItsComponentAndItsVisibilityAndOutlivesSwaps() {
        text("text: 'H'");
        Ink changed = easel.run("TextShape.getMutable(it).text = 'H\\\\nH'").photograph().ink();
        assertThat(changed.height()).isCloseTo(LINE + CAPITAL, NEAR);

        easel.swap("dev.plinth.text");
        easel.swap("dev.plinth.component.text-shape");
        assertThat(easel.after(0.1).photograph().ink()).isEqualTo(changed);

        assertThat(
                        easel.run("VisibilityComponent.create(it, { visible: false })")
                                .photograph()
                                .ink()
                                .area())
                .isZero();
        assertThat(easel.run("VisibilityComponent.deleteFrom(it)").photograph().ink())
                .isEqualTo(changed);
        assertThat(easel.run("TextShape.deleteFrom(it)").photograph().ink().area()).isZero();
    }

    @Test
    void aTypesetterThatFailsCostsTheTextAndNotThePicture() {
        var broken =
                easel.engine.provide(
                        Typesetter.class,
                        (_, _, _) -> {
                            throw new UnsatisfiedLinkError();
                        });
        assertThat(text("text: 'H'").ink().area()).isZero();
        broken.unregister();

        assertThat(easel.scene.engineLog()).anyMatch(line -> line.contains("UnsatisfiedLinkError"));
        assertThat(text("text: 'H'").ink().area()).isPositive();
    }

    @Test
    void numbersThatAreNoneDoNoHarm() {
        Ink ink =
                text("text: 'H', paddingTop: NaN, lineSpacing: Infinity, outlineWidth: NaN, shadowBlur: -1, lineCount: -5, textAlign: 77, font: 77")
                        .ink();

        assertThat(ink).isEqualTo(text("text: 'H'").ink());
    }

    @Test
    void textPastAScenesLimitIsLeftOutWithOneWarning() {
        easel.show(
                """
                for (let i = 0; i < 20; i++) {
                  const child = engine.addEntity()
                  Transform.create(child, { parent: it })
                  TextShape.create(child, { text: 'x'.repeat(16000) })
                }
                """);

        assertThat(easel.scene.engineLog())
                .filteredOn(line -> line.contains("250000 characters"))
                .hasSize(1);
        assertThat(text("text: 'H'").ink().area()).isPositive();
    }

    private static Canvas text(String fields) {
        return easel.show("TextShape.create(it, { " + fields + " })").photograph();
    }
}
