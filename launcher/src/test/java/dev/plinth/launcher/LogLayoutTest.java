package dev.plinth.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogLayoutTest {
    @Test
    void quotedTextNeitherDrivesTheTerminalNorPassesForAnEntry() {
        assertThat(lines(false, "a\033[2J\r\nerror: b", null))
                .containsExactly("warning: a\\x1b[2J", "  error: b");
    }

    @Test
    void aCauseIsOneLineUnlessDebugging() {
        var cause = new IOException("disk full");

        assertThat(lines(false, "Not saved", cause))
                .containsExactly("warning: Not saved: disk full");
        assertThat(lines(true, "Not saved", cause))
                .anyMatch(line -> line.contains("at dev.plinth.launcher.LogLayoutTest"));
    }

    private static List<String> lines(boolean debug, String message, Throwable cause) {
        var event =
                new LoggingEvent(
                        "",
                        new LoggerContext().getLogger("test"),
                        Level.WARN,
                        message,
                        cause,
                        null);
        return new LogLayout(debug).doLayout(event).lines().toList();
    }
}
