package dev.plinth.webspace.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Edit;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.WorldDocument;
import dev.plinth.webspace.document.WorldObject;
import dev.plinth.webspace.document.WorldSettings;
import dev.plinth.webspace.edit.Table.Player;
import dev.plinth.webspace.share.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SharingTest {
    private static final String WORLD =
            "<html><head>"
                    + Table.CANONICAL
                    + "</head><body>\n"
                    + """
            <label id="sign001" draggable=""><h1>Hello</h1></label>
            <img src="first.png">
            <img src="second.png">
            </body></html>
            """;

    @TempDir private Path folder;
    private Table table;
    private Player guest;
    private Player owner;

    /** The guest reads the document before the owner's key is in it. */
    @BeforeEach
    void meet() throws IOException {
        table = new Table(folder, WORLD);
        guest = table.visitor("guest");
        owner = table.owner("owner");
        table.pass(5);
    }

    @Test
    void playersKnowEachOthersRolesColoursAndReactions() {
        guest.party.setColor(Rgba.of(0x123456));
        guest.party.react("🎉");
        table.pass(0.5);

        assertThat(guest.party.peers()).singleElement().matches(Peer::owner);
        assertThat(owner.party.peers())
                .singleElement()
                .matches(peer -> !peer.owner() && peer.color().rgb() == 0x123456);
        guest.leave();
        table.pass(11);
        assertThat(owner.notices).containsExactly("guest joined", "guest🎉", "guest left");
    }

    @Test
    void twoTypeInOneTextAtOnceAndLoseNothing() throws IOException {
        TextCursor hers = owner.cursorIn("sign001");
        TextCursor his = guest.cursorIn("sign001");
        hers.moveTo(0, false);
        hers.type("Oh ");
        his.type(" wor");
        table.pass(0.3);
        his.type("ld");
        hers.type("my ");
        table.pass(2);

        assertThat(guest.words("sign001")).isEqualTo("Oh my Hello world");
        assertThat(table.text()).contains("<h1>Oh my Hello world</h1>");
        guest.run("undo");
        table.pass(0.5);
        assertThat(owner.words("sign001")).isEqualTo("Oh my Hello");
    }

    @Test
    void whatIsTypedInASavedTextBeforeCatchingUpIsKept() throws IOException {
        TextCursor hers = owner.cursorIn("sign001");
        hers.type(" all");
        table.pass(2);
        hers.moveTo(0, false);
        hers.type("Oh ");

        table.visitor("late").cursorIn("sign001").type(" of you");
        table.pass(3);

        assertThat(owner.words("sign001")).isEqualTo("Oh Hello all of you");
        assertConverged();
    }

    @Test
    void aLateJoinerWithAnOlderDocumentSeesWhatTheOthersDo() throws IOException {
        guest.run("select first.png", "delete", "emoji cactus");
        owner.run("set sky red");
        table.pass(3);
        Player late =
                table.visitor(
                        "late",
                        WORLD.replace("Hello", "Stale")
                                .replace("</body>", "<img src=gone.png></body>"));
        table.pass(6);

        assertThat(late.live.objects())
                .extracting(ObjectCommands::describe)
                .containsExactlyInAnyOrder(
                        "label \"Hello\"", "image \"second.png\"", "emoji \"🌵\"");
        assertThat(table.text()).contains("\n<img src=\"second.png\">\n");
        assertConverged();
    }

    @Test
    void aGuestUploadsThroughTheWriterAndOthersGetTheFile() throws IOException {
        Player third = table.visitor("third");
        third.servedAssets = false;
        byte[] picture = new byte[200_000];
        new Random(1).nextBytes(picture);
        table.pass(1);

        guest.creator.add(Files.write(folder.resolve("cat.jpg"), picture));
        table.pass(5);

        String src = ((Content.Image) guest.editor.selected().content()).src();
        assertThat(table.file.resolveSibling(src)).hasBinaryContent(picture);
        assertThat(third.live.asset(src).orElseThrow()).hasBinaryContent(picture);
        assertThat(table.text()).contains(src);
    }

    @Test
    void theWriterChoosesAnUploadsPlaceAndChecksTheRight() throws IOException {
        var escaping = guest.party.uploads().add("../../x.png", ByteString.copyFromUtf8("x"));
        table.pass(1);
        owner.run("set role owner");
        var forbidden = guest.party.uploads().add("y.png", ByteString.copyFromUtf8("y"));
        table.pass(1);
        owner.leave();
        table.pass(11);
        var unheard = guest.party.uploads().add("z.png", ByteString.EMPTY);
        table.pass(16);

        assertThat(escaping)
                .isCompletedWithValueMatching(src -> src.matches("assets/_x-\\w{7}\\.png"));
        assertThatThrownBy(() -> forbidden.getNow(""))
                .hasMessageContaining("you may not add files");
        assertThatThrownBy(() -> unheard.getNow("")).hasMessageContaining("nobody who can save");
    }

    @Test
    void aMemberCanNeitherEmbedAPageNorKeepTheFileFromBeingSaved() throws IOException {
        guest.replica.edit(
                List.of(
                        new Edit("link001", Fields.TAG, "a"),
                        new Edit("link001", Fields.HREF, "x"),
                        new Edit("link001", Fields.HTML, "<a href=\"y\">y</a>")));
        table.pass(1);
        guest.replica.edit(List.of(new Edit("sign001", "@type", "text/html")));
        owner.run("set title Saved");
        table.pass(3);

        assertThat(table.text())
                .contains("<title>Saved</title>", "id=\"link001\"")
                .doesNotContain("text/html", "href=\"y\"");
    }

    @Test
    void goingBackToAnEarlierSaveInAnEditorIsAnEditToo() throws IOException {
        Player other = table.owner("other");
        table.pass(5);
        owner.run("set title First");
        table.pass(3);
        String earlier = table.text();
        owner.run("set title Second");
        table.pass(3);

        Files.writeString(table.file, earlier);
        table.pass(3);
        other.run("set seed 7");
        table.pass(3);

        assertThat(table.text()).contains("<title>First</title>").doesNotContain("Second");
    }

    @Test
    void theReceiverRefusesWhatTheSenderMayNotDo() throws IOException {
        assertThatThrownBy(() -> guest.run("set terrain hills"))
                .hasMessageContaining("Only owners");
        guest.replica.edit(
                List.of(
                        new Edit(Fields.HEAD, WorldSettings.TERRAIN, "hills"),
                        new Edit("sign001", "@onclick", "x()")));
        table.pass(1);
        // It crosses the change of role.
        owner.run("set role owner");
        guest.run("select sign001", "delete");
        table.pass(3);

        assertThat(table.text()).contains("Hello").doesNotContain("hills", "onclick");
        assertThat(owner.notices).contains("An edit by guest was refused");
        assertConverged();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            tag | script
            html | <script>x()</script>
            html | </label><p>out</p>
            html | <p onclick="x()">a</p>
            html | <p><a href="javascript:x()">a</a></p>
            html | <p>a<!--
            html | <p style="background: url(x)">a</p>
            style:color | red; position: fixed
            style:background-color | url(x)
            @href | javascript:x()
            @src | file:///picture.png
            @src | http://localhost/picture.png
            @id | another
            """)
    void aMemberCannotPutActiveContentInThePage(String field, String value) {
        assertThat(owner.party.rules().allow(new Edit("sign001", field, value), false)).isFalse();
    }

    @Test
    void aKeyThatIsListedForAnotherWorldMakesNoOwner() throws IOException {
        Files.writeString(table.file, table.text().replace(Table.URL, Table.URL + "2"));
        Player elsewhere = table.owner("elsewhere");
        table.pass(0.5);

        assertThat(elsewhere.party.peers())
                .filteredOn(peer -> peer.address().equals("owner"))
                .singleElement()
                .matches(peer -> !peer.owner());
    }

    @Test
    void whatAnOwnerChangesWhileAwayIsNotUndoneByThoseWhoStayed() throws IOException {
        guest.run("select sign001", "color red");
        table.pass(3);
        owner.leave();
        guest.run("font serif");
        Files.writeString(table.file, table.text().replace("#ff0000", "blue"));
        Files.setLastModifiedTime(table.file, FileTime.fromMillis(table.millis() + 1000));
        table.owner("owner");
        table.pass(5);

        assertThat(table.text()).contains("color: blue", "font-family: serif");
        assertConverged();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void randomEditsOverALossyRoomConvergeAndAreSaved(int seed) throws IOException {
        table.owner("second");
        table.pass(5);
        var random = new Random(seed);
        List<String> lines =
                List.of(
                        "label a",
                        "emoji cactus",
                        "move 1,0,0",
                        "turn 30",
                        "delete",
                        "undo",
                        "undo",
                        "redo",
                        "color red",
                        "style bold",
                        "lock",
                        "unlock",
                        "set seed 3",
                        "duplicate");
        for (int step = 0; step < 120; step++) {
            Player player = table.players.get(random.nextInt(table.players.size()));
            List<WorldObject> objects = List.copyOf(player.live.objects());
            player.editor.select(
                    objects.isEmpty() ? "" : objects.get(random.nextInt(objects.size())).id());
            player.connected = random.nextInt(8) > 0;
            try {
                if (random.nextInt(3) == 0) {
                    var cursor = new TextCursor(player.editor);
                    cursor.moveTo(random.nextInt(6), false);
                    cursor.moveTo(cursor.caret() + random.nextInt(2), true);
                    cursor.type(random.nextBoolean() ? "xy" : "\n");
                } else {
                    player.run(lines.get(random.nextInt(lines.size())));
                }
            } catch (Refusal _) {
                // Many of them do not suit the selection.
            }
            table.pass(random.nextInt(4) * 0.1);
        }
        table.players.forEach(player -> player.connected = true);
        table.pass(15);

        assertConverged();
        assertThat(
                        WorldDocument.parse(Files.readAllBytes(table.file), table.file.toUri())
                                .objects())
                .containsExactlyInAnyOrderElementsOf(guest.live.objects());
    }

    private void assertConverged() {
        assertThat(table.players)
                .allSatisfy(
                        player -> {
                            assertThat(player.live.objects())
                                    .containsExactlyInAnyOrderElementsOf(guest.live.objects());
                            assertThat(player.live.settings()).isEqualTo(guest.live.settings());
                        });
    }
}
