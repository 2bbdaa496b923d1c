package dev.plinth.openal;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcef;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSource3f;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceStop;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.AL11.AL_SAMPLE_OFFSET;
import static org.lwjgl.openal.AL11.AL_SEC_OFFSET;
import static org.lwjgl.openal.EXTSourceRadius.AL_SOURCE_RADIUS;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTSourceSpatialize.AL_SOURCE_SPATIALIZE_SOFT;

import dev.plinth.api.asset.Sound;
import dev.plinth.api.audio.Voice;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** An OpenAL source, which plays by the device's clock and is kept close to its voice's. */
final class Source implements AutoCloseable {
    /** About where sound and picture are seen to part. */
    private static final double MAX_DRIFT_SECONDS = 0.08;

    /** One late frame looks like drift too, and a jump is heard, so drift must last. */
    private static final int DRIFTING_FRAMES = 10;

    /** A sound this close is all around the listener, and does not flip from ear to ear. */
    private static final float RADIUS_METRES = 0.3f;

    private final int name = alGenSources();
    private final Buffers buffers;
    private final List<Sound> queued = new ArrayList<>();
    private int drifting;

    Source(Buffers buffers) {
        this.buffers = buffers;
    }

    void follow(Voice voice) {
        shape(voice);
        List<Sound> pieces = voice.pieces();
        int over = queued.indexOf(pieces.getFirst());
        if (over < 0 || isLost(voice, over)) {
            restart(voice);
            return;
        }
        pieces.stream().skip(queued.size() - over).forEach(this::enqueue);
        for (int i = Math.min(over, alGetSourcei(name, AL_BUFFERS_PROCESSED)); i > 0; i--) {
            alSourceUnqueueBuffers(name);
            buffers.giveBack(queued.removeFirst());
        }
    }

    private void shape(Voice voice) {
        Vector3fc place = voice.place();
        alSourcef(name, AL_GAIN, voice.gain());
        alSourcef(name, AL_PITCH, voice.pitch());
        alSourcei(name, AL_LOOPING, voice.loop() ? AL_TRUE : AL_FALSE);
        alSourcei(name, AL_SOURCE_SPATIALIZE_SOFT, place != null ? AL_TRUE : AL_FALSE);
        alSourcei(name, AL_DIRECT_CHANNELS_SOFT, place == null ? AL_TRUE : AL_FALSE);
        alSourcef(name, AL_SOURCE_RADIUS, place == null ? 0 : RADIUS_METRES);
        if (place != null) {
            // OpenAL's listener faces -Z.
            alSource3f(name, AL_POSITION, place.x(), place.y(), -place.z());
        }
    }

    /** Takes how many of the queued pieces the voice has left behind. */
    private boolean isLost(Voice voice, int over) {
        double slack = MAX_DRIFT_SECONDS * voice.pitch();
        if (alGetSourcei(name, AL_SOURCE_STATE) != AL_PLAYING) {
            // It has run dry, or else has reached the end a little before its voice.
            return voice.loop() || secondsOf(voice.pieces()) - voice.seconds() > slack;
        }
        double drift =
                alGetSourcef(name, AL_SEC_OFFSET)
                        - secondsOf(queued.subList(0, over))
                        - voice.seconds();
        if (voice.loop()) {
            drift = Math.IEEEremainder(drift, secondsOf(queued));
        }
        drifting = Math.abs(drift) > slack ? drifting + 1 : 0;
        return drifting >= DRIFTING_FRAMES;
    }

    private static double secondsOf(List<Sound> pieces) {
        return pieces.stream().mapToDouble(Sound::seconds).sum();
    }

    private void restart(Voice voice) {
        empty();
        voice.pieces().forEach(this::enqueue);
        Sound first = voice.pieces().getFirst();
        alSourcei(
                name,
                AL_SAMPLE_OFFSET,
                Math.clamp(Math.round(voice.seconds() * first.rate()), 0, first.frames() - 1));
        alSourcePlay(name);
        drifting = 0;
    }

    private void enqueue(Sound piece) {
        alSourceQueueBuffers(name, buffers.take(piece));
        queued.add(piece);
    }

    private void empty() {
        alSourceStop(name);
        alSourcei(name, AL_BUFFER, 0);
        queued.forEach(buffers::giveBack);
        queued.clear();
    }

    @Override
    public void close() {
        empty();
        alDeleteSources(name);
    }
}
