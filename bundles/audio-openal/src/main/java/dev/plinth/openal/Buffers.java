package dev.plinth.openal;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;

import dev.plinth.api.asset.Sound;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** OpenAL's copies of sounds. Sources share them, and one outlasts its last source for a moment. */
final class Buffers {
    private static final double IDLE_SECONDS = 1;

    private final Map<Sound, Copy> copies = new HashMap<>();

    int take(Sound sound) {
        Copy copy = copies.computeIfAbsent(sound, Copy::new);
        copy.users++;
        copy.idle = 0;
        return copy.name;
    }

    void giveBack(Sound sound) {
        requireNonNull(copies.get(sound)).users--;
    }

    void age(double seconds) {
        for (var each = copies.values().iterator(); each.hasNext(); ) {
            Copy copy = each.next();
            copy.idle += copy.users == 0 ? seconds : 0;
            if (copy.idle > IDLE_SECONDS) {
                alDeleteBuffers(copy.name);
                each.remove();
            }
        }
    }

    private static final class Copy {
        final int name = alGenBuffers();
        int users;
        double idle;

        Copy(Sound sound) {
            try (var arena = Arena.ofConfined()) {
                ByteBuffer samples = arena.allocate(sound.samples().size()).asByteBuffer();
                sound.samples().copyTo(samples);
                alBufferData(
                        name,
                        sound.channels() == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                        samples.flip(),
                        sound.rate());
            }
        }
    }
}
