package dev.plinth.renderer.mesh;

import static java.util.Objects.requireNonNull;

import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All the indirect draw commands of a frame. */
final class DrawCommands {
    private static final int WORDS = Encoder.COMMAND_BYTES / Integer.BYTES;

    private int[] words = new int[1024 * WORDS];
    private int end;
    private GpuFrame.@Nullable Slice uploaded;

    void clear() {
        end = 0;
        uploaded = null;
    }

    /** Returns its index. */
    int add(Geometry geometry, int firstInstance, int instances) {
        if (end == words.length) {
            words = Arrays.copyOf(words, 2 * end);
        }
        words[end] = geometry.indices;
        words[end + 1] = instances;
        words[end + 2] = geometry.firstIndex;
        words[end + 3] = geometry.firstVertex;
        words[end + 4] = firstInstance;
        end += WORDS;
        return end / WORDS - 1;
    }

    void upload(GpuFrame frame) {
        uploaded = frame.scratch(end * Integer.BYTES);
        uploaded.bytes().asIntBuffer().put(words, 0, end);
    }

    void run(Encoder encoder, int first, int count) {
        encoder.drawIndirect(requireNonNull(uploaded), first, count);
    }
}
