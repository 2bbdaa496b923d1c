package dev.plinth.host.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** Reads a child's output, of which no line can fill the memory. */
final class Lines {
    private static final int MAX_BYTES = 1024 * 1024;

    private Lines() {}

    /** Returns when the stream ends. A longer line is cut, and so is no JSON. */
    static void read(InputStream stream, Consumer<String> each) {
        var line = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        try (stream) {
            for (int count = stream.read(chunk); count > 0; count = stream.read(chunk)) {
                int start = 0;
                for (int i = 0; i <= count; i++) {
                    if (i == count || chunk[i] == '\n') {
                        line.write(chunk, start, Math.min(i - start, MAX_BYTES - line.size()));
                        start = i + 1;
                    }
                    if (i < count && chunk[i] == '\n') {
                        each.accept(line.toString(UTF_8));
                        line.reset();
                    }
                }
            }
        } catch (IOException _) {
            // The process has ended.
        }
        if (line.size() > 0) {
            each.accept(line.toString(UTF_8));
        }
    }
}
