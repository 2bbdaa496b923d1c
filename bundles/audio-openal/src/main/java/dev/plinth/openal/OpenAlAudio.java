package dev.plinth.openal;

import dev.plinth.api.audio.Audio;
import dev.plinth.api.audio.Voice;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads OpenAL once a scene has a sound, and only if there is somewhere for the sound to go. */
@Component
public final class OpenAlAudio implements Audio, SpaceSystem {
    private static final Logger LOG = LoggerFactory.getLogger(OpenAlAudio.class);
    private static final String OUTPUT = "audio.output";

    private final Settings settings;
    private @Nullable Mixer mixer;
    private @Nullable CompletableFuture<Optional<Output>> opening;
    private boolean attended;
    private float[] mixed = {};
    private String volumeText = "";
    private float volume = 1;

    @Activate
    public OpenAlAudio(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public synchronized void prepare() {
        var _ = opening();
    }

    @Override
    public synchronized void play(Voice voice) {
        if (mixer == null) {
            mixer = opening().join().map(output -> new Mixer(output, volume())).orElse(null);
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
        if (mixer != null) {
            mixer.close();
        }
        if (opening != null) {
            opening.join().ifPresent(Output::close);
        }
        mixer = null;
        opening = CompletableFuture.completedFuture(Optional.empty());
    }

    private CompletableFuture<Optional<Output>> opening() {
        if (opening == null) {
            String kind = settings.text(OUTPUT).orElse(attended ? "device" : "none");
            opening =
                    CompletableFuture.supplyAsync(
                            () -> open(kind), Thread.ofPlatform().daemon()::start);
        }
        return opening;
    }

    private static Optional<Output> open(String kind) {
        try {
            return switch (kind.toLowerCase(Locale.ROOT)) {
                case "device" -> Optional.of(Output.device());
                case "memory" -> Optional.of(Output.memory());
                case "none" -> Optional.empty();
                default ->
                        throw new IOException(
                                "%s is \"%s\", but must be device, memory or none"
                                        .formatted(OUTPUT, kind));
            };
        } catch (IOException | RuntimeException | LinkageError e) {
            LOG.warn("Carrying on without sound: {}", e.getMessage());
            return Optional.empty();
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
