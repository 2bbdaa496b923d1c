package dev.plinth.openal;

import dev.plinth.api.audio.Audio;
import dev.plinth.api.audio.Voice;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads OpenAL at the first voice, and only if there is somewhere for the sound to go. */
@Component
public final class OpenAlAudio implements Audio, SpaceSystem {
    private static final Logger LOG = LoggerFactory.getLogger(OpenAlAudio.class);
    private static final String OUTPUT = "audio.output";

    private final Settings settings;
    private @Nullable Mixer mixer;
    private boolean undecided = true;
    private boolean attended;
    private float[] mixed = {};
    private String volumeText = "";
    private float volume = 1;

    @Activate
    public OpenAlAudio(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public synchronized void play(Voice voice) {
        if (undecided) {
            undecided = false;
            open();
        }
        if (mixer != null) {
            mixer.play(voice);
        }
    }

    @Override
    public synchronized float[] mixed() {
        return mixed.clone();
    }

    @Override
    public synchronized void update(Space space, Frame frame) {
        // Virtual time runs at any speed, which no device could follow.
        attended = space.inWindow() && !space.fixedStep();
        if (mixer != null) {
            mixer.setVolume(volume());
            mixed = mixer.endFrame(frame.deltaSeconds());
        }
    }

    @Deactivate
    synchronized void close() {
        undecided = false;
        if (mixer != null) {
            mixer.close();
            mixer = null;
        }
    }

    private void open() {
        String output = settings.text(OUTPUT).orElse(attended ? "device" : "none");
        try {
            mixer =
                    switch (output.toLowerCase(Locale.ROOT)) {
                        case "device" -> new Mixer(Output.device());
                        case "memory" -> new Mixer(Output.memory());
                        case "none" -> null;
                        default ->
                                throw new IOException(
                                        "%s is \"%s\", but must be device, memory or none"
                                                .formatted(OUTPUT, output));
                    };
        } catch (IOException | LinkageError e) {
            LOG.warn("Carrying on without sound: {}", e.getMessage());
        }
        if (mixer != null) {
            mixer.setVolume(volume());
        }
    }

    /** A value that cannot be used is named once, and leaves the volume as it was. */
    private float volume() {
        String text = settings.text(VOLUME).orElse("1");
        if (!text.equals(volumeText)) {
            volumeText = text;
            float number = parse(text);
            if (number >= 0 && number <= 1) {
                volume = number;
            } else {
                LOG.warn("{} is \"{}\", but must be a number from 0 to 1", VOLUME, text);
            }
        }
        return volume;
    }

    private static float parse(String text) {
        try {
            return Float.parseFloat(text);
        } catch (NumberFormatException _) {
            return Float.NaN;
        }
    }
}
