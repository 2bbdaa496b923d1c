package dev.plinth.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import org.slf4j.Logger;

/** Sends the log to standard error. It is code because parsing logback.xml slows every start. */
public final class Logging extends ContextAwareBase implements Configurator {
    /** Whether the user asked for everything, stack traces included. */
    static boolean debug() {
        return "debug".equalsIgnoreCase(System.getenv("PLINTH_LOG"));
    }

    @Override
    public ExecutionStatus configure(LoggerContext logs) {
        var encoder = new LayoutWrappingEncoder<ILoggingEvent>();
        encoder.setContext(logs);
        encoder.setLayout(new LogLayout(debug()));
        encoder.setCharset(UTF_8);
        encoder.start();

        var console = new ConsoleAppender<ILoggingEvent>();
        console.setContext(logs);
        console.setTarget("System.err");
        console.setEncoder(encoder);
        console.start();

        var root = logs.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(debug() ? Level.DEBUG : Level.INFO);
        root.addAppender(console);
        if (!debug()) {
            // PDFBox warns of its own housekeeping, and of each flaw that it works around.
            logs.getLogger("org.apache.pdfbox").setLevel(Level.OFF);
            logs.getLogger("org.apache.fontbox").setLevel(Level.OFF);
        }
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }
}
