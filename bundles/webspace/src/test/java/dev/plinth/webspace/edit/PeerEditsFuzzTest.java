package dev.plinth.webspace.edit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.comms.Comms;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.io.TempDir;

/** A member who has answered the challenge sends anything at all to the document's writer. */
class PeerEditsFuzzTest {
    private static final String WORLD =
            "<html><head>"
                    + Table.CANONICAL
                    + "</head><body><label id=sign001 draggable><h1>Hi</h1></label></body></html>";

    /** Stands for the time of sending, so that each write beats those before it. */
    private static final String NOW = "\"time\":7,";

    /** The version, and the flags of a message in one part. */
    private static final String WHOLE = "\1\3";

    private static final int INPUTS_A_TABLE = 50;

    @TempDir private Path folder;
    private Table table;
    private Table.Player guest;
    private int inputs;
    private int saves;

    @FuzzTest
    void theWriterCarriesOnAndSavesNoActiveContent() {
        Fuzz.text(
                        writes(
                                "sign001",
                                "style:transform",
                                "translate3d(1cm, 2cm, 3cm)",
                                "sign001",
                                "style:color",
                                "red"),
                        writes(
                                "sign001",
                                "html",
                                "<p style='color:red'><a href='https://a.example/'>b</a></p>"),
                        writes(
                                "picture", "tag", "img", "picture", "@src", "a.png", "picture",
                                "@alt", "c"),
                        writes("voxels a.svox", "1,2,-3", "#ff8800"),
                        WHOLE + "{\"type\":\"reactji\",\"emoji\":\"🎉\"}",
                        WHOLE + "{\"type\":\"want\",\"src\":\"a.png\"}",
                        WHOLE
                                + "{\"type\":\"upload_asset_request\",\"id\":\"1\",\"name\":\"a.svox\"}\0size=1")
                .words(
                        "<script>",
                        " onclick=x ",
                        "javascript:",
                        "</label>",
                        "<!--",
                        "text ",
                        "head",
                        "saves",
                        "files",
                        "../")
                .rounds(1200)
                .mebibytes(64)
                .check(this::send);

        assertThat(saves).as("inputs that reached the file").isGreaterThan(10);
    }

    private void send(String payload) throws IOException {
        if (inputs++ % INPUTS_A_TABLE == 0) {
            table = new Table(folder, WORLD);
            guest = table.visitor("guest");
            table.owner("owner");
            table.pass(5);
        }
        String timed = payload.replace(NOW, "\"time\":" + table.millis() + ",");
        guest.send(
                ByteString.copyFromUtf8(
                        timed.substring(0, Math.min(timed.length(), Comms.MAX_PAYLOAD / 4))),
                List.of());
        String before = table.text();
        table.pass(3);
        saves += table.text().equals(before) ? 0 : 1;

        for (Element element : Jsoup.parse(table.text()).body().getAllElements()) {
            assertThat(element.normalName()).isNotEqualTo("script");
            assertThat(element.attributes().asList())
                    .noneMatch(each -> each.getKey().startsWith("on"));
            assertThat(element.attr("href").strip()).doesNotStartWithIgnoringCase("javascript:");
        }
    }

    /** Each three words are an item, a field and a value. */
    private static String writes(String... words) {
        var list =
                new StringJoiner(
                        ",", WHOLE + "{\"type\":\"writes\",\"lastSave\":\"\",\"writes\":[", "]}");
        for (int i = 0; i < words.length; i += 3) {
            list.add(
                    "{\"item\":\"%s\",\"field\":\"%s\",\"value\":\"%s\",%s\"author\":\"a\"}"
                            .formatted(words[i], words[i + 1], words[i + 2], NOW));
        }
        return list.toString();
    }
}
