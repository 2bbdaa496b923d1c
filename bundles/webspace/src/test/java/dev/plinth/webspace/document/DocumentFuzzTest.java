package dev.plinth.webspace.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.joml.Quaternionf;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentFuzzTest {
    private static final String TEXT =
            """
            <h1 dir=rtl style="text-align:center">a <b>b<i>c</b> d</i></h1><pre>e\n  f</pre><p><br></p>
            <ol><li style="list-style-type:decimal"><a href="g&amp;">h</a><ul><li><code>i</code></ul></ol>
            <span style="color:hsl(10deg 50% 50%/.5);background-color:#f80">j&nbsp;<s>k</s></span>""";

    @FuzzTest
    void aTransformIsFiniteAndIsWrittenAsItWasRead() {
        Fuzz.text(
                        "translate3d(150cm, -2.5cm, 30cm) rotate3d(0.6, 0.8, 0, 1.2rad) scale3d(2, 0.5, 1)",
                        "ROTATE3D(0,1,0,90deg)translate3d(1e2mm,0,.5cm) matrix(1)")
                .rounds(1000)
                .check(
                        css -> {
                            Placement read = Placement.parse(css, _ -> {});
                            assertThat(read.matrix().isFinite()).isTrue();
                            assertThat(read.rotation().lengthSquared())
                                    .isCloseTo(1, within(0.001f));

                            Placement again = Placement.parse(read.css(), warning -> fail(warning));
                            assertThat(again.position().distance(read.position()))
                                    .isLessThan(0.02f);
                            assertThat(
                                            Math.abs(
                                                    new Quaternionf(again.rotation())
                                                            .dot(new Quaternionf(read.rotation()))))
                                    .isGreaterThan(0.999f);
                            assertThat(again.scale().distance(read.scale()))
                                    .isLessThan(0.02f + read.scale().length() / 100);
                        });
    }

    @FuzzTest
    void settingAPropertyChangesItAndNoOther() {
        Fuzz.text(
                        "Color : red !important; /* a;b */ background: url(a;b) ;font-family:'x;y'; transform: none",
                        "top:0;")
                .words("/*", "*/", "transform:")
                .check(
                        text -> {
                            var style = new InlineStyle(text);
                            Map<String, String> expected = style.properties();
                            expected.put("transform", "scale3d(1, 2, 3)");
                            assertThat(style.with("transform", "scale3d(1, 2, 3)").properties())
                                    .isEqualTo(expected);
                            expected.remove("transform");
                            assertThat(style.with("transform", null).properties())
                                    .isEqualTo(expected);
                        });
    }

    @FuzzTest
    void aColourIsWrittenAsItWasRead() {
        Fuzz.text("#f80c", "RebeccaPurple", "rgba(1, 50%, 255, 0.5)", "hsl(1.5rad 40% 60% / 20%)")
                .check(
                        css -> {
                            Rgba color = Fuzz.accepted(Rgba.parse(css));
                            assertThat(Rgba.parse(color.hex())).contains(color);
                        });
    }

    @FuzzTest
    void richTextIsWrittenAsItWasRead() {
        Fuzz.text(TEXT, "a<br>b <u> c</u>")
                .words(
                        "<pre>",
                        "<li>",
                        "<ol>",
                        "<code>",
                        "<br>",
                        "<table>",
                        "<script>",
                        "<a href>",
                        "&#13;",
                        "&#0;",
                        "<svg>")
                .rounds(400)
                .check(
                        html -> {
                            RichText read = RichText.parse(html);
                            assertThat(RichText.parse(read.html())).isEqualTo(read);
                        });
    }

    @FuzzTest
    void aDocumentGivesObjectsWithIdsOfTheirOwn() {
        String sample =
                """
                <!DOCTYPE html><html><head><meta charset="utf-8"><title>T</title>
                <link rel=canonical href="https://a.example/b c.html">
                <meta name="webspace.environment.terrain.type" content="hills">
                <meta name="webspace.environment.spawn_point.radius" content="10">
                <meta name="webspace.environment.spawn_point.transform" content="translate3d(1cm,2cm,3cm)">
                </head><body><nav><li><a href="b.html">B</a></nav>
                <img id="picture" src="a.png" style="transform:scale3d(2,2,2)" draggable>
                <embed src="a.pdf#page=2"><video src="a.mp4" loop currenttime="1.5"></video>
                <model src="a.svox"></model><a href="c.html"></a><marquee>Hi</marquee>
                <div style="font-family:emoji">🦊</div><label style="color:red"><p>a</p></label></body></html>""";
        Fuzz.bytes(sample.getBytes(UTF_8))
                .words(
                        "<table>",
                        "<frameset>",
                        "<template>",
                        "<!--",
                        "utf-16",
                        "<plaintext>",
                        "<div>",
                        "mailto:",
                        "<img>")
                .refusal(IOException.class)
                .rounds(250)
                .check(
                        html -> {
                            var document =
                                    WorldDocument.parse(html, URI.create("file:///site/a.html"));
                            assertThat(document.objects().stream().map(WorldObject::id))
                                    .doesNotHaveDuplicates();
                            assertThat(document.settings().spawnRadius())
                                    .isFinite()
                                    .isNotNegative();
                            assertThat(document.warnings())
                                    .allMatch(warning -> warning.matches("\\P{Cc}{1,400}"));
                        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"font-family: 'Arial", "color: rgb(1, 2, 3", "top: 0; /* later"})
    void aPropertyGoesBeforeWhatIsLeftOpen(String text) {
        assertThat(new InlineStyle(text).with("left", "1").text()).isEqualTo("left: 1; " + text);
    }

    @Test
    void aBlockOfCodeIsNotAlsoMarkedAsCode() {
        assertThat(RichText.parse("<i><code><pre>a")).isEqualTo(RichText.parse("<pre><i>a"));
    }

    @Test
    void aLongAxisStretchesNoFurtherThanAScaleCanSay() {
        assertThat(Placement.parse("rotate3d(3377, 0, 0, 1rad)", _ -> {}).scale().y())
                .isEqualTo(1e6f);
    }

    /** String's own case mapping would outlast the suite's time limit. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<img style='transform:%s'>",
                "<img style='%s:0'>",
                "<a%s>",
                "<img %s>",
                "<label><b %1$s %1$sa>a</a%1$s>"
            })
    void aLongRunOfSigmasIsReadLikeAnyOtherLetters(String markup) {
        assertThat(
                        Documents.body("<img src=a.png>" + markup.formatted("Σ".repeat(100_000)))
                                .objects())
                .isNotEmpty();
    }
}
