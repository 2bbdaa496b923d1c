package dev.plinth.desktop;

import dev.plinth.api.engine.HealthCheck;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.osgi.service.component.annotations.Component;

/** Plays a moment of silence. Having no device is only a warning, since servers have none. */
@Component
public final class AudioCheck implements HealthCheck {
    private static final AudioFormat STEREO = new AudioFormat(48_000, 16, 2, true, false);

    @Override
    public String name() {
        return "audio";
    }

    @Override
    public String remedy() {
        return "Connect an output device, and close any program that keeps it to itself.\n"
                + "On Debian: apt install libasound2 pipewire-alsa. Scenes run without one.";
    }

    @Override
    public Finding examine() {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(STEREO)) {
            line.open(STEREO);
            line.start();
            byte[] silence = new byte[line.getBufferSize()];
            line.write(silence, 0, silence.length);
            return Finding.ok("The default output device takes 48 kHz stereo");
        } catch (IllegalArgumentException _) {
            return new Finding("No output device was found", remedy());
        } catch (LineUnavailableException e) {
            return new Finding("The output device did not open: " + e.getMessage(), remedy());
        }
    }
}
