package dev.plinth.comms;

import dev.plinth.api.text.Printable;
import dev.plinth.comms.RoomPlan.Use;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the user how a room is doing, without repeating itself while attempts keep failing. */
final class RoomLog {
    private static final Logger LOG = LoggerFactory.getLogger(RoomLog.class);
    private static final int MAX_REASON = 300;

    private String last = "";

    void joined(RoomPlan plan, Adapter adapter) {
        String line =
                plan.use().label
                        + ": joined "
                        + adapter
                        + (plan.use() == Use.PULSE ? " in the realm " + plan.realm() : "");
        if (isNew(line)) {
            LOG.info("{}", Printable.line(line));
        }
    }

    void failed(RoomPlan plan, Adapter adapter, String reason, boolean retrying) {
        String line =
                "%s: %s failed: %s. Carrying on without %s%s"
                        .formatted(
                                plan.use().label,
                                adapter,
                                shortened(reason),
                                plan.use() == Use.PULSE ? "Pulse" : "it",
                                retrying ? ", and trying again" : "");
        if (isNew(line)) {
            LOG.warn("{}", line);
        }
    }

    void fellBack(Adapter from, Adapter to, String reason) {
        LOG.warn(
                "The scene room is the realm's {}, because {} failed: {}",
                to,
                from,
                shortened(reason));
    }

    private boolean isNew(String line) {
        boolean isNew = !line.equals(last);
        last = line;
        return isNew;
    }

    private static String shortened(String reason) {
        return Printable.line(reason.substring(0, Math.min(reason.length(), MAX_REASON)));
    }
}
