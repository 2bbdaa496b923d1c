package dev.plinth.it.webspace;

import static dev.plinth.it.webspace.Visit.html;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Services;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Sheet;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Sky;
import dev.plinth.api.scene.WorldSource;
import dev.plinth.it.Checkout;
import dev.plinth.it.media.Samples;
import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.it.webspace.Visit.Photo;
import dev.plinth.it.webspace.Visit.Span;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a document's elements and settings become. */
class ShowingTest {
    private static final Path EXAMPLE = Checkout.root().resolve("examples/webspace");
    private static final String TERRAIN = "environment.terrain.type";
    private static final String BRICK =
            "size = 8 2 4\nshell = none\nmaterial\ncolors = A:#F00\nvoxels\n64A";

    @TempDir private static Path root;
    private static Path folder;
    private static TestEngine engine;
    private static int worlds;

    @BeforeAll
    static void start() throws IOException {
        engine = TestEngine.builder().set("renderer.quality", "low").start();
        folder = Files.createDirectory(root.resolve("site"));
        for (String name : List.of("dusk.jpg", "whirl.gif", "tides.pdf", "gem.gltf")) {
            Files.copy(EXAMPLE.resolve("assets").resolve(name), folder.resolve(name));
        }
        Files.write(folder.resolve("four corners.png"), corners());
        Files.writeString(folder.resolve("brick.svox"), BRICK);
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    /** Red and green above, blue and white below. */
    private static byte[] corners() {
        ByteString above =
                ByteString.fromHex("ff0000ff".repeat(8).concat("00ff00ff".repeat(8)).repeat(8));
        ByteString below =
                ByteString.fromHex("0000ffff".repeat(8).concat("ffffffff".repeat(8)).repeat(8));
        return engine.service(PngEncoder.class)
                .encode(new Image(new Size(16, 16), above.concat(below)))
                .toByteArray();
    }

    private static Visit visit(String html) throws Exception {
        return Visit.of(
                engine,
                Files.writeString(folder.resolve("world" + ++worlds + ".html"), html).toString());
    }

    /** 20 m up, and 3 m in front of the origin. */
    private static String at(int metres) {
        return "transform: translate3d(%dcm, 2000cm, -300cm)".formatted(100 * metres);
    }

    private static void assertSize(Span span, double width, double height) {
        assertThat(span.size().x).isCloseTo((float) width, within(0.011f));
        assertThat(span.size().y).isCloseTo((float) height, within(0.011f));
    }

    @Test
    void eachKindOfElementHasWebspacesSizeAndPlace() throws Exception {
        Visit world =
                visit(
                        html(
                                """
                <img src="dusk.jpg" style="%s"><embed src="tides.pdf#page=2" style="%s">
                <model type="model/gltf-binary" src="gem.gltf" style="%s"></model>
                <model type="model/vnd.svox" src="brick.svox" style="%s"></model>
                <div style="font-family: emoji; %s">🦀</div><div style="%s"><p>A page</p></div>
                <label style="%s"><h1>Two</h1><h1>lines</h1></label><a href="next.html" style="%s"></a>
                <img src="dusk.jpg" style="%s rotate3d(0, 0, 1, 90deg) scale3d(3, 3, 3)">
                <marquee style="%s">No panel</marquee>
                """
                                        .formatted(
                                                IntStream.range(0, 10)
                                                        .mapToObj(i -> at(4 * i))
                                                        .toArray())));

        List<Span> spans = world.aloft();

        assertThat(world.scene().engineLog()).isEmpty();
        assertThat(spans).hasSize(9);
        assertSize(spans.get(0), 1, 2.0 / 3);
        assertSize(spans.get(1), 300.0 / 420, 1);
        assertThat(spans.get(2).size().y).isCloseTo(0.45f, within(0.001f));
        assertThat(spans.get(2).centre().distance(8, 20, 3)).isLessThan(0.001f);
        assertSize(spans.get(3), 1, 0.25);
        assertSize(spans.get(4), 0.64, 0.64);
        assertThat(spans.get(4).size().z).isCloseTo(0.1f, within(0.001f));
        assertSize(spans.get(5), 3, 1.5);
        assertThat(spans.get(6).size().x).isBetween(0.4f, 0.6f);
        assertThat(spans.get(6).size().y)
                .isCloseTo(1.5f * (16 + 2 * 39 * 1.42f) / 327, within(0.011f));
        assertSize(spans.get(7), 1, 0.56);
        assertSize(spans.get(8), 2, 3);
        assertThat(spans.get(8).centre().distance(32, 20, 3)).isLessThan(0.001f);
    }

    @Test
    void picturesFaceTheirAuthorAndAnimationsAndVideosPlay() throws Exception {
        Files.write(folder.resolve("film.webm"), Samples.all().get("film.webm"));
        Visit world =
                visit(
                        html(
                                """
                <img src="four%%20corners.png?v=2" style="%s"><img src="whirl.gif" style="%s">
                <video src="film.webm" autoplay muted style="%s"></video>
                <video src="film.webm" currenttime="2.5" style="%s"></video>
                <embed src="tides.pdf#page=2" style="%s">
                """
                                        .formatted(at(0), at(4), at(8), at(12), at(16))));

        Photo picture = world.from(0, 20, 2, 0);
        Image whirl = world.from(4, 20, 2.5, 0).image();
        String opening = world.from(8, 20, 2, 0).hue(32, 20);
        engine.step(42);

        assertThat(
                        List.of(
                                picture.hue(16, 16),
                                picture.hue(48, 16),
                                picture.hue(16, 48),
                                picture.hue(48, 48)))
                .containsExactly("R", "G", "B", "RGB");
        assertThat(world.from(4, 20, 2.5, 0).image().rgba()).isNotEqualTo(whirl.rgba());
        assertThat(List.of(opening, world.from(8, 20, 2, 0).hue(32, 20))).containsExactly("R", "G");
        assertThat(world.from(12, 20, 2, 0).hue(32, 20)).isEqualTo("B");
        assertSize(world.aloft().get(2), 1, 0.75);
        assertThat(world.from(16, 20, 2, 0).hue(46, 8))
                .as("the second page's red heading")
                .isEqualTo("R");
    }

    @Test
    void theSkyTheGroundAndTheSeaHaveTheDocumentsColoursUntilItIsLeft() throws Exception {
        Visit world =
                visit(
                        html(
                                "",
                                TERRAIN,
                                "islands",
                                "environment.terrain.seed",
                                "33",
                                "environment.terrain.colors.sky",
                                "#00ff00",
                                "environment.terrain.colors.ground",
                                "#ff0000",
                                "environment.terrain.colors.water",
                                "#ffff00"));

        assertThat(world.from(0, 5, 8, 4).hue(32, 32)).isEqualTo("G");
        assertThat(world.from(0, 5, 8, -9).hue(32, 32)).isEqualTo("R");
        assertThat(world.from(28, 3, 4, -9).hue(32, 32)).isEqualTo("RG");
        engine.unload(world.scene());
        assertThat(Sky.of(engine.space()).air()).isEqualTo(Sky.Air.USUAL);
    }

    @Test
    void flatProjectionShowsTheFirstTextAsAPageAndNothingElse() throws Exception {
        Visit world =
                visit(
                        html(
                                "<img src='dusk.jpg' style='%s'><div style='color: red; background-color: blue'><p>a&lt;b&gt;c</p></div><div>Second</div>"
                                        .formatted(at(0)),
                                "projection.type",
                                "flat"));

        List<Quad> quads =
                engine.space().viewport().sheets().stream()
                        .filter(sheet -> sheet.plane() == Sheet.Plane.SCENE)
                        .flatMap(sheet -> sheet.quads().stream())
                        .toList();

        assertThat(quads)
                .filteredOn(quad -> quad.fill() instanceof Fill.Field)
                .hasSize(5)
                .allMatch(quad -> quad.color().equals(new Color(1, 0, 0, 1)));
        assertThat(world.from(0, 20, 2, 0).hue(8, 56)).isEqualTo("B");
        assertThat(world.aloft()).isEmpty();
    }

    @Test
    void whatCannotBeShownLeavesAPlaceholderAndAMessage() throws Exception {
        Files.write(root.resolve("outside.png"), corners());
        Files.createSymbolicLink(folder.resolve("link.png"), root.resolve("outside.png"));
        Files.write(folder.resolve(".hidden.png"), corners());
        Visit world =
                visit(
                        html(
                                """
                <img src="gone.png" style="@"><model type="model/vnd.svox" src="tides.pdf" style="@"></model>
                <model type="model/gltf-binary" src="gone.glb" style="@"></model><video src="gone.mp4" style="@"></video>
                <embed src="tides.pdf#page=3" style="@"><embed src="brick.svox#page=1" style="@">
                <img src="../outside.png" style="@"><img src="link.png" style="@"><img src=".hidden.png" style="@">
                <video src="brick.svox" autoplay style="@"></video>
                <blink>Unknown</blink><script>console.log('ran')</script>
                """
                                        .replace("@", at(0))));

        assertThat(world.aloft())
                .hasSize(10)
                .allMatch(span -> span.material().baseTexture() == null);
        assertThat(String.join("\n", world.scene().engineLog()))
                .contains(
                        "Cannot load gone.png: there is no such file",
                        "Cannot load tides.pdf: it is no .svox or .vox model",
                        "Cannot load gone.glb: there is no such file",
                        "Cannot load gone.mp4: there is no such file",
                        "Cannot load tides.pdf: it has no page 3",
                        "Cannot load brick.svox: it is no PDF file",
                        "Cannot load ../outside.png: it lies outside the world's folder",
                        "Cannot load link.png: it lies outside the world's folder",
                        "Cannot load .hidden.png: it is a hidden file",
                        "blink");
        assertThat(world.scene().log()).isEmpty();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("scene world" + worlds));
    }

    @Test
    void aDocumentFromTheWebReadsItsSiteAndNoLocalFile() throws Exception {
        Path local = folder.resolve("dusk.jpg");
        try (var site = new LoopbackRealm()) {
            site.serve("/worlds/a.png", LoopbackRealm.bytes(ByteString.copyFrom(corners())));
            site.serve(
                    "/worlds/far.html",
                    LoopbackRealm.bytes(
                            ByteString.copyFromUtf8(
                                    html(
                                            """
                    <img src="a.png" style="%s"><img src="%s" style="@"><img src="%s" style="@">
                    <video src="%2$s" style="@"></video><script src="page.js"></script>
                    """
                                                    .formatted(at(0), local.toUri(), local)
                                                    .replace("@", at(4))))));

            Visit world = Visit.of(engine, site.url() + "/worlds/far.html");

            assertThat(world.aloft())
                    .map(span -> span.material().baseTexture() != null)
                    .containsExactly(true, false, false, false);
            assertThat(String.join("\n", world.scene().engineLog()))
                    .contains("addresses are read, not file:", local + ": the server answered 404");
            assertThat(site.requests("/worlds/page.js")).isEmpty();
            assertThatThrownBy(() -> Visit.of(engine, site.url() + "/gone.html"))
                    .hasMessageContaining("gone.html: the server answered 404");
        }
    }

    @Test
    void theExampleLoadsWithoutAComplaint() throws Exception {
        Path copy = root.resolve("example");
        try (Stream<Path> files = Files.walk(EXAMPLE)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(EXAMPLE.relativize(file)));
            }
        }
        for (String page : List.of("index.html", "meadow.html")) {
            assertThat(Visit.of(engine, copy.resolve(page).toString()).scene().engineLog())
                    .isEmpty();
        }
    }

    @Test
    void aSwappedBundleShowsTheWorldAgainAndIsLetGo() throws Exception {
        Visit world =
                visit(
                        html(
                                "<img src='whirl.gif' style='%s'><embed src='tides.pdf' style='%s'>"
                                        .formatted(at(0), at(4))));
        Path jar = Checkout.root().resolve("bundles/webspace/target/dev.plinth.webspace.jar");
        engine.dropIn("webspace.jar", jar);
        engine.stepUntil(() -> world.aloft().size() == 2);
        engine.step(3);
        var loader =
                new WeakReference<>(
                        engine.service(Services.class).all(WorldSource.class).stream()
                                .filter(source -> source.accepts("a.html"))
                                .findFirst()
                                .orElseThrow()
                                .getClass()
                                .getClassLoader());

        engine.takeOut("webspace.jar");
        engine.step(5);

        assertThat(world.aloft())
                .hasSize(2)
                .allMatch(span -> span.material().baseTexture() != null);
        for (int tries = 0; tries < 50 && !loader.refersTo(null); tries++) {
            engine.step(5);
            System.gc();
        }
        assertThat(loader.refersTo(null)).isTrue();
    }
}
