package dev.plinth.linkhandler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** Runs the desktop's own tools. */
final class Programs {
    private Programs() {}

    /** Returns what the program printed. */
    static String run(String... command) throws IOException {
        Process process =
                new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        process.getOutputStream().close();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        int status = process.onExit().join().exitValue();
        if (status != 0) {
            throw new IOException(command[0] + " failed with status " + status);
        }
        return said;
    }

    /** One word for a POSIX shell. */
    static String quoted(Object word) {
        return "'" + word.toString().replace("'", "'\\''") + "'";
    }
}
