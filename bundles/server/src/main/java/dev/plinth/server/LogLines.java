package dev.plinth.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.engine.SceneLog;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** One scene's log, for the parent. Thread-safe. */
final class LogLines {
    private static final int BACKLOG = 1024;

    final Tally lines = new Tally();
    final Tally bytes = new Tally();

    private final String label;
    private final Output.Lane lane;
    private final long startNanos = System.nanoTime();
    private final AtomicLong dropped = new AtomicLong();

    LogLines(String label, Output output) {
        this.label = label;
        lane = output.lane("@scene-log", BACKLOG);
    }

    void write(SceneLog.Kind kind, String text) {
        lines.add(1);
        bytes.add(text.getBytes(UTF_8).length);
        long missed = dropped.getAndSet(0);
        if (missed > 0
                && !offer(
                        "system",
                        missed + " lines were dropped, since the server's output was not read")) {
            dropped.addAndGet(missed);
        }
        String level =
                switch (kind) {
                    case CONSOLE_LOG, CONSOLE_WARNING -> "log";
                    case CONSOLE_ERROR, ENGINE_ERROR -> "error";
                    case ENGINE_NOTICE, ENGINE_WARNING -> "system";
                };
        if (!offer(level, text)) {
            dropped.incrementAndGet();
        }
    }

    private boolean offer(String level, String text) {
        double seconds = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos) / 1e3;
        return lane.offer(
                () ->
                        Output.object()
                                .put("scene", label)
                                .put("level", level)
                                .put("ts", seconds)
                                .put("msg", text));
    }
}
