package dev.plinth.webspace.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected ids come from the generator that Webspace uses: seedrandom 3.0.5. */
class ElementIdsTest {
    @Test
    void twinsDifferByIndexAndOnlyElementsCount() throws IOException {
        assertThat(ids("\n<img src=\"a.png\">text<!-- c -->\n<img src=\"a.png\">\n"))
                .containsExactly("ld79zcr", "ix2sl0a");
    }

    @Test
    void anElementIsHashedAsABrowserWouldWriteIt() throws IOException {
        assertThat(
                        ids(
                                "<IMG SRC='a.png?x=1&y=2' Loading=lazy draggable alt='say \"hi\"' />"
                                        + "<model src=m.svox style=\"transform:translate3d(100cm,0cm, -50cm)\"></model>"))
                .containsExactly("ehm6nif", "zs9vind");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void lineEndingsDoNotChangeAnId(String end) throws IOException {
        assertThat(
                        ids(
                                "<div style=\"font-family: emoji\">🌍</div><label>"
                                        + end
                                        + "  <h1>caf&eacute;&nbsp;&lt;3 &amp; more<br/></h1>"
                                        + end
                                        + "</label>"))
                .containsExactly("tkl9pla", "t70cqlo");
    }

    @Test
    void aValidIdIsKeptOnce() throws IOException {
        assertThat(
                        ids(
                                "<a id=\"abc1234\" href=\"b.html\"></a><a id=\"abc1234\" href=\"c.html\"></a>"
                                        + "<p>x</p><marquee id=\"Door\">Hi</marquee>"))
                .containsExactly("abc1234", "bjd6zdl", "hvax5xq", "tyzu0m1");
    }

    @Test
    void aDerivedIdThatIsTakenDoesNotHideItsObject() throws IOException {
        assertThat(ids("<img id=\"ix2sl0a\" src=\"a.png\"><img src=\"a.png\">")).hasSize(2);
    }

    private static Set<String> ids(String body) throws IOException {
        return ParsedPage.parse(("<body>" + body + "</body>").getBytes(UTF_8)).elements().keySet();
    }
}
