package dev.plinth.openal;

import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_NONE;
import static org.lwjgl.openal.AL10.alDistanceModel;
import static org.lwjgl.openal.AL10.alListenerf;

import dev.plinth.api.audio.Voice;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives each voice a source, for as long as it is played in every frame. */
final class Mixer implements AutoCloseable {
    private static final int MAX_VOICES = 128;

    private final Output output;
    private final Buffers buffers = new Buffers();
    private final Map<Object, Source> sources = new HashMap<>();
    private final Set<Object> unplayed = new HashSet<>();

    Mixer(Output output, float volume) {
        this.output = output;
        setVolume(volume);
        // A voice's gain has its distance in it.
        alDistanceModel(AL_NONE);
    }

    void play(Voice voice) {
        if (sources.size() < MAX_VOICES || sources.containsKey(voice.cue())) {
            output.enter();
            unplayed.remove(voice.cue());
            sources.computeIfAbsent(voice.cue(), _ -> new Source(buffers)).follow(voice);
        }
    }

    void setVolume(float volume) {
        output.enter();
        alListenerf(AL_GAIN, volume);
    }

    /** Stops the voices that the last frame left out, and returns {@link Output#mix}. */
    float[] endFrame(double seconds) {
        output.enter();
        unplayed.stream().map(sources::remove).forEach(Source::close);
        unplayed.clear();
        unplayed.addAll(sources.keySet());
        buffers.age(seconds);
        return output.mix(seconds);
    }

    @Override
    public void close() {
        output.enter();
        sources.values().forEach(Source::close);
        buffers.age(Double.POSITIVE_INFINITY);
    }
}
