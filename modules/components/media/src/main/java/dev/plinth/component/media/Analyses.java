package dev.plinth.component.media;

import static dev.plinth.component.media.Playable.bounded;

import decentraland.sdk.components.AudioAnalysis.PBAudioAnalysis;
import decentraland.sdk.components.AudioAnalysis.PBAudioAnalysisMode;
import dev.plinth.api.audio.Voice;
import dev.plinth.api.world.ComponentView;
import dev.plinth.api.world.SceneWorld;
import java.util.Optional;

/** Writes what each entity plays into its AudioAnalysis. The scales are the Unity explorer's. */
final class Analyses {
    private static final int MAX_A_TICK = 32;
    private static final float AMPLITUDE_GAIN = 5;
    private static final float BANDS_GAIN = 0.05f;

    private final SceneWorld world;
    private final Speakers speakers;
    private final ComponentView<PBAudioAnalysis> analyses;

    Analyses(SceneWorld world, Speakers speakers) {
        this.world = world;
        this.speakers = speakers;
        analyses = world.view(MediaSystem.AUDIO_ANALYSIS);
    }

    void report() {
        int made = 0;
        for (int i = 0; i < analyses.size(); i++) {
            Optional<Voice> voice = speakers.voiceOf(analyses.entity(i));
            Spectrum spectrum =
                    voice.isPresent() && made++ < MAX_A_TICK
                            ? Spectrum.of(voice.get())
                            : Spectrum.SILENCE;
            PBAudioAnalysis next = with(analyses.value(i), spectrum);
            if (!next.equals(analyses.value(i))) {
                world.put(MediaSystem.AUDIO_ANALYSIS, analyses.entity(i), next);
            }
        }
    }

    private static PBAudioAnalysis with(PBAudioAnalysis asked, Spectrum spectrum) {
        float amplitudeGain =
                bounded(
                        asked.hasAmplitudeGain(),
                        asked.getAmplitudeGain(),
                        AMPLITUDE_GAIN,
                        0,
                        Float.MAX_VALUE);
        float bandsGain =
                bounded(asked.hasBandsGain(), asked.getBandsGain(), BANDS_GAIN, 0, Float.MAX_VALUE);
        float[] bands = new float[Spectrum.BANDS];
        for (int i = 0; i < bands.length; i++) {
            bands[i] = scaled(asked, spectrum.band(i), bandsGain);
        }
        return asked.toBuilder()
                .setAmplitude(scaled(asked, spectrum.amplitude(), amplitudeGain))
                .setBand0(bands[0])
                .setBand1(bands[1])
                .setBand2(bands[2])
                .setBand3(bands[3])
                .setBand4(bands[4])
                .setBand5(bands[5])
                .setBand6(bands[6])
                .setBand7(bands[7])
                .build();
    }

    private static float scaled(PBAudioAnalysis asked, double raw, float gain) {
        return (float)
                (asked.getMode() == PBAudioAnalysisMode.MODE_LOGARITHMIC
                        ? Math.min(1, Math.log10(1 + raw * gain))
                        : raw);
    }
}
