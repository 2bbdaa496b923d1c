package dev.plinth.it.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** AudioStream, and the network rules that it shares with VideoPlayer. */
class AudioStreamTest {
    private static final String SEGMENT = "#EXTINF:1,\n%s\n#EXT-X-ENDLIST";

    private static Studio studio;
    private static MediaServer server;
    private static SceneDefinition onDisk;

    private final AtomicInteger listeners = new AtomicInteger();
    private final AtomicLong sent = new AtomicLong();

    @BeforeAll
    static void start(@TempDir Path temp) throws IOException {
        studio = new Studio(temp, TestEngine.builder());
        server = new MediaServer();
        onDisk = studio.scene.scene().definition();
    }

    @AfterAll
    static void stop() {
        studio.close();
        server.close();
    }

    @BeforeEach
    void clear() {
        use(onDisk);
        server.requests.clear();
    }

    private static void use(SceneDefinition definition) {
        if (!studio.scene.scene().definition().equals(definition)) {
            studio.load(definition);
        }
        studio.clear();
    }

    private static void play(String url) {
        studio.run("stream({url: '%s', playing: true})".formatted(url));
        studio.after(0.1);
    }

    /** Sends the film's sound for ever, as fast as it is taken. */
    private String radio() {
        return server.handle(
                "radio",
                exchange -> {
                    listeners.incrementAndGet();
                    try {
                        exchange.sendResponseHeaders(200, 0);
                        while (true) {
                            exchange.getResponseBody().write(Samples.all().get("radio.mp3"));
                            sent.addAndGet(Samples.all().get("radio.mp3").length);
                        }
                    } finally {
                        listeners.decrementAndGet();
                    }
                });
    }

    @Test
    void anEndlessStreamPlaysAsItArrivesAndIsDroppedDuringAPause() {
        play(radio());
        assertThat(studio.after(0.1).listen(0.6).hertz()).isEqualTo(300);
        assertThat(studio.after(4.5).listen(0.5).hertz()).isEqualTo(600);

        studio.run("AudioStream.getMutable(it).playing = false");
        studio.engine.stepUntil(() -> listeners.get() == 0);
        // The system's socket buffers hold some megabytes too.
        assertThat(sent).hasValueLessThan(32 << 20);
        assertThat(studio.after(0.1).listen(0.1).level()).isLessThan(1e-4);

        studio.run("AudioStream.getMutable(it).playing = true");
        assertThat(studio.after(0.2).listen(0.5).hertz()).isEqualTo(300);
        assertThat(studio.told()).isEqualTo("LOADING READY PLAYING PAUSED PLAYING");

        studio.load(onDisk);
        studio.engine.stepUntil(() -> listeners.get() == 0);
    }

    @Test
    void aRadiosListLeadsToItsStream() {
        play(server.serve("radio.m3u", "#EXTM3U\n#EXTINF:-1 logo=\"a,b\",Radio\n" + radio()));

        assertThat(studio.after(0.1).listen(0.6).hertz()).isEqualTo(300);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tone.ogg", "tone.mp3", "tone24.wav"})
    void aFileIsHeardEverywhereUnlessItIsSpatial(String file) {
        studio.run("Transform.getMutable(it).position.x = 15");
        play(server.url(file));
        Heard global = studio.listen(0.2);
        assertThat(global.hertz()).isEqualTo(750);
        assertThat(global.left()).isGreaterThan(0.2).isEqualTo(global.right());

        studio.run("AudioStream.getMutable(it).spatial = true");
        Heard placed = studio.after(0.1).listen(0.2);
        assertThat(placed.right()).isGreaterThan(3 * placed.left());
        assertThat(studio.after(0.5).told()).isEqualTo("LOADING READY PLAYING NONE");
    }

    @Test
    void ofAVideosPlaylistsOnlyTheSoundIsFetched() {
        play(server.url("split.m3u8"));

        assertThat(studio.after(1.1).listen(0.6).hertz()).isEqualTo(600);
        assertThat(server.requests).contains("/split1.m3u8").doesNotContain("/split0.m3u8");
    }

    @Test
    void aRemoteSceneCannotReachThisMachine() {
        use(
                new SceneDefinition(
                        "remote",
                        onDisk.name(),
                        onDisk.manifest(),
                        onDisk.content(),
                        new Realm("Main", "https://realm.test/main", 1, "offline:offline", false)));
        play(server.url("tone.mp3"));

        assertRefused("cannot reach loopback or private addresses");
        assertThat(server.requests).isEmpty();
    }

    /** Each way in which one address can lead to another. */
    private static String[] leadingTo(String target) {
        String start = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n";
        return new String[] {
            server.redirect("a", target),
            server.serve("b", "#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\n" + target),
            server.serve("c", start + SEGMENT.formatted(target)),
            server.serve("d", start + SEGMENT.formatted("a")),
            server.serve(
                    "e",
                    start
                            + "#EXT-X-KEY:METHOD=AES-128,URI=\""
                            + target
                            + "\"\n"
                            + SEGMENT.formatted("ts0.ts")),
            server.serve(
                    "f",
                    start + "#EXT-X-MAP:URI=\"" + target + "\"\n" + SEGMENT.formatted("ts0.ts")),
            server.serve(
                    "g",
                    "#EXTM3U\n#EXT-X-MEDIA:TYPE=AUDIO,GROUP-ID=\"a\",URI=\""
                            + target
                            + "\"\n#EXT-X-STREAM-INF:BANDWIDTH=1,AUDIO=\"a\"\nts.m3u8"),
            server.serve("h", "#EXTM3U\n" + target)
        };
    }

    @Test
    void offlineHoldsForEveryAddressThatASourceLeadsTo() {
        for (String url : leadingTo("https://media.test/next")) {
            play(url);
            assertRefused("media.test is refused: the engine is offline");
        }
    }

    @Test
    void noSourceLeadsToAFileOnDisk() {
        for (String url :
                leadingTo(
                        "file://localhost"
                                + studio.folder.resolve("tone.mp3").toUri().getRawPath())) {
            play(url);
            assertRefused("only http and https addresses are played, not file");
        }
    }

    @Test
    void aPortableSceneReachesOnlyTheHostsThatItDeclares() throws IOException {
        use(portable(""));
        play(server.url("tone.mp3"));
        assertRefused("needs the permission ALLOW_MEDIA_HOSTNAMES or USE_FETCH");
        assertThat(server.requests).isEmpty();

        use(portable("'ALLOW_MEDIA_HOSTNAMES'"));
        for (String url : leadingTo(server.url("unlisted").replace("127.0.0.1", "localhost"))) {
            play(url);
            assertRefused("localhost is not among allowedMediaHostnames in scene.json");
        }
        assertThat(server.requests).doesNotContain("/unlisted");
        play(server.url("tone.mp3"));
        assertThat(studio.listen(0.4).hertz()).isEqualTo(750);
    }

    private static SceneDefinition portable(String permissions) throws IOException {
        Files.writeString(
                studio.folder.resolve("scene.json"),
                """
                {'runtimeVersion': '7', 'main': '%s', 'scene': {'base': '0,0', 'parcels': ['0,0']},
                 'isPortableExperience': true, 'requiredPermissions': [%s], 'allowedMediaHostnames': ['127.0.0.1']}
                """
                        .formatted(onDisk.manifest().main(), permissions)
                        .replace('\'', '"'));
        return studio.engine.definition(studio.folder);
    }

    @Test
    void aPlaylistThatCannotBeUsedNamesTheCause() {
        String start = "#EXTM3U\n#EXT-X-TARGETDURATION:1\n";
        play(
                server.serve(
                        "drm",
                        start
                                + "#EXT-X-KEY:METHOD=SAMPLE-AES,URI=\"k\"\n"
                                + SEGMENT.formatted("ts0.ts")));
        assertRefused("it is protected by SAMPLE-AES, and only AES-128 is read");
        play(
                server.serve(
                        "wrong",
                        start
                                + "#EXT-X-KEY:METHOD=AES-128,URI=\"secret.key\"\n"
                                + SEGMENT.formatted("tone.mp3")));
        assertRefused("its key does not decrypt it");
        play(server.serve("number", start + "#EXTINF:soon,\nts0.ts"));
        assertRefused("its playlist has a malformed number in #EXTINF:soon,");
        play(server.serve("empty", start + "#EXT-X-ENDLIST"));
        assertRefused("its playlist is empty");
        play(server.serve("huge", start + "#".repeat(5 << 20)));
        assertRefused("its playlist is larger than the limit of 4 MiB");
        play(server.redirect("circle", "circle"));
        assertRefused("the server redirected more than the limit of 20 times");
    }

    private static void assertRefused(String cause) {
        assertThat(studio.told()).isEqualTo("LOADING ERROR");
        assertThat(studio.scene.engineLog().getLast()).startsWith("Cannot play ").endsWith(cause);
    }
}
