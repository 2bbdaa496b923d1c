package dev.plinth.kernel.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.script.Script;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The JavaScript that every context starts with (src/main/ts), and the form of later scripts. */
final class Prelude {
    /** Starts the names of the engine's own scripts, whose frames stack traces leave out. */
    static final String NAME_PREFIX = "plinth:";

    /** On the script's first line, so that line numbers stay as they are. */
    static final String WRAPPER = "(function(require,module,exports){";

    static final Script SCRIPT =
            new Script(
                    NAME_PREFIX + "prelude",
                    "(function(send){'use strict';const module={};"
                            + read()
                            + "\nreturn module.exports.install(send)})");

    private Prelude() {}

    static Script commonJs(String name, String source) {
        return new Script(name, WRAPPER + source + "\n})");
    }

    private static String read() {
        try (InputStream in = Prelude.class.getResourceAsStream("/script.js")) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
