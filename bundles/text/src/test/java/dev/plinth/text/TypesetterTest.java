package dev.plinth.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.quad.DistanceField;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Layout with the shipped fonts alone. */
class TypesetterTest {
    private static final TextStyle STYLE = TextStyle.of(TextStyle.Font.SANS, 10, Color.WHITE);
    private static final TextBox RICH =
            new TextBox(Float.POSITIVE_INFINITY, TextBox.Align.LEFT, 0, Integer.MAX_VALUE, true);
    private static final HarfBuzzTypesetter TYPESETTER = new HarfBuzzTypesetter(List::of);

    @AfterAll
    static void close() {
        TYPESETTER.close();
    }

    @Test
    void pairsAreKerned() {
        assertThat(rich("AV").width()).isLessThan(rich("A").width() + rich("V").width() - 0.3f);
    }

    @Test
    void asciiIsSetAloneAsItIsBesideOtherLetters() {
        String printable =
                IntStream.rangeClosed(' ', '~').mapToObj(Character::toString).collect(joining());
        for (TextStyle.Font font : TextStyle.Font.values()) {
            TextStyle style = TextStyle.of(font, 10, Color.WHITE);
            String text = printable + " 1 AV <b>fi 7</b> <i>-> x</i> ";
            List<Quad> alone = TYPESETTER.layout(text, style, RICH).quads();

            assertThat(alone).hasSizeGreaterThan(94);
            assertThat(TYPESETTER.layout(text + "é", style, RICH).quads())
                    .hasSize(alone.size() + 1)
                    .startsWith(alone.toArray(Quad[]::new));
        }
    }

    @Test
    void aFieldIsHighInsideItsGlyphAndZeroAtItsRim() {
        DistanceField stem = field(rich("l").quads().getFirst());
        int row = stem.size().height() / 2 * stem.size().width();

        assertThat(Byte.toUnsignedInt(stem.texels().byteAt(row + stem.size().width() / 2)))
                .isBetween(150, 180);
        assertThat(Byte.toUnsignedInt(stem.texels().byteAt(row))).isLessThan(10);
    }

    @Test
    void arabicLettersJoinAndRunFromTheRight() {
        List<DistanceField> forms =
                rich("ههه").quads().stream().map(TypesetterTest::field).toList();

        assertThat(forms)
                .hasSize(3)
                .doesNotHaveDuplicates()
                .doesNotContain(field(rich("ه").quads().getFirst()));
        assertThat(order("ههه")).containsExactly(2, 1, 0);
    }

    @Test
    void hebrewWithinLatinIsReversedInPlace() {
        assertThat(order("a אב b")).containsExactly(0, 1, 3, 2, 4, 5);
    }

    @Test
    void aDevanagariVowelSignMovesBeforeItsConsonant() {
        DistanceField consonant = field(rich("क").quads().getFirst());

        assertThat(rich("कि").quads())
                .hasSize(2)
                .last()
                .extracting(TypesetterTest::field)
                .isSameAs(consonant);
    }

    @ParameterizedTest
    @ValueSource(strings = {"😀", "👍🏽", "👨\u200d👩\u200d👧", "🇧🇷", "❤\ufe0f", "1\ufe0f\u20e3"})
    void anEmojiSequenceIsOnePicture(String emoji) {
        assertThat(rich(emoji).quads())
                .singleElement()
                .extracting(Quad::fill)
                .isInstanceOf(Fill.Picture.class);
    }

    @Test
    void aCharacterThatNoShippedFontHasComesFromAFolderOfFontsOrElseIsABox(@TempDir Path folder)
            throws IOException {
        assertThat(field(rich("漢").quads().getFirst()))
                .isSameAs(field(rich("字").quads().getFirst()));

        Files.writeString(folder.resolve("broken.ttf"), "no font");
        try (var thai =
                Fonts.class.getResourceAsStream(
                        "/fonts/noto-sans-thai/400Regular/NotoSansThai_400Regular.ttf")) {
            Files.copy(thai, folder.resolve("Thai.TTF"));
        }
        try (var fonts = new SystemFonts(() -> List.of(folder, folder.resolve("absent")))) {
            assertThat(fonts.find('ก')).isPresent();
            assertThat(fonts.find('漢')).isEmpty();
        }
    }

    @Test
    void linesBreakBetweenWordsAndOnlyAWordTooLongIsSplit() {
        assertThat(starts("one two three", rich("one two").width())).containsExactly(0, 8);
        assertThat(starts("mmmmm", rich("mm").width())).containsExactly(0, 2, 4);
        assertThat(starts("ภาษาไทย", rich("ภาษาไท").width())).containsExactly(0, 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\r\nb", "a\rb", "a<br>b", "a<BR/>b", "\ufeffa\nb"})
    void everyKindOfLineEndGivesTheSameLines(String text) {
        assertThat(rich(text).quads()).isEqualTo(rich("a\nb").quads());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<color=red>a</color>b",
                "<#f00>a</color>b",
                "<COLOR=\"#FF0000FF\">a</Color>b",
                "<color=#ff0000><color=blue></color>a</color></color>b"
            })
    void aColourIsReadHoweverItIsWritten(String text) {
        assertThat(rich(text).quads())
                .extracting(Quad::color)
                .containsExactly(new Color(1, 0, 0, 1), Color.WHITE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"20", "200%", "+10", "2em"})
    void aSizeIsAbsoluteOrRelative(String size) {
        assertThat(rich("<size=" + size + ">word").width())
                .isCloseTo(2 * rich("word").width(), within(0.01f));
    }

    @Test
    void tagsChangeTheLettersAndAddRules() {
        assertThat(rich("<b>word").width()).isGreaterThan(rich("word").width());
        assertThat(field(rich("<i>w").quads().getFirst()))
                .isNotSameAs(field(rich("w").quads().getFirst()));
        assertThat(rich("<u><s><mark>ab").quads())
                .filteredOn(quad -> quad.fill().equals(Fill.SOLID))
                .hasSize(3);
        assertThat(rich("<uppercase>ab").quads()).isEqualTo(rich("AB").quads());
        assertThat(rich("<sup>2").quads().getFirst().area().bottom())
                .isLessThan(rich("<sub>2").quads().getFirst().area().bottom());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 < 2 > 0", "<3", "<unknown>", "<color=nope>", "<size=big>", "<b"})
    void whatIsNoTagStaysText(String text) {
        assertThat(rich(text)).isEqualTo(TYPESETTER.layout(text, STYLE, TextBox.UNBOUNDED));
    }

    @Test
    void tagsAreTextInPlainBoxesAndWithinNoparse() {
        List<Quad> plain = TYPESETTER.layout("<b>", STYLE, TextBox.UNBOUNDED).quads();

        assertThat(plain).hasSize(3).isEqualTo(rich("<noparse><b></noparse>").quads());
    }

    @Test
    void aCaretAndAPointAgree() {
        TextBlock block = rich("office\nשלום");

        for (int index = 0; index <= 11; index++) {
            Rect caret = block.caret(index);
            assertThat(block.indexAt(caret.x(), caret.y() + 1)).isEqualTo(index);
        }
    }

    @Test
    void textPastTheLimitIsLeftOut() {
        assertThat(rich("x".repeat(1_000_000)).quads()).hasSize(Typesetter.MAX_LENGTH);
    }

    @Test
    void anyMixOfTagsAndScriptsGivesFiniteQuads() {
        String[] parts = {
            "a",
            " ",
            "\n",
            "\t",
            "\0",
            "\u0301",
            "\ud83d",
            "\u202e",
            "\u200d",
            "ه",
            "א",
            "कि",
            "ก",
            "😀",
            "漢",
            "<",
            "<b>",
            "<i>",
            "</i>",
            "<size=0>",
            "<size=999999em>",
            "<cspace=-9>",
            "<space=3em>",
            "<space=999999em>",
            "<mspace=2>",
            "<nobr>",
            "<indent=50%>",
            "<line-height=0>",
            "<smallcaps>",
            "<align=right>",
            "<br>"
        };
        var random = new Random(7);
        for (int i = 0; i < 500; i++) {
            String text =
                    random.ints(random.nextInt(14), 0, parts.length)
                            .mapToObj(part -> parts[part])
                            .collect(Collectors.joining());
            var box =
                    new TextBox(
                            (float) random.nextInt(60),
                            TextBox.Align.CENTER,
                            0,
                            random.nextInt(5),
                            true);

            assertThat(TYPESETTER.layout(text, STYLE, box).quads())
                    .as(text)
                    .allMatch(quad -> Float.isFinite(quad.area().right() + quad.area().bottom()));
        }
    }

    private static TextBlock rich(String text) {
        return TYPESETTER.layout(text, STYLE, RICH);
    }

    private static DistanceField field(Quad quad) {
        return ((Fill.Field) quad.fill()).field();
    }

    private static List<Integer> order(String text) {
        return rich(text).lines().getFirst().clusters().stream()
                .map(TextBlock.Cluster::start)
                .toList();
    }

    private static List<Integer> starts(String text, float width) {
        return TYPESETTER.layout(text, STYLE, TextBox.wrapped(width)).lines().stream()
                .map(TextBlock.Line::start)
                .toList();
    }
}
