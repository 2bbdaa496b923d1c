package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.text.Printable;
import java.io.PrintStream;

/** Standard output and standard error, in UTF-8 whatever the locale. Thread-safe. */
final class Terminal implements SceneLog {
    private final PrintStream out;
    private final PrintStream err;
    private volatile boolean outputClosed;

    Terminal(PrintStream out, PrintStream err) {
        this.out = out;
        this.err = err;
    }

    @Override
    public void write(Scene scene, Kind kind, String text) {
        String name = "[" + Printable.line(scene.definition().name()) + "] ";
        switch (kind) {
            case CONSOLE_LOG -> emit(out, name, text);
            case CONSOLE_WARNING -> emit(out, name + "warning: ", text);
            case CONSOLE_ERROR -> emit(out, name + "error: ", text);
            case ENGINE_NOTICE -> emit(err, name, text);
            case ENGINE_WARNING -> emit(err, "warning: " + name, text);
            case ENGINE_ERROR -> emit(err, "error: " + name, text);
        }
    }

    /** Prints a result. Untrusted parts of it must be {@link Printable#line single lines}. */
    void print(String text) {
        emit(out, "", text);
    }

    void usage(String text) {
        emit(err, "", text);
    }

    void warn(String text) {
        emit(err, "warning: ", text);
    }

    void error(String text) {
        emit(err, "error: ", text);
    }

    /** Whether the reader of standard output has gone, as {@code head} does. */
    boolean outputClosed() {
        return outputClosed;
    }

    private void emit(PrintStream stream, String prefix, String text) {
        // One write, so that the lines of two scenes' messages do not mingle.
        stream.writeBytes((Printable.lines(prefix, text) + "\n").getBytes(UTF_8));
        if (stream.checkError() && stream.equals(out)) {
            outputClosed = true;
        }
    }
}
