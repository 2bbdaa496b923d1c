package dev.plinth.webspace.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.api.space.Typing;
import dev.plinth.webspace.document.Content;
import dev.plinth.webspace.document.Fields;
import dev.plinth.webspace.document.Rgba;
import dev.plinth.webspace.document.VoxelCell;
import dev.plinth.webspace.document.WorldObject;
import dev.plinth.webspace.edit.Table.Player;
import dev.plinth.webspace.voxel.VoxelGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest {
    private static final String WORLD =
            """
            <!DOCTYPE html>
            <html><head><title>Garden</title></head>
            <body>
              <label id="sign001" draggable style="transform: translate3d(0cm, 100cm, -500cm)"> <h1>Hello</h1> </label>
              <img id="locked1" src="a.png">
            </body></html>
            """;

    @TempDir private Path folder;
    private Table table;
    private Player player;

    @BeforeEach
    void open() throws IOException {
        table = new Table(folder, WORLD);
        player = table.owner("alone");
        table.pass(0.5);
    }

    @Test
    void anEditIsSavedAndItsUndoBringsTheSameBytesBack() throws IOException {
        player.run("select hello", "move 1,0,2", "turn 90", "scale 2", "set title A <b> & c");
        player.cursorIn("sign001").type(" there");
        table.pass(2);
        assertThat(table.text())
                .contains(
                        "translate3d(100cm, 100cm, -700cm) rotate3d(0.000, -1.000, 0.000, 1.571rad) scale3d(2.00, 2.00, 2.00)")
                .contains("<h1>Hello there</h1>", "<title>A &lt;b&gt; &amp; c</title>");

        player.run("undo", "undo", "undo", "undo", "undo");
        player.leave();

        assertThat(table.text()).isEqualTo(WORLD);
    }

    @Test
    void whatIsTypedInANewTextReturnsWithItsRedo() {
        player.run("label");
        String id = player.editor.selected().id();
        player.cursorIn(id).type("new");

        player.run("undo", "undo");
        assertThat(player.live.object(id)).isEmpty();
        player.run("redo", "redo");

        assertThat(player.words(id)).isEqualTo("new");
    }

    @Test
    void aRefusalSaysWhy() {
        assertThatThrownBy(() -> player.run("delete")).hasMessage("Select an object first");
        assertThatThrownBy(() -> player.run("select locked1", "move 1,1,1"))
                .hasMessageContaining("locked");
        assertThatThrownBy(() -> player.run("unlock", "scale NaN"))
                .hasMessageContaining("a number from 0.01 to 100");
        assertThatThrownBy(() -> player.run("set terrain moon"))
                .hasMessageContaining("islands, hills, plains, flat");
        assertThatThrownBy(() -> player.run("add page.html")).hasMessageContaining("none of png");
        assertThatThrownBy(() -> player.run("set role none", "label no"))
                .hasMessageContaining("Nobody may");
    }

    @Test
    void aDragIsOneStepAndKeepsThePointUnderThePointer() {
        var first = new Ray(new Vector3f(0, 1, 0), new Vector3f(0, 0, 1));
        Ray.Hit hit = first.pick(player.live, player).orElseThrow();
        player.editor.select(hit.object().id());
        var grip = new Grip(player.editor, Grip.Tool.MOVE, first, hit.distance());

        grip.follow(new Ray(first.eye(), new Vector3f(1, 0, 1).normalize()), 0, false);
        grip.follow(new Ray(first.eye(), new Vector3f(1, 0, 0)), 0, false);

        assertThat(player.editor.placement().css()).isEqualTo("translate3d(450cm, 100cm, -50cm)");
        player.run("undo");
        assertThat(player.editor.placement().css()).isEqualTo("translate3d(0cm, 100cm, -500cm)");
    }

    @Test
    void keysEditAndStyleATextByWholeCharacters() {
        TextCursor cursor = player.cursorIn("sign001");
        cursor.type("\n👨‍👩‍👧 two  <b>");
        cursor.style(Styling.BULLET);
        cursor.obey(new Typing.Command(Typing.Key.HOME), _ -> {});
        cursor.obey(new Typing.Command(Typing.Key.DELETE), _ -> {});
        cursor.moveTo(0, false);
        cursor.moveTo(2, true);
        cursor.style(Styling.BOLD);

        assertThat(player.live.fields("sign001").text(Fields.HTML))
                .isEqualTo(
                        "<h1><strong>He</strong>llo</h1><ol><li>&nbsp;two &nbsp;&lt;b&gt;</li></ol>");
    }

    @Test
    void aPasteBecomesWhatItHolds() throws IOException {
        Path picture = Files.write(folder.resolve("My Cat.PNG"), new byte[] {1});
        for (String text :
                List.of(
                        "🌵",
                        "https://a.example/b.webm?c",
                        "https://example.mov",
                        "some words",
                        picture.toUri() + "\r\n")) {
            player.creator.paste(text);
        }
        table.pass(0.5);

        assertThat(player.live.objects())
                .extracting(WorldObject::placement)
                .doesNotHaveDuplicates();
        assertThat(
                        player.live.objects().stream()
                                .skip(2)
                                .map(
                                        object ->
                                                ObjectCommands.describe(object)
                                                        .replaceAll("-\\w{7}\\.", ".")))
                .containsExactly(
                        "emoji \"🌵\"",
                        "video \"https://a.example/b.webm?c\"",
                        "link \"https://example.mov\"",
                        "label \"some words\"",
                        "image \"assets/my_cat.png\"");
    }

    @Test
    void aPdfIsSpreadOutAsOneStep() throws IOException {
        Path pdf = folder.resolve("talk.pdf");
        try (var document = new PDDocument()) {
            IntStream.range(0, 5).forEach(_ -> document.addPage(new PDPage()));
            document.save(pdf.toFile());
        }

        player.creator.add(pdf);
        table.pass(2);

        assertThat(
                        Pattern.compile("#page=\\d")
                                .matcher(table.text())
                                .results()
                                .map(MatchResult::group))
                .containsExactly("#page=1", "#page=2", "#page=3", "#page=4", "#page=5");
        assertThat(player.live.objects().stream().skip(2).map(WorldObject::placement))
                .doesNotHaveDuplicates();
        player.run("undo");
        assertThat(player.live.objects()).hasSize(2);
    }

    @Test
    void voxelsAreCarvedWhereTheRayMeetsThemAndSavedInTheirFile() throws IOException {
        player.run("voxels");
        table.pass(0.5);
        player.run("brush red");
        VoxelCell added =
                player.chisel
                        .target(new Ray(new Vector3f(0.05f, 1.8f, 0), new Vector3f(0, 0, 1)))
                        .orElseThrow();
        player.chisel.strike(added);
        player.run("voxel 0,0,0 none");
        table.pass(2);
        Path model =
                table.file.resolveSibling(
                        ((Content.Voxels) player.editor.selected().content()).src());
        assertThat(added).isEqualTo(new VoxelCell(0, 0, 2));
        assertThat(VoxelGrid.read(Files.readAllBytes(model)).colorAt(new VoxelCell(0, 0, 0)))
                .isEmpty();

        player.run("undo");
        player.leave();

        VoxelGrid saved = VoxelGrid.read(Files.readAllBytes(model));
        assertThat(saved.colorAt(added)).contains(Rgba.of(0xff0000));
        assertThat(saved.colorAt(new VoxelCell(0, 0, 0))).isPresent();
    }

    @Test
    void anEditOutsideReachesTheWorldAndSurvivesAnUnsavedOne() throws IOException {
        player.run("select sign001", "move 1,0,0", "color red");
        Files.writeString(
                table.file,
                WORLD.replace("Hello", "Typed").replace("100cm", "200cm") + "<!-- mine -->");
        table.pass(3);

        assertThat(player.words("sign001")).isEqualTo("Typed");
        assertThat(table.text())
                .contains("Typed", "translate3d(0cm, 200cm", "color: #ff0000", "<!-- mine -->");
    }

    @Test
    void theLastSaveTakesInAnEditThatWasNotYetNoticed() throws IOException {
        player.run("label Last");
        Files.writeString(table.file, WORLD.replace("a.png", "b.png"));
        player.leave();

        assertThat(table.text()).contains("Last", "b.png");
    }

    @Test
    void aFileThatIsEmptyForAMomentEmptiesNothing() throws IOException {
        Files.writeString(table.file, "");
        player.run("label Kept");
        table.pass(3);
        assertThat(player.live.objects()).hasSize(3);

        Files.writeString(table.file, WORLD);
        table.pass(3);
        assertThat(table.text()).contains("Kept", "Hello");
    }

    @Test
    void aWorldCanBeginAsAnEmptyFile() throws IOException {
        var blank = new Table(folder.resolve("blank"), "");
        blank.owner("alone").run("label First", "set title Mine");
        blank.pass(2);

        assertThat(blank.text()).containsSubsequence("<title>Mine</title>", "<h1>First</h1>");
    }

    @Test
    void editsToAFileThatHasGoneAreRescued() throws IOException {
        Files.delete(table.file);
        player.run("label Rescued");
        player.leave();

        assertThat(table.file).doesNotExist();
        String last = player.notices.getLast();
        assertThat(Path.of(last.substring(last.indexOf('/'))))
                .content()
                .contains("Rescued", "Hello");
    }

    @Test
    void withSavingOffOnlyThatSettingIsSaved() throws IOException {
        player.run("set save false");
        table.pass(2);
        player.run("label Passing");
        player.leave();

        assertThat(table.text())
                .contains("save_changes_to_origin\" content=\"false\"")
                .doesNotContain("Passing");
    }
}
