package dev.plinth.webspace.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.webspace.document.Documents;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.WorldSettings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatchTest {
    private static final String WORLD =
            """
            <!DOCTYPE html>
            <html>
            <head>
            \t<meta charset="CHARSET">
            \t<META content=hills name='webspace.environment.terrain.type'>
            </head>
            <body>
            \t<!-- café -->
            \t<IMG ID=picture src='é.png' draggable STYLE='opacity:1;/* a;b */TRANSFORM : scale3d(2,2,2) !important' >
            \t<label id="sign001" alt="" style="color:red">old</label>
            \t<p>caf&eacute;</p>
            \t<a id="doomed1" href=x></a>
            </body>
            </html>
            """;

    @TempDir private Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false, LF",
        "UTF-8, true, CRLF",
        "UTF-16LE, true, CRLF",
        "UTF-16BE, true, LF",
        "windows-1252, false, CR"
    })
    void onlyWhatChangedIsWritten(String charset, boolean mark, String ending) throws IOException {
        Function<String, byte[]> encode =
                text ->
                        ((mark ? "\uFEFF" : "") + text.replace("CHARSET", charset))
                                .replace("\n", ending.replace("CR", "\r").replace("LF", "\n"))
                                .getBytes(Charset.forName(charset));
        Edition before = edition(encode.apply(WORLD));
        var items = new LinkedHashMap<>(before.document().items());
        items.compute(
                Fields.HEAD,
                (_, old) -> old.with(WorldSettings.TERRAIN, "flat").with(WorldSettings.SEED, "4"));
        items.compute(
                "picture",
                (_, old) ->
                        old.with(Fields.TRANSFORM, "scale3d(3, 3, 3)")
                                .with(Fields.DRAGGABLE, null));
        items.compute(
                "sign001",
                (_, old) ->
                        old.with(Fields.HTML, "né🌵")
                                .with("@alt", "\"")
                                .with(Fields.DRAGGABLE, "")
                                .with("style:width", "1"));
        items.remove("doomed1");
        items.put("newborn", Fields.NONE.with(Fields.TAG, "img").with(Fields.SRC, "b.png"));

        Edition after = Patch.apply(before, items);

        String expected =
                WORLD.replace("content=hills", "content=\"flat\"")
                        .replace(
                                "\n</head>",
                                "\n\t<meta name=\"webspace.environment.terrain.seed\" content=\"4\" />\n</head>")
                        .replace("2,2,2", "3, 3, 3")
                        .replace(" draggable", "")
                        .replace(
                                "alt=\"\" style=\"color:red\">old",
                                "alt=\"&quot;\" style=\"color:red; width: 1;\" draggable=\"\">né"
                                        + (charset.startsWith("UTF") ? "🌵" : "&#127797;"))
                        .replace(
                                "<a id=\"doomed1\" href=x></a>",
                                "<img id=\"newborn\" src=\"b.png\" />");
        assertThat(new String(after.bytes().toByteArray(), Charset.forName(charset)))
                .isEqualTo(new String(encode.apply(expected), Charset.forName(charset)));
        assertThat(after.document().items()).isEqualTo(items);
    }

    @Test
    void bytesThatAreInvalidInTheEncodingAreKept() throws IOException {
        String start =
                "<body><!-- caf\u00e9 \u00f0\u009f \u00f0\u009f\u008c\u00b5"
                        + "x".repeat(20_000)
                        + " --><img id=picture src=";

        Edition after =
                changed(
                        edition((start + "a>\u00ff").getBytes(StandardCharsets.ISO_8859_1)),
                        Fields.SRC,
                        "b");

        assertThat(after.bytes().toString(StandardCharsets.ISO_8859_1))
                .isEqualTo(start + "\"b\">\u00ff");
    }

    @Test
    void anElementWithoutAnIdIsGivenWhatItWasReadWith() throws IOException {
        Edition after = changed(edition("<label>Hi</label>".getBytes(UTF_8)), "style:color", "red");

        assertThat(after.bytes().toStringUtf8())
                .matches(
                        "<label id=\"\\w{7}\" draggable=\"\" style=\"color: red;\"><h1>Hi</h1></label>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "<!DOCTYPE html>",
                "<!DOCTYPE html><title>t</title>",
                "<html><head></head></html>",
                "words",
                "<body></body>",
                "<img src=a><label>never closed",
                "<p>a<p>b",
                "<body><model src=a.glb /></body>",
                "<img src=a><!-- never closed"
            })
    void aSparseOrCarelessDocumentTakesAnObjectAndASetting(String html) throws IOException {
        Edition before = edition(html.getBytes(UTF_8));
        var items = new LinkedHashMap<>(before.document().items());
        items.compute(Fields.HEAD, (_, old) -> old.with(WorldSettings.SEED, "4"));
        items.put("newborn", Fields.NONE.with(Fields.TAG, "label").with(Fields.HTML, "new"));

        Edition after = Patch.apply(before, items);

        assertThat(after.document().items().values())
                .containsExactlyInAnyOrderElementsOf(items.values());
        assertThat(
                        after.bytes()
                                .toStringUtf8()
                                .replaceAll("\n *<(meta .*?/>|label id.*?</label>)", ""))
                .isEqualTo(html);
    }

    @Test
    void aSaveKeepsLinksAndPermissionsAndYieldsToAnotherWrite() throws IOException {
        Path real = Files.writeString(folder.resolve("real.html"), "one");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.html"), real);

        assertThat(SafeFiles.replace(link, "one".getBytes(UTF_8), "two".getBytes(UTF_8))).isTrue();
        assertThat(SafeFiles.replace(link, "one".getBytes(UTF_8), "three".getBytes(UTF_8)))
                .isFalse();

        assertThat(link).isSymbolicLink().hasContent("two");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../a.svox",
                "%2e%2e/a.svox",
                "/a.svox",
                "//host/a.svox",
                "file:a.svox",
                "out/a.svox",
                "out/new/a.svox"
            })
    void nothingIsWrittenOutsideTheWorldsFolder(String src) throws IOException {
        Path site = Files.createDirectory(folder.resolve("site"));
        Files.createSymbolicLink(site.resolve("out"), folder);
        var file = new DocumentFile(site.resolve("a.html"), Documents.LOCATION);

        assertThatThrownBy(() -> file.beside(src))
                .hasMessageContaining("not in the world's folder");
    }

    @Test
    void anElementWithoutItsEndTagDoesNotTakeThoseAfterItAlong() throws IOException {
        Edition before =
                edition(
                        "<body>\n<model id=tree001 src=a.svox />\n<div id=essay01>Words</div>"
                                .getBytes(UTF_8));
        var items = new LinkedHashMap<>(before.document().items());
        items.remove("tree001");

        assertThatThrownBy(() -> Patch.apply(before, items))
                .hasMessageStartingWith("line 2: </model> is missing");
    }

    @Test
    void anElementThatIsPutBackHasItsChildren() throws IOException {
        String link = "<a id=\"link001\" href=\"x\">Read <b>this</b></a>";
        Edition before = edition(("<body>" + link + "</body>").getBytes(UTF_8));
        var items = new LinkedHashMap<>(before.document().items());
        items.remove("link001");

        Edition undone = Patch.apply(Patch.apply(before, items), before.document().items());

        assertThat(undone.bytes().toStringUtf8()).containsOnlyOnce(link);
    }

    @Test
    void anObjectCannotTakeThePlaceOfAnElementThatIsNone() throws IOException {
        Edition before = edition("<body><p id=credits>Mine</p></body>".getBytes(UTF_8));
        var items = new LinkedHashMap<>(before.document().items());
        items.put("credits", Fields.NONE.with(Fields.TAG, "label").with(Fields.HTML, "Theirs"));

        assertThat(Patch.apply(before, items).bytes()).isEqualTo(before.bytes());
    }

    private static Edition changed(Edition before, String field, String value) throws IOException {
        var items = new LinkedHashMap<>(before.document().items());
        items.compute(items.lastEntry().getKey(), (_, old) -> old.with(field, value));
        return Patch.apply(before, items);
    }

    private static Edition edition(byte[] html) throws IOException {
        return Edition.of(html, Documents.LOCATION);
    }
}
