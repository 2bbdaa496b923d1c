package dev.plinth.launcher;

import java.io.IOException;
import java.util.List;

/** The process from which the JVM learns what to put in an AOT cache. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes a scene and a script engine. Unlike {@link Main}, it lets the JVM take long to end. */
    public static void main(String[] arguments) throws IOException {
        int status;
        try (Container container = Main.container()) {
            status =
                    Main.run(
                            container,
                            List.of(
                                    "run",
                                    arguments[0],
                                    "--offline",
                                    "--headless",
                                    "--ticks=10",
                                    "--script-engine=" + arguments[1]));
        }
        System.exit(status);
    }
}
