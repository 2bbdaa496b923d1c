package dev.plinth.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.util.List;

class MarkupFuzzTest {
    private static final TextStyle STYLE = TextStyle.of(TextStyle.Font.SANS, 10, Color.WHITE);
    private static final String[] SAMPLES = {
        "<b>a<i>b</b></i> <size=120%>c</size><br><color=#f80>d</color><#00f8>e\r\n<noparse><u></noparse>",
        "<align=right><indent=50%><line-height=2em>א 1 कि <space=3em>ก😀<cspace=-9>漢 <mspace=2>x y",
        "<mark><u><s><voffset=1.5px>a</voffset><sup>2</sup> <smallcaps>Ab <nobr>c d<alpha=#80><zwsp>é"
    };
    private static final String[] WORDS = {
        "<size=999999em>",
        "<size=0>",
        "<space=999999em>",
        "<cspace=999999em>",
        "<line-height=0>",
        "</size>",
        "\u202e",
        "\u0301",
        "\u200d",
        "\u00ad"
    };

    @FuzzTest
    void eachCharacterComesFromItsOwnPartOfTheSource() {
        Fuzz.text(SAMPLES)
                .words(WORDS)
                .check(
                        source -> {
                            StyledText text = Markup.read(source, STYLE, box(source));
                            int reached = 0;
                            for (int i = 0; i < text.length(); i++) {
                                Look look = text.look(i);
                                if (text.sourceStart(i) < reached
                                        || !Float.isFinite(
                                                look.size()
                                                        + look.rise()
                                                        + look.spacing()
                                                        + look.indent())) {
                                    fail(
                                            "character %d, from %d, has %s",
                                            i, text.sourceStart(i), look);
                                }
                                reached = text.sourceEnd(i);
                            }
                            assertThat(reached).isLessThanOrEqualTo(source.length());
                        });
    }

    @FuzzTest
    void anyMarkupIsSetInFinitePlaces() {
        var typesetter = new HarfBuzzTypesetter(List::of);
        Fuzz.text(SAMPLES)
                .words(WORDS)
                .rounds(250)
                .check(
                        source -> {
                            TextBlock block = typesetter.layout(source, STYLE, box(source));
                            assertThat(
                                            block.quads().stream()
                                                    .map(Quad::area)
                                                    .filter(
                                                            area ->
                                                                    !Float.isFinite(
                                                                            area.right()
                                                                                    + area
                                                                                            .bottom()))
                                                    .findAny())
                                    .isEmpty();
                            Rect caret = block.caret(source.length() / 2);
                            assertThat(block.indexAt(caret.right(), caret.bottom()))
                                    .isBetween(0, source.length());
                        });
        // Not after a failure, when the parser's thread may still be using its fonts.
        typesetter.close();
    }

    /** Of a width and a height that vary with the input. */
    private static TextBox box(String source) {
        return new TextBox(
                (float) (source.length() % 60),
                TextBox.Align.CENTER,
                0,
                source.length() % 5 * 1000 + source.length() % 3,
                true);
    }
}
