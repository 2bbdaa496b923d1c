package dev.plinth.webspace.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.webspace.document.Content.Autoplay;
import dev.plinth.webspace.document.Content.Font;
import dev.plinth.webspace.document.Content.Form;
import dev.plinth.webspace.document.WorldSettings.Role;
import dev.plinth.webspace.document.WorldSettings.Surface;
import dev.plinth.webspace.document.WorldSettings.Terrain;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class WorldDocumentTest {
    @Test
    void eachKindOfMediaIsRead() {
        WorldDocument document =
                Documents.body(
                        """
                <img src=" a.png "><a href="b.html"></a><embed src="c.pdf#page=3"><embed src="c.pdf">
                <video src="d.mp4" autoplay="hover" loop muted currenttime="2.5" data-audio-src="d.ogg"></video>
                <model src="e.glb"></model><model src="F.VOX"></model><model type="model/vnd.svox" src="g"></model>
                <div style="font-family: 'Emoji'"> 🌵 </div>
                """);

        assertThat(document.objects())
                .extracting(WorldObject::content)
                .containsExactly(
                        new Content.Image("a.png"),
                        new Content.Link("b.html"),
                        new Content.Pdf("c.pdf", 3),
                        new Content.Pdf("c.pdf", 1),
                        new Content.Video(
                                "d.mp4", Autoplay.HOVER, true, true, 2.5, Optional.of("d.ogg")),
                        new Content.Model("e.glb"),
                        new Content.Voxels("F.VOX"),
                        new Content.Voxels("g"),
                        new Content.Emoji("🌵"));
        assertThat(document.warnings()).isEmpty();
    }

    @Test
    void textIsAPageALabelOrABanner() {
        List<WorldObject> objects =
                Documents.body(
                                """
                <div id="page001"><p>a</p></div>
                <div style="width: min-content; HEIGHT: Min-Content; color: hsl(120, 100%, 25%); font-family: cursive"><p>a</p></div>
                <label style="background-color: transparent; -webkit-text-stroke-color: rgb(255 0 0 / 100%)">a</label>
                """)
                        .objects();

        RichText plain = RichText.parse("a");
        assertThat(objects)
                .extracting(WorldObject::content)
                .containsExactly(
                        new Content.Text(Form.PAGE, Font.SANS_SERIF, Rgba.BLACK, Rgba.WHITE, plain),
                        new Content.Text(
                                Form.LABEL, Font.CURSIVE, Rgba.of(0x008000), Rgba.WHITE, plain),
                        new Content.Text(
                                Form.BANNER,
                                Font.SANS_SERIF,
                                Rgba.BLACK,
                                Rgba.of(0xff0000),
                                RichText.parse("<h1>a</h1>")));
        assertThat(objects).extracting(WorldObject::locked).containsExactly(true, false, false);
    }

    @Test
    void whatIsSkippedIsNamedWithItsLine() {
        WorldDocument document =
                Documents.body(
                        "<p>a</p>\n<img>\n<script>x()</script>\n<model src=a.glb /><img src=b.png>");

        assertThat(document.warnings())
                .containsExactly(
                        "line 1, <p>: skipped, because it is no kind of object",
                        "line 2, <img>: skipped, because it has no src",
                        "line 3, <script>: skipped, because a page's scripts are never run",
                        "line 4, <model>: the objects inside it are skipped; is </model> missing?");
    }

    @Test
    void settingsAreReadAndABadOneGivesItsDefaultAndAWarning() {
        WorldDocument document =
                Documents.parse(
                        """
                <title> My  garden </title>
                <meta name="webspace.environment.terrain.type" content=" Hills ">
                <meta name="webspace.environment.terrain.seed" content="7">
                <meta name="webspace.environment.terrain.colors.sky" content="RebeccaPurple">
                <meta name="webspace.permissions.content_change_role" content="admin">
                <meta name="webspace.keys.owner" content="one"><meta name="webspace.keys.owner" content="two">
                """);

        WorldSettings settings = document.settings();
        assertThat(settings.title()).isEqualTo("My garden");
        assertThat(settings.terrain()).isEqualTo(Terrain.HILLS);
        assertThat(settings.seed()).isEqualTo(7);
        assertThat(settings.color(Surface.SKY).hex()).isEqualTo("#663399");
        assertThat(settings.spawnRadius()).isEqualTo(10);
        assertThat(settings.changeRole()).isEqualTo(Role.MEMBER);
        assertThat(settings.ownerKeys()).containsExactlyInAnyOrder("one", "two");
        assertThat(document.warnings())
                .singleElement()
                .asString()
                .contains("\"admin\"", "none, owner, member");
    }

    @Test
    void aFileWithACanonicalLinkIsTheWorldAtThatUrlButARemotePageIsNot() throws IOException {
        byte[] html =
                "<link rel=canonical href='HTTPS://Worlds.example:443/garden.html?x#y'>"
                        .getBytes(UTF_8);
        WorldAddress published = Documents.body("").address();

        assertThat(published.hubId()).isEqualTo("9z92ny42jLzwozQv");
        assertThat(published.seed()).isEqualTo(66);
        assertThat(WorldDocument.parse(html, Path.of("a.html").toUri()).address().hubId())
                .isEqualTo(published.hubId());
        assertThat(
                        WorldDocument.parse(html, URI.create("https://other.example/"))
                                .address()
                                .hubId())
                .isNotEqualTo(published.hubId());
    }

    @Test
    void aTransformIsTranslationRotationScaleInAnyOrderWithZMirrored() {
        var warnings = new ArrayList<String>();
        Placement placement =
                Placement.parse(
                        "scale3d(2,2,2) skew(3deg) rotate3d(0, 1, 0, 90deg) translate3d(100cm, 5000mm, -3e2cm)",
                        warnings::add);

        // In the document a quarter turn about y takes +z to +x.
        assertThat(
                        placement
                                .matrix()
                                .transformPosition(new Vector3f(0, 0, -1))
                                .distance(3, 0.5f, 3))
                .isLessThan(1e-5f);
        assertThat(placement.css())
                .isEqualTo(
                        "translate3d(100cm, 50cm, -300cm) rotate3d(0.000, 1.000, 0.000, 1.571rad) scale3d(2.00, 2.00, 2.00)");
        assertThat(warnings).hasSize(2);
    }

    @Test
    void anAxisThatIsNoUnitStretchesAndNonsenseStaysFinite() {
        assertThat(Placement.parse("rotate3d(0, 2, 0, 90deg)", _ -> {}).scale().x())
                .isCloseTo(3.606f, within(0.001f));
        assertThat(
                        Placement.parse(
                                        "rotate3d(1e30, 1e300, 0, 1rad) scale3d(1e99, NaN, 0)",
                                        _ -> {})
                                .matrix()
                                .isFinite())
                .isTrue();
        assertThat(Placement.ORIGIN.css()).isEqualTo("translate3d(0cm, 0cm, 0cm)");
    }

    @Test
    void richTextSurvivesBeingWrittenAndRead() {
        RichText text =
                RichText.parse(
                        """
                <h1 style="text-align: center">A  <b>bold <i>move</i></b></h1><p><br/></p>
                <p dir="rtl">one<br>two &lt;3</p><script>no</script>
                <ol><li>dot</li><ol><li style="list-style-type: upper-alpha"><span style="color: red">red</span></li></ol></ol>
                <code>x  = 1</code>
                """);

        assertThat(text.plain()).isEqualTo("A bold move\n\none\ntwo <3\ndot\nred\nx  = 1");
        assertThat(text.paragraphs().get(5).block())
                .isEqualTo(
                        new RichText.Block(RichText.Kind.NUMBERED, 1, RichText.Align.LEFT, false));
        assertThat(text.paragraphs().getFirst().runs())
                .extracting(RichText.Run::text)
                .containsExactly("A ", "bold ", "move");
        assertThat(RichText.parse(text.html())).isEqualTo(text);
    }

    @Test
    void aBodyPastTheLimitIsRefused() {
        assertThatThrownBy(() -> Documents.body("<br>".repeat(WorldDocument.MAX_OBJECTS + 1)))
                .hasMessageContaining("the limit is 20000");
    }

    @Test
    void listenersHearOnlyWhatChanged() {
        var live =
                new LiveWorld(
                        Documents.body("<img id=aaaaaaa src=a.png><img id=bbbbbbb src=b.png>"));
        var heard = new ArrayList<String>();
        live.listen(
                new LiveWorld.Listener() {
                    @Override
                    public void objectChanged(String id, Optional<WorldObject> now) {
                        heard.add(id + " " + now.isPresent());
                    }
                });

        live.put("aaaaaaa", live.fields("aaaaaaa").with("@alt", "unseen"));
        live.put("aaaaaaa", live.fields("aaaaaaa").with(Fields.TRANSFORM, "scale3d(2, 2, 2)"));
        live.put("bbbbbbb", Fields.NONE);

        assertThat(heard).containsExactly("aaaaaaa true", "bbbbbbb false");
    }
}
