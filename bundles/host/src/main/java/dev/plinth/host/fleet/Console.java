package dev.plinth.host.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;

/** Passes on what scenes and servers say, each line under its speaker's name. May block. */
final class Console {
    private Console() {}

    static void scene(String name, String level, String text) {
        print(
                level.equals("system") ? System.err : System.out,
                "[" + name + "] " + (level.equals("error") ? "error: " : ""),
                text);
    }

    static void server(int number, String line) {
        print(System.err, "[server " + number + "] ", line);
    }

    private static void print(PrintStream stream, String prefix, String text) {
        stream.writeBytes((prefix + text.replace("\n", "\n" + prefix) + "\n").getBytes(UTF_8));
    }
}
