package dev.plinth.identity;

import dev.plinth.api.engine.Command;
import java.util.List;

/** Answers arguments that a command does not take. */
final class Usage {
    private Usage() {}

    /** Returns the exit status. */
    static int answer(List<String> arguments, String help) {
        boolean asked = arguments.equals(List.of("--help")) || arguments.equals(List.of("-h"));
        (asked ? System.out : System.err).println(help);
        return asked ? Command.SUCCESS : Command.USAGE;
    }
}
