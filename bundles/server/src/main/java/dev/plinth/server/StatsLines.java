package dev.plinth.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.inspect.Meter;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Says what one scene has consumed since the line before. Frame thread only. */
final class StatsLines {
    private static final int BACKLOG = 6;

    private final Tenant tenant;
    private final LogLines log;
    private final Output.Lane lane;
    private final Cadence cadence = new Cadence(Duration.ofSeconds(10));
    private final Map<Meter, Long> reported = new EnumMap<>(Meter.class);
    private long windowStart = System.nanoTime();

    StatsLines(Tenant tenant, LogLines log, Output output) {
        this.tenant = tenant;
        this.log = log;
        lane = output.lane("@scene-stats", BACKLOG);
    }

    void afterFrame() {
        if (!cadence.takeDue()) {
            return;
        }
        long now = System.nanoTime();
        ObjectNode line =
                Output.object()
                        .put("scene", tenant.label())
                        .put("window_s", TimeUnit.NANOSECONDS.toMillis(now - windowStart) / 1e3);
        windowStart = now;
        line.putObject("fetch")
                .put("started", growth(Meter.FETCHES_STARTED))
                .put("completed", growth(Meter.FETCHES_COMPLETED))
                .put("failed", growth(Meter.FETCHES_FAILED))
                .put("bytes_down", growth(Meter.FETCHED_BYTES));
        Storage storage = tenant.storage();
        line.putObject("storage")
                .put("requests", storage.requests.take())
                .put("completed", storage.completed.take())
                .put("failed", storage.failed.take())
                .put("unauthorized", storage.unauthorized.take());
        line.putObject("ws").put("opened", growth(Meter.SOCKETS_OPENED));
        line.putObject("comms")
                .put("msgs_out", growth(Meter.MESSAGES_SENT))
                .put("bytes_out", growth(Meter.MESSAGE_BYTES));
        line.putObject("logs").put("lines", log.lines.take()).put("bytes", log.bytes.take());
        line.putObject("crdt").put("bytes", growth(Meter.CRDT_BYTES));
        line.putObject("ipc").put("responses", growth(Meter.ANSWERS));
        line.putObject("cpu")
                .put("ticks", growth(Meter.TICKS))
                .put("run_ms", TimeUnit.NANOSECONDS.toMicros(growth(Meter.TICK_NANOS)) / 1e3);
        line.putObject("mem")
                .put("heap_used", Meter.HEAP_BYTES.read(tenant.scene()))
                .put("heap_limit", Meter.HEAP_LIMIT.read(tenant.scene()));
        lane.offer(() -> line);
    }

    private long growth(Meter meter) {
        long reading = meter.read(tenant.scene());
        long before = Objects.requireNonNullElse(reported.put(meter, reading), 0L);
        // A restarted script's meters begin again.
        return reading < before ? reading : reading - before;
    }
}
