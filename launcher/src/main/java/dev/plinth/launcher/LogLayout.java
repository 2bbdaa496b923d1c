package dev.plinth.launcher;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import java.util.HexFormat;
import java.util.Objects;

/** One entry of the log: the message, after its level unless that is INFO. */
final class LogLayout extends LayoutBase<ILoggingEvent> {
    private final boolean debug;

    LogLayout(boolean debug) {
        this.debug = debug;
    }

    @Override
    public String doLayout(ILoggingEvent event) {
        String text = prefix(event) + event.getFormattedMessage();
        IThrowableProxy cause = event.getThrowableProxy();
        if (cause != null && debug) {
            text += "\n" + ThrowableProxyUtil.asString(cause);
        } else if (cause != null) {
            text += ": " + Objects.requireNonNullElse(cause.getMessage(), cause.getClassName());
        }
        return inert(text.stripTrailing()) + System.lineSeparator();
    }

    private static String prefix(ILoggingEvent event) {
        return switch (event.getLevel().toInt()) {
            case Level.ERROR_INT -> "error: ";
            case Level.WARN_INT -> "warning: ";
            case Level.INFO_INT -> "";
            default -> "debug: " + event.getLoggerName() + ": ";
        };
    }

    /** Messages quote scenes, whose text must neither drive the terminal nor pass for an entry. */
    private static String inert(String text) {
        var result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n') {
                result.append(System.lineSeparator()).append("  ");
            } else if (c == '\t' || !Character.isISOControl(c)) {
                result.append(c);
            } else if (!text.startsWith("\r\n", i)) {
                result.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
            }
        }
        return result.toString();
    }
}
