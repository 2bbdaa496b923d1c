package dev.plinth.it.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.audio.Audio;
import dev.plinth.api.engine.Settings;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** AudioSource, AudioEvent and AudioAnalysis, by the samples that OpenAL renders. */
class AudioSourceTest {
    private static final String LOOP =
            "sound({audioClipUrl: 'tone.wav', playing: true, loop: true})";
    private static final double SILENT = 1e-4;

    private static Studio studio;

    @BeforeAll
    static void start(@TempDir Path temp) throws IOException {
        studio = new Studio(temp, TestEngine.builder());
    }

    @AfterAll
    static void stop() {
        studio.close();
    }

    @BeforeEach
    void clear() {
        studio.clear();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tone.wav", "tone24.wav", "Tone.MP3", "tone.ogg", "opus.ogg"})
    void aClipIsHeardOnceAndThenSaysThatItHasEnded(String file) {
        studio.run("sound({audioClipUrl: '%s', playing: true})".formatted(file));

        Heard heard = studio.after(0.1).listen(0.8);
        assertThat(heard.hertz()).isEqualTo(750);
        assertThat(heard.level()).isGreaterThan(0.15);
        assertThat(studio.after(0.3).listen(0.2).level()).isLessThan(SILENT);
        assertThat(studio.told()).isEqualTo("LOADING PLAYING READY");
        assertThat(studio.eval("AudioSource.get(it).playing")).isEqualTo("false");
    }

    @Test
    void aSoundComesFromItsEntityAndWeakensWithDistance() {
        studio.run(LOOP);
        Heard ahead = studio.after(0.1).listen(0.2);
        assertThat(ahead.left()).isCloseTo(ahead.right(), within(0.01));

        studio.run("Transform.getMutable(it).position.z = 12");
        assertThat(studio.after(0.1).listen(0.2).level() / ahead.level())
                .isCloseTo(0.25, within(0.02));

        studio.run("Transform.getMutable(it).position = {x: 10, y: 1, z: 8}");
        Heard east = studio.after(0.1).listen(0.2);
        assertThat(east.right()).isGreaterThan(5 * east.left());

        studio.engine.space().camera().lookAt(new Vector3d(8, 1, 0));
        Heard turned = studio.after(0.1).listen(0.2);
        assertThat(turned.left()).isGreaterThan(5 * turned.right());
    }

    @Test
    void aGlobalSoundKeepsItsChannelsAndAPlacedOneDoesNot() {
        studio.run(
                "Transform.getMutable(it).position.x = 15; sound({audioClipUrl: 'left.wav', playing: true, loop: true, global: true})");
        Heard global = studio.after(0.1).listen(0.2);
        assertThat(global.left()).isCloseTo(0.5 / Math.sqrt(2), within(0.01));
        assertThat(global.right()).isLessThan(SILENT);

        studio.run("AudioSource.getMutable(it).global = false");
        Heard placed = studio.after(0.1).listen(0.2);
        assertThat(placed.right()).isGreaterThan(3 * placed.left());
    }

    @Test
    void volumeAndPitchChangeWhileItPlaysAndALoopHasNoSeam() {
        studio.run(LOOP);
        Heard full = studio.after(0.1).listen(2.2);
        assertThat(full.steepest()).isLessThan(0.05);
        assertThat(full.longestHush()).isLessThan(0.001);

        studio.run("Object.assign(AudioSource.getMutable(it), {volume: 0.25, pitch: 2})");
        Heard changed = studio.after(0.1).listen(0.4);
        assertThat(changed.hertz()).isEqualTo(1500);
        assertThat(changed.level() / full.level()).isCloseTo(0.25, within(0.02));
        assertThat(studio.told()).endsWith("PLAYING").doesNotContain("READY");
    }

    @Test
    void playingAgainRestartsOnlyWithATime() {
        studio.run("sound({audioClipUrl: 'radio.mp3', playing: true})");
        studio.after(1.1).run("AudioSource.getMutable(it).volume = 0.9");
        assertThat(studio.listen(0.3).hertz()).isEqualTo(600);

        for (int i = 0; i < 2; i++) {
            studio.run("AudioSource.playSound(it, 'radio.mp3')");
            assertThat(studio.after(0.1).listen(0.4).hertz()).isEqualTo(300);
            assertThat(studio.after(0.7).listen(0.3).hertz()).isEqualTo(600);
        }
        studio.run("AudioSource.getMutable(it).currentTime = 3.1");
        assertThat(studio.after(0.1).listen(0.4).hertz()).isEqualTo(1200);

        studio.run("AudioSource.stopSound(it)");
        assertThat(studio.after(0.1).listen(0.1).level()).isLessThan(SILENT);
        studio.run("AudioSource.playSound(it, 'tone.wav')");
        assertThat(studio.after(0.1).listen(0.5).hertz()).isEqualTo(750);
    }

    @ParameterizedTest
    @CsvSource({
        "gone.mp3, the scene has no such file",
        "words.mp3, no installed bundle reads its format",
        "cut.wav, 'it is damaged, or in no format that is played'"
    })
    void aFileThatCannotBePlayedIsAnErrorWithItsCause(String file, String cause) {
        studio.run("sound({audioClipUrl: '%s', playing: true})".formatted(file));

        assertThat(studio.after(0.2).told()).endsWith("ERROR");
        assertThat(studio.scene.engineLog()).containsOnlyOnce("Cannot load " + file + ": " + cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "Infinity", "-Infinity", "-1", "1e30"})
    void noNumberGivesASampleThatIsOutOfRange(String number) {
        studio.run(
                "Transform.getMutable(it).position.x = %1$s; sound({audioClipUrl: 'tone.wav', playing: true, loop: true, volume: %1$s, pitch: %1$s, currentTime: %1$s})"
                        .formatted(number));

        assertThat(studio.listen(0.2).level()).isBetween(0.0, 0.6);
        assertThat(studio.told()).endsWith("PLAYING");
    }

    @Test
    void aSceneIsSilentWithoutThePlayerAndItsClipsRunOn() {
        studio.run("sound({audioClipUrl: 'radio.mp3', playing: true})");
        studio.after(0.2).standAt(100);
        assertThat(studio.after(0.4).listen(1.5).level()).isLessThan(SILENT);

        studio.standAt(8);
        assertThat(studio.after(0.3).listen(0.4).hertz()).isEqualTo(900);
    }

    @Test
    void removalAndUnloadingSilenceIt() {
        studio.run(LOOP);
        studio.after(0.1).run("AudioSource.deleteFrom(it)");
        assertThat(studio.after(0.1).listen(0.1).level()).isLessThan(SILENT);

        studio.run(LOOP);
        assertThat(studio.after(0.1).listen(0.1).level()).isGreaterThan(0.15);
        studio.load(studio.scene.scene().definition());
        assertThat(studio.listen(0.1).level()).isLessThan(SILENT);
    }

    @Test
    void onlyTheLoudestVoicesOfASceneArePlayed() {
        String quiet =
                "{audioClipUrl: 'left.wav', playing: true, loop: true, global: true, volume: 0.01}";
        studio.run(
                "for (let i = 0; i < 300; i++) AudioSource.create(thing(8, 8), {...%s, volume: i < 299 ? 0.01 : 0.5})"
                        .formatted(quiet));

        assertThat(studio.after(0.2).listen(0.2).left())
                .isCloseTo((31 * 0.01 + 0.5) * 0.5 / Math.sqrt(2), within(0.003));
    }

    @Test
    void theVolumeSettingTakesEffectWhileRunning() {
        Settings settings = studio.engine.service(Settings.class);
        studio.run(LOOP);
        double full = studio.after(0.1).listen(0.2).level();

        settings.override(Audio.VOLUME, "0");
        assertThat(studio.after(0.1).listen(0.2).level()).isLessThan(SILENT);
        settings.override(Audio.VOLUME, "0.5");
        assertThat(studio.after(0.1).listen(0.2).level()).isCloseTo(full / 2, within(0.005));
        settings.override(Audio.VOLUME, "loud");
        assertThat(studio.after(0.1).listen(0.2).level()).isCloseTo(full / 2, within(0.005));
        assertThat(studio.engine.processLog())
                .containsOnlyOnce("audio.volume is \"loud\", but must be a number from 0 to 1");
        settings.override(Audio.VOLUME, "");
    }

    @ParameterizedTest
    @ValueSource(strings = {Studio.MEDIA, Studio.AUDIO})
    void aSwapTakesAClipUpWhereItIs(String bundle) {
        studio.run("sound({audioClipUrl: 'radio.mp3', playing: true, currentTime: 0})");
        assertThat(studio.after(1.1).told()).endsWith("PLAYING");

        studio.swap(bundle);
        assertThat(studio.after(0.1).listen(0.4).hertz()).isEqualTo(600);
        studio.after(0.4).swapBack(bundle);
        assertThat(studio.after(0.1).listen(0.4).hertz()).isEqualTo(900);
        assertThat(studio.told()).isEmpty();
    }

    @Test
    void aHeadlessRunMixesNothingAndItsScenesStillGetTheirEvents() {
        Settings settings = studio.engine.service(Settings.class);
        settings.override("audio.output", "");
        studio.swap(Studio.AUDIO);
        try {
            studio.run("sound({audioClipUrl: 'tone.mp3', playing: true})");

            assertThat(studio.listen(1.3).samples()).isEmpty();
            assertThat(studio.told()).endsWith("PLAYING READY");
            assertThat(studio.engine.processLog())
                    .noneMatch(line -> line.contains("without sound"));
        } finally {
            settings.override("audio.output", "memory");
            studio.swapBack(Studio.AUDIO);
        }
    }

    @Test
    void aPreloadedClipPlaysWithoutLoading() {
        studio.load(studio.scene.scene().definition());
        studio.run("AssetLoad.create(it, {assets: ['tone.ogg']})");
        studio.after(0.1).run("sound({audioClipUrl: 'tone.ogg', playing: true})");

        assertThat(studio.told()).isEqualTo("PLAYING");
        studio.load(studio.scene.scene().definition());
    }

    @Test
    void anAnalysisFindsTheToneInItsBand() {
        studio.run(
                LOOP
                        + "; AudioAnalysis.createAudioAnalysis(it); AudioAnalysis.getMutable(it).mode = 0");
        String bands =
                "[0, 1, 2, 3, 4, 5, 6, 7].map(i => Math.round(AudioAnalysis.get(it)['band' + i]))";

        // A sine of 0.5 gives its bin 2048 / 4, and the band from 500 to 1000 Hz has 22 bins.
        assertThat(studio.after(0.2).eval(bands)).matches("0,0,0,0,2[345],0,0,0");
        assertThat(studio.number("AudioAnalysis.get(it).amplitude"))
                .isCloseTo(0.354, within(0.005));

        studio.run("AudioAnalysis.createOrReplaceAudioAnalysis(it)");
        assertThat(studio.number("AudioAnalysis.get(it).amplitude"))
                .isCloseTo(Math.log10(1 + 5 * 0.354), within(0.005));
        assertThat(studio.number("AudioAnalysis.get(it).band4"))
                .isCloseTo(Math.log10(1 + 0.05 * 24), within(0.02));

        studio.run("AudioSource.stopSound(it)");
        assertThat(studio.number("AudioAnalysis.get(it).amplitude")).isZero();
    }
}
