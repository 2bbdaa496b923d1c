package dev.plinth.openal;

import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTLoopback.ALC_FLOAT_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_FORMAT_TYPE_SOFT;
import static org.lwjgl.openal.SOFTLoopback.ALC_STEREO_SOFT;
import static org.lwjgl.openal.SOFTLoopback.alcLoopbackOpenDeviceSOFT;
import static org.lwjgl.openal.SOFTLoopback.alcRenderSamplesSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.plinth.api.audio.Audio;
import java.io.IOException;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALCapabilities;

/** An OpenAL device with its context. */
final class Output implements AutoCloseable {
    private final long device;
    private final long context;
    private final ALCapabilities capabilities;
    private final boolean inMemory;

    /** The part of a frame that is still to be mixed, since steps are no whole number of them. */
    private double owed;

    private Output(long device, boolean inMemory, int... attributes) throws IOException {
        if (device == NULL) {
            throw new IOException("no output device was found");
        }
        this.device = device;
        this.inMemory = inMemory;
        context = alcCreateContext(device, attributes);
        if (context == NULL) {
            alcCloseDevice(device);
            throw new IOException("the output device did not start");
        }
        alcSetThreadContext(context);
        capabilities = AL.createCapabilities(ALC.createCapabilities(device));
        // The thread that opens it is not the one that uses it.
        alcSetThreadContext(NULL);
    }

    /** The system's default device. */
    static Output device() throws IOException {
        return new Output(alcOpenDevice((CharSequence) null), false, 0);
    }

    /** One that mixes only when it is asked to. */
    static Output memory() throws IOException {
        return new Output(
                alcLoopbackOpenDeviceSOFT((CharSequence) null),
                true,
                ALC_FORMAT_CHANNELS_SOFT,
                ALC_STEREO_SOFT,
                ALC_FORMAT_TYPE_SOFT,
                ALC_FLOAT_SOFT,
                ALC_FREQUENCY,
                Audio.MIX_RATE,
                0);
    }

    /** Directs this thread's calls here. During a swap there are two outputs. */
    void enter() {
        alcSetThreadContext(context);
        AL.setCurrentThread(capabilities);
    }

    /** Nothing, from a real device: that keeps its own time. */
    float[] mix(double seconds) {
        owed += inMemory ? seconds * Audio.MIX_RATE : 0;
        int frames = (int) Math.round(owed);
        owed -= frames;
        float[] samples = new float[2 * frames];
        if (frames > 0) {
            alcRenderSamplesSOFT(device, samples, frames);
        }
        return samples;
    }

    @Override
    public void close() {
        alcSetThreadContext(NULL);
        alcDestroyContext(context);
        alcCloseDevice(device);
    }
}
