package dev.plinth.pulse.server;

import com.google.protobuf.ByteString;
import dev.plinth.pulse.enet.Peer;
import dev.plinth.pulse.wire.Farewell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Everyone who is connected. On each tick it tells them of each other. The loop's thread only. */
final class Hall {
    static final long TICK_MILLIS = 50;

    private static final int MAX_SESSIONS = 1024;

    private final Door door;
    private final Set<Session> sessions = new LinkedHashSet<>();
    private final Map<Seat, Session> seats = new HashMap<>();

    /** When each recent login was used, oldest first. */
    private final LinkedHashMap<Login, Long> used = new LinkedHashMap<>();

    private int nextId;
    private int ticks;
    private long now;

    interface Door {
        /** Answers on the loop's thread. */
        void check(ByteString headers, Consumer<Verdict> answer);
    }

    sealed interface Verdict {}

    record Login(String wallet, long timestamp) implements Verdict {}

    record Denied(String reason) implements Verdict {}

    /** A wallet may play and run a scene's server at once. */
    private record Seat(String wallet, boolean listening) {}

    Hall(Door door, long now) {
        this.now = now;
        this.door = door;
    }

    Session admit(Peer peer) {
        return new Session(this, door, peer, nextId++);
    }

    /** The milliseconds of the last tick. */
    long now() {
        return now;
    }

    void enter(Session session) {
        if (sessions.size() == MAX_SESSIONS) {
            session.dismiss(Farewell.SERVER_FULL);
        } else {
            sessions.add(session);
        }
    }

    /**
     * Returns false for a login that was used before. Otherwise the wallet's older session ends.
     */
    boolean seat(Session session, Login login, boolean listening) {
        if (used.putIfAbsent(login, now) != null) {
            return false;
        }
        Session older = seats.put(new Seat(login.wallet(), listening), session);
        if (older != null) {
            older.dismiss(Farewell.DUPLICATE_SESSION);
        }
        return true;
    }

    void leave(Session session) {
        sessions.remove(session);
        seats.values().remove(session);
    }

    void tick(long millis) {
        now = millis;
        ticks++;
        while (!used.isEmpty()
                && now - used.firstEntry().getValue() > 2 * Doorman.FRESH.toMillis()) {
            used.pollFirstEntry();
        }
        List<Session> present = List.copyOf(sessions);
        var figures = new ArrayList<Figure>();
        for (Session session : present) {
            session.age();
            session.figure().ifPresent(figures::add);
        }
        present.forEach(session -> session.observe(figures, ticks));
    }
}
