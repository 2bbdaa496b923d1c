package dev.plinth.it.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/** VideoPlayer and VideoEvent, by decoded pictures and rendered samples. */
class VideoPlayerTest {
    private static final double SILENT = 1e-4;

    private static Studio studio;
    private static MediaServer server;

    @BeforeAll
    static void start(@TempDir Path temp) throws IOException {
        studio = new Studio(temp, TestEngine.builder());
        server = new MediaServer();
        server.redirect("moved", "/film.mp4");
        server.serve(
                "notepad.m3u8",
                "\uFEFF"
                        + new String(Samples.all().get("ts.m3u8"), UTF_8)
                                .replace("\n", " \r\n\r\n"));
    }

    @AfterAll
    static void stop() {
        studio.close();
        server.close();
    }

    @BeforeEach
    void clear() {
        studio.clear();
    }

    /** A source that starts with a slash is on the server. */
    private static void play(String source, String more) {
        studio.run(
                "video({src: '%s', %s})"
                        .formatted(
                                source.startsWith("/") ? server.url(source.substring(1)) : source,
                                more));
        studio.engine.step(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Film.MP4",
                "film.webm",
                "ts.m3u8",
                "/film.mp4",
                "/plain/film.mp4",
                "/moved",
                "/ts.m3u8",
                "/notepad.m3u8",
                "/locked.m3u8",
                "/ranges.m3u8",
                "/plain/ranges.m3u8",
                "/split.m3u8"
            })
    void picturesAndSoundFollowVirtualTimeTogether(String source) {
        play(source, "");

        for (int second = 0; second < 4; second++) {
            assertThat(studio.after(0.1).listen(0.8).hertz()).isEqualTo(300L * (second + 1));
            assertThat(studio.shown()).isBetween(10 * second + 8, 10 * second + 9);
            studio.after(0.1);
        }
        assertThat(studio.after(0.2).listen(0.1).level()).isLessThan(SILENT);
        assertThat(studio.shown()).isEqualTo(39);
        assertThat(studio.told()).isEqualTo("LOADING READY PLAYING NONE");
        assertThat(studio.number("last().videoLength")).isCloseTo(4, within(0.1));
        assertThat(studio.eval("last().currentOffset === last().videoLength")).isEqualTo("true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"film.mp4", "mute.mp4"})
    void eachPictureIsShownForExactlyItsTime(String source) {
        play(source, "");

        for (int frame = 0; frame < 60; frame++) {
            assertThat(studio.shown()).isEqualTo(frame / 3);
            studio.engine.step(1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"film.mp4", "/ts.m3u8", "/split.m3u8"})
    void soundHasNoGapBetweenPiecesSegmentsOrLaps(String source) {
        play(source, "loop: true");

        Heard lap = studio.after(0.1).listen(3.8);
        assertThat(lap.longestHush()).isLessThan(0.002);
        assertThat(lap.steepest()).isLessThan(0.12);
        assertThat(studio.listen(4.6).longestHush()).isLessThan(0.06);
        assertThat(studio.listen(0.3).hertz()).isEqualTo(300);
        assertThat(studio.shown()).isBetween(6, 8);
        assertThat(studio.number("last().currentOffset")).isBetween(0.6, 0.9);
        assertThat(studio.told()).isEqualTo("LOADING READY PLAYING");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"film.mp4", "/film.webm", "/plain/film.mp4", "/locked.m3u8", "/split.m3u8"})
    void aPositionIsSoughtBetweenKeyFrames(String source) {
        play(source, "playing: false, position: 2.56");
        assertThat(studio.shown()).isEqualTo(25);

        studio.run("VideoPlayer.getMutable(it).position = 1.26");
        assertThat(studio.after(0.1).shown()).isEqualTo(12);
        studio.run("VideoPlayer.getMutable(it).playing = true");
        assertThat(studio.listen(0.5).hertz()).isEqualTo(600);

        studio.run("VideoPlayer.getMutable(it).position = 1e9");
        assertThat(studio.after(0.2).shown()).isEqualTo(39);
        assertThat(studio.told())
                .startsWith("LOADING READY SEEKING READY PLAYING SEEKING")
                .endsWith("NONE");
    }

    @Test
    void itPausesResumesChangesSpeedAndPlaysAgain() {
        play("film.mp4", "");
        studio.after(1).run("VideoPlayer.getMutable(it).playing = false");
        int paused = studio.shown();
        assertThat(studio.after(0.1).listen(1).level()).isLessThan(SILENT);
        assertThat(studio.shown()).isEqualTo(paused).isEqualTo(10);

        studio.run(
                "Object.assign(VideoPlayer.getMutable(it), {playing: true, playbackRate: 2, volume: 0.5})");
        Heard quick = studio.listen(0.4);
        assertThat(quick.hertz()).isEqualTo(1200);
        assertThat(quick.left()).isCloseTo(0.177, within(0.01));
        assertThat(studio.shown()).isEqualTo(18);

        studio.after(1.5).run("video({src: 'film.mp4'})");
        studio.run("video({src: 'film.mp4'})");
        assertThat(studio.after(0.5).shown()).isBetween(4, 5);
        assertThat(studio.told())
                .isEqualTo("LOADING READY PLAYING PAUSED PLAYING NONE SEEKING PLAYING");
    }

    @Test
    void aSpatialVideoFadesBetweenItsDistancesAndCanBeAnalysed() {
        play("film.mp4", "spatial: true, spatialMinDistance: 2, spatialMaxDistance: 6");
        studio.run(
                "Transform.getMutable(it).position = {x: 6, y: 1, z: 8}; AudioAnalysis.createAudioAnalysis(it)");
        Heard near = studio.after(0.1).listen(0.2);
        assertThat(near.left()).isGreaterThan(5 * near.right());

        studio.run("Transform.getMutable(it).position.x = 4");
        assertThat(studio.after(0.1).listen(0.2).level() / near.level())
                .isCloseTo(0.5, within(0.03));
        studio.run("Transform.getMutable(it).position.x = 1");
        assertThat(studio.after(0.1).listen(0.2).level()).isLessThan(SILENT);
        assertThat(studio.number("AudioAnalysis.get(it).band4")).isGreaterThan(0.3);
    }

    @Test
    void itPausesWhileThePlayerIsAwayAndNeedsNoDecoderFarOff() {
        play("/film.mp4", "");
        studio.after(1).standAt(20);
        int paused = studio.after(0.4).shown();
        assertThat(studio.listen(0.5).level()).isLessThan(SILENT);
        studio.standAt(100);
        studio.engine.stepUntil(() -> Studio.decodingThreads() == 0);
        assertThat(studio.shown()).isEqualTo(paused).isEqualTo(12);

        studio.standAt(8);
        assertThat(studio.after(0.1).listen(0.5).hertz()).isEqualTo(600);
        assertThat(studio.shown()).isBetween(17, 18);
        assertThat(studio.told()).isEqualTo("LOADING READY PLAYING PAUSED PLAYING");
    }

    @Test
    void removalAndUnloadingEndItsThread() {
        play("/ts.m3u8", "");
        assertThat(Studio.decodingThreads()).isPositive();
        studio.run("VideoPlayer.deleteFrom(it)");
        assertThat(studio.picture()).isEmpty();
        studio.engine.stepUntil(() -> Studio.decodingThreads() == 0);

        play("film.mp4", "");
        studio.load(studio.scene.scene().definition());
        studio.engine.stepUntil(() -> Studio.decodingThreads() == 0);
    }

    @Test
    void aSwapKeepsThePictureAndThePlaceAndLetsTheOldBundleGo() {
        play("film.mp4", "position: 0");
        studio.after(1).swap(Studio.MEDIA);
        studio.engine.step(1);
        assertThat(studio.shown()).isEqualTo(10);
        assertThat(studio.after(0.1).listen(0.5).hertz()).isEqualTo(600);

        WeakReference<ClassLoader> loader = newestLoader();
        studio.swapBack(Studio.MEDIA);
        assertThat(studio.after(0.5).shown()).isBetween(19, 21);
        assertThat(studio.told()).isEqualTo("LOADING READY PLAYING");
        studio.engine.stepUntil(
                () -> {
                    System.gc();
                    return loader.refersTo(null);
                });
    }

    private static WeakReference<ClassLoader> newestLoader() {
        return new WeakReference<>(
                Stream.of(studio.engine.context().getBundles())
                        .filter(bundle -> Studio.MEDIA.equals(bundle.getSymbolicName()))
                        .max(Comparator.comparingLong(Bundle::getBundleId))
                        .orElseThrow()
                        .adapt(BundleWiring.class)
                        .getClassLoader());
    }

    @Test
    void aLivePlaylistIsJoinedNearItsEndAndFollowedAcrossBreaks() {
        var reloads = new AtomicInteger();
        server.handle(
                "live.m3u8",
                exchange -> {
                    int first = reloads.getAndIncrement();
                    var list =
                            new StringBuilder(
                                    "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:"
                                            + first);
                    for (int i = first; i < first + 5; i++) {
                        list.append(i % 4 == 0 ? "\n#EXT-X-DISCONTINUITY" : "")
                                .append("\n#EXTINF:1,\nts%d.ts".formatted(i % 4));
                    }
                    MediaServer.send(exchange, list.toString().getBytes(UTF_8));
                });
        play("/live.m3u8", "");

        for (int second = 2; second < 9; second++) {
            assertThat(studio.after(0.2).listen(0.6).hertz()).isEqualTo(300L * (second % 4 + 1));
            assertThat(studio.shown() / 10).isEqualTo(second % 4);
            studio.after(0.2);
        }
        assertThat(studio.number("last().videoLength")).isZero();
    }

    @Test
    void aLivePlaylistOutlastsFailedRequestsALostSegmentAndARestart() {
        var reloads = new AtomicInteger();
        server.handle(
                "rough.m3u8",
                exchange -> {
                    String list =
                            "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:%d\n#EXTINF:1,\n%s\n#EXTINF:1,\n%s\n#EXTINF:1,\n%s";
                    switch (reloads.getAndIncrement()) {
                        case 0 ->
                                MediaServer.send(
                                        exchange,
                                        list.formatted(500, "shy.ts", "lost.ts", "ts2.ts")
                                                .getBytes(UTF_8));
                        case 1 -> exchange.sendResponseHeaders(503, -1);
                        default ->
                                MediaServer.send(
                                        exchange,
                                        list.formatted(0, "ts1.ts", "ts2.ts", "ts3.ts")
                                                .getBytes(UTF_8));
                    }
                });
        var tries = new AtomicInteger();
        server.handle(
                "shy.ts",
                exchange ->
                        MediaServer.send(
                                exchange,
                                tries.getAndIncrement() == 0 ? null : Samples.all().get("ts0.ts")));
        play("/rough.m3u8", "");

        for (int second : new int[] {0, 2, 1}) {
            assertThat(studio.after(0.2).listen(0.6).hertz()).isEqualTo(300L * (second + 1));
            studio.after(0.2);
        }
        assertThat(studio.told()).isEqualTo("LOADING READY PLAYING");
    }

    @Test
    void aSourceThatFailedIsTriedAgainWhenThePlayerComesBack() {
        play("/late.mp4", "");
        assertThat(studio.told()).isEqualTo("LOADING ERROR");
        server.redirect("late.mp4", "/film.mp4");
        studio.standAt(100);
        studio.after(0.5).standAt(8);

        assertThat(studio.after(0.2).listen(0.5).hertz()).isEqualTo(300);
    }

    @Test
    void theBestVariantWithinTheLimitsIsChosen() {
        server.serve(
                "master.m3u8",
                """
                #EXTM3U
                #EXT-X-STREAM-INF:BANDWIDTH=3000000,CODECS="mp4a.40.2"
                gone-sound.m3u8
                #EXT-X-STREAM-INF:BANDWIDTH=100000,RESOLUTION=32x24
                gone-small.m3u8
                #EXT-X-STREAM-INF:CODECS="avc1.42c01e,mp4a.40.2",BANDWIDTH=2000000,RESOLUTION=1280x720
                ts.m3u8
                #EXT-X-STREAM-INF:BANDWIDTH=3500000,RESOLUTION=3840x2160
                gone-large.m3u8
                """);
        play("/master.m3u8", "");

        assertThat(studio.after(0.5).shown()).isBetween(4, 5);
        assertThat(server.requests).noneMatch(path -> path.startsWith("/gone-"));
    }

    @Test
    void aDroppedConnectionIsTakenUpWhereItBroke() {
        var drops = new AtomicInteger();
        byte[] film = Samples.all().get("film.webm");
        server.handle(
                "flaky.webm",
                exchange -> {
                    if (drops.getAndIncrement() > 0) {
                        MediaServer.send(exchange, film);
                    } else {
                        exchange.sendResponseHeaders(200, film.length);
                        exchange.getResponseBody().write(film, 0, film.length / 2);
                        exchange.getResponseBody().flush();
                    }
                });
        play("/flaky.webm", "");

        assertThat(studio.after(3.55).shown()).isEqualTo(35);
        assertThat(drops).hasValue(2);
    }

    @ParameterizedTest
    @CsvSource({
        "gone.mp4, the scene has no file gone.mp4",
        "words.mp3, 'it is damaged, or in no format that is played'",
        "concat.mp4, 'it is damaged, or in no format that is played'",
        "/gone.mp4, the server answered 404",
        "livekit-video://current-stream, 'only http and https addresses are played, not livekit-video'"
    })
    void aSourceThatCannotBePlayedIsBlackAndAnErrorWithItsCause(String source, String cause) {
        play(source, "");

        assertThat(studio.told()).isEqualTo("LOADING ERROR");
        assertThat(studio.picture().orElseThrow().rgba().toByteArray())
                .containsExactly(0, 0, 0, -1);
        assertThat(studio.scene.engineLog().getLast())
                .startsWith("Cannot play ")
                .endsWith(source + ": " + cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"film.mp4", "film.webm", "ts0.ts", "tone.ogg", "tone.wav", "radio.mp3"})
    void aDamagedFileEndsOrFailsAndHarmsNothingElse(String name) {
        var random = new Random(name.hashCode());
        for (int round = 0; round < 4; round++) {
            byte[] whole = Samples.all().get(name);
            byte[] bytes =
                    Arrays.copyOf(
                            whole,
                            round % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
            for (int i = 0; i < 1 << (2 * round); i++) {
                // Headers are at either end.
                int depth = (int) (bytes.length * Math.pow(random.nextDouble(), 4));
                bytes[random.nextBoolean() ? depth : bytes.length - 1 - depth] =
                        (byte) random.nextInt();
            }
            server.handle("damaged" + round, exchange -> MediaServer.send(exchange, bytes));
            play("/damaged" + round, "playbackRate: 4");
            studio.after(0.3).run("VideoPlayer.getMutable(it).position = 1e30");

            assertThat(studio.after(0.4).told())
                    .as("round " + round)
                    .matches("LOADING.* (NONE|ERROR)");
        }
        assertThat(studio.scene.engineLog())
                .noneMatch(line -> line.matches(".*(Exception|crashed).*"));
    }

    @Test
    void pausedPlayersGiveWayAndThosePastTheLimitsAreRefused() {
        studio.run(
                "for (let i = 0; i < 31; i++) VideoPlayer.create(thing(8, 8), {src: 'mute.mp4', playing: false})");
        play("film.mp4", "");
        assertThat(studio.after(1).shown()).isPositive();
        assertThat(Studio.decodingThreads()).isBetween(1L, 8L);

        studio.run(
                "state.told = []; state.it = thing(8, 8); videoEventsSystem.removeVideoEventsEntity(made[0]); video({src: 'film.mp4'})");
        assertThat(studio.told()).isEqualTo("ERROR");
        assertThat(studio.scene.engineLog())
                .containsOnlyOnce(
                        "Some videos and streams are not played: a scene may have 32, and play 8 at once");
    }
}
