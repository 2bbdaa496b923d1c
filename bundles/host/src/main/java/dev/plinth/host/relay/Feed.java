package dev.plinth.host.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Clean;
import dev.plinth.host.text.Json;
import dev.plinth.host.web.Outlet;
import dev.plinth.host.web.Refusal;
import dev.plinth.host.web.Reply;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One scene's latest snapshot and the tail of its log, and those who follow them. Thread-safe. */
public final class Feed {
    private static final int MAX_SUBSCRIBERS = 32;
    private static final int MAX_TAIL_LINES = 1000;
    private static final int MAX_TAIL_BYTES = 256 * 1024;
    private static final int MAX_LOG_LINE = 8192;

    /** A slow subscriber skips snapshots, since only the latest matters. */
    private static final int STATE_BACKLOG = 16 * 1024;

    /** A slow subscriber is dropped, since it could not tell that lines are missing. */
    private static final int LOG_BACKLOG = 1024 * 1024;

    /**
     * A server repeats itself ten times a second while there are players, and otherwise each 5 s.
     */
    private static final Duration OCCUPIED_LIFE = Duration.ofSeconds(5);

    private static final Duration EMPTY_LIFE = Duration.ofSeconds(15);

    private final Set<Outlet> watchers = new CopyOnWriteArraySet<>();
    private final Set<Outlet> readers = new CopyOnWriteArraySet<>();
    private final Deque<byte[]> tail = new ArrayDeque<>();
    private volatile Listing scene;
    private int tailBytes;
    private boolean tracked;
    private @Nullable Snapshot latest;
    private long staleAt;

    Feed(Listing scene) {
        this.scene = scene;
    }

    public Listing scene() {
        return scene;
    }

    void describe(Listing now) {
        scene = now;
    }

    /** From now on snapshots are taken. */
    public synchronized void track() {
        tracked = true;
    }

    /** Forgets the snapshot and ends its streams, so that nobody takes it for live. */
    public synchronized void untrack() {
        tracked = false;
        forget();
    }

    private void forget() {
        latest = null;
        watchers.forEach(Outlet::close);
        watchers.clear();
    }

    public synchronized void publish(Snapshot snapshot) {
        if (!tracked) {
            return;
        }
        latest = snapshot;
        staleAt =
                System.nanoTime() + (snapshot.players() > 0 ? OCCUPIED_LIFE : EMPTY_LIFE).toNanos();
        if (!watchers.isEmpty()) {
            byte[] line = snapshot.json().toByteArray();
            watchers.forEach(watcher -> watcher.offer(line, STATE_BACKLOG));
        }
    }

    /** Empty too once the server has fallen silent, which also ends the streams. */
    public synchronized Optional<Snapshot> latest() {
        if (latest != null && System.nanoTime() - staleAt > 0) {
            forget();
        }
        return Optional.ofNullable(latest);
    }

    synchronized Reply.Messages watch(boolean webSocket) {
        if (!tracked) {
            throw new Refusal(404, "the scene is not running");
        }
        return subscription(
                watchers,
                webSocket,
                outlet -> {
                    if (!tracked) {
                        outlet.close();
                    }
                    latest().ifPresent(
                                    snapshot ->
                                            outlet.offer(
                                                    snapshot.json().toByteArray(), STATE_BACKLOG));
                });
    }

    /**
     * Returns the message as it is kept.
     *
     * @param ts the scene's own time
     */
    public synchronized String log(String level, double ts, String message) {
        String kept = Clean.text(message, MAX_LOG_LINE);
        byte[] line =
                Json.bytes(
                        Json.object()
                                .put("level", level)
                                .put("ts", ts)
                                .put("time", System.currentTimeMillis())
                                .put("msg", kept));
        tail.addLast(line);
        tailBytes += line.length;
        while (tail.size() > MAX_TAIL_LINES || tailBytes > MAX_TAIL_BYTES) {
            tailBytes -= tail.removeFirst().length;
        }
        for (Outlet reader : List.copyOf(readers)) {
            if (!reader.offer(line, LOG_BACKLOG)) {
                readers.remove(reader);
                reader.close();
            }
        }
        return kept;
    }

    synchronized JsonNode tail() {
        ArrayNode lines = Json.array();
        tail.forEach(line -> lines.add(Json.parse(line)));
        return lines;
    }

    /** The tail, and then each new line. */
    Reply.Messages read(boolean webSocket) {
        return subscription(
                readers,
                webSocket,
                outlet -> tail.forEach(line -> outlet.offer(line, LOG_BACKLOG)));
    }

    synchronized void dismissReaders() {
        readers.forEach(Outlet::close);
    }

    public int subscribers() {
        return watchers.size() + readers.size();
    }

    private Reply.Messages subscription(
            Set<Outlet> subscribers, boolean webSocket, Consumer<Outlet> greet) {
        if (subscribers.size() >= MAX_SUBSCRIBERS) {
            throw new Refusal(429, "the scene has " + MAX_SUBSCRIBERS + " subscribers already");
        }
        return new Reply.Messages(webSocket, outlet -> admit(subscribers, outlet, greet));
    }

    private synchronized void admit(
            Set<Outlet> subscribers, Outlet outlet, Consumer<Outlet> greet) {
        if (subscribers.size() >= MAX_SUBSCRIBERS) {
            outlet.close();
            return;
        }
        greet.accept(outlet);
        subscribers.add(outlet);
        outlet.onClose(() -> subscribers.remove(outlet));
    }
}
