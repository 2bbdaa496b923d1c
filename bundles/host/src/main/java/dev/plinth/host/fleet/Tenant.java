package dev.plinth.host.fleet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.host.relay.Feed;
import dev.plinth.host.relay.Snapshot;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Json;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A hosted scene, and how its runs have gone. The supervisor's lock guards it. */
final class Tenant {
    private static final Duration START_LIMIT = Duration.ofMinutes(3);
    private static final Duration TICK_LIMIT = Duration.ofSeconds(90);

    /** Its adapter's token may have expired, and only a restart brings another. */
    private static final Duration ROOM_LIMIT = Duration.ofSeconds(60);

    private static final Duration RENEWAL_PAUSE = Duration.ofSeconds(10);

    final Feed feed;
    final Usage usage = new Usage();
    Phase phase = Phase.WAITING;

    /** Of this run, or else of the last. */
    @Nullable Server server;

    /** Tells the work that was begun for an earlier run from this one's. */
    int run;

    /** Whether this run's order has been sent. */
    boolean sent;

    /** Whether it has ever gone live, or failed. */
    boolean tried;

    /** Parts it from scenes that it has crashed with, by a digit for each halving. */
    private String half = "";

    private final Deque<Deadline> failures = new ArrayDeque<>();
    private Deadline due = Deadline.in(Duration.ZERO);
    private Deadline renewal = Deadline.in(Duration.ZERO);
    private Deadline crashMemory = Deadline.in(Duration.ZERO);
    private @Nullable Deadline room;
    private boolean inRoom;
    private long tick;
    private @Nullable String error;

    enum Phase {
        WAITING,
        STARTING,
        LIVE,
        QUARANTINED;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    Tenant(Feed feed) {
        this.feed = feed;
    }

    Listing scene() {
        return feed.scene();
    }

    boolean running() {
        return phase == Phase.STARTING || phase == Phase.LIVE;
    }

    /** Whether it is time to start it, or if it is running, to give that run up. */
    boolean due() {
        return due.passed() || (room != null && room.passed());
    }

    String overdue() {
        if (!due.passed()) {
            return "it has lost its room";
        }
        return phase == Phase.LIVE ? "it has stopped ticking" : "it did not start in time";
    }

    void start(Server on) {
        server = on;
        phase = Phase.STARTING;
        run++;
        due = Deadline.in(START_LIMIT);
        renewal = Deadline.in(Duration.ZERO);
    }

    void live() {
        phase = Phase.LIVE;
        tried = true;
        due = Deadline.in(TICK_LIMIT);
    }

    void ticked(long now) {
        if (phase == Phase.LIVE && now != tick) {
            due = Deadline.in(TICK_LIMIT);
        }
        tick = Math.max(0, now);
    }

    void inRoom(boolean joined) {
        if (joined || room == null) {
            room = joined ? null : Deadline.in(ROOM_LIMIT);
        }
        inRoom = joined;
    }

    /** A server asks every 30 s at most, and each answer costs signatures. */
    boolean mayRenew() {
        boolean allowed = renewal.passed();
        if (allowed) {
            renewal = Deadline.in(RENEWAL_PAUSE);
        }
        return allowed;
    }

    /** Ends the run, if there is one. */
    void rest(Phase until, Duration wait) {
        feed.untrack();
        usage.endRun();
        phase = until;
        due = Deadline.in(wait);
        sent = false;
        room = null;
        inRoom = false;
        tick = 0;
    }

    /** Returns how many failures it has had of late, with this one. */
    int fail(String reason) {
        note(reason);
        failures.removeIf(Deadline::passed);
        failures.add(Deadline.in(Policy.MEMORY));
        return failures.size();
    }

    void note(String problem) {
        error = problem;
        tried = true;
    }

    /** Its process has crashed. If one has before, of late, it moves to this side of its group. */
    void crash(String side) {
        half = crashMemory.passed() ? "" : half + side;
        crashMemory = Deadline.in(Policy.MEMORY);
    }

    String half() {
        return crashMemory.passed() ? "" : half;
    }

    void forgive() {
        failures.clear();
    }

    int players() {
        return feed.latest().map(Snapshot::players).orElse(0);
    }

    ObjectNode describe() {
        Listing scene = scene();
        ObjectNode row =
                Json.object()
                        .put("sceneId", scene.id())
                        .put("name", scene.name())
                        .put("world", scene.world())
                        .put("parcel", scene.parcel().toString())
                        .put("state", phase.label())
                        .put("process", running() && server != null ? server.number : null)
                        .put("tick", tick)
                        .put("players", players())
                        .put("roomConnected", inRoom)
                        .put("subscribers", feed.subscribers())
                        .put("restarts", Math.max(0, run - 1))
                        .put("lastError", error)
                        .put("retryInSeconds", running() ? null : due.left().toSeconds());
        usage.describe(row);
        return row;
    }
}
