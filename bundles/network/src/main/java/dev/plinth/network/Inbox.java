package dev.plinth.network;

import com.google.protobuf.ByteString;
import dev.plinth.api.net.WebSocket.Binary;
import dev.plinth.api.net.WebSocket.Closed;
import dev.plinth.api.net.WebSocket.Event;
import dev.plinth.api.net.WebSocket.Text;
import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What a socket has received and its owner has not taken. Thread-safe. */
final class Inbox {
    private static final int FULL_BYTES = Limits.MIB;

    /** What a message counts for besides its content, so that empty ones fill a queue too. */
    static final int OVERHEAD = 256;

    private final ArrayDeque<Event> events = new ArrayDeque<>();
    private @Nullable CompletableFuture<List<Event>> waiting;
    private long bytes;

    /** Nothing follows a {@link Closed}. */
    synchronized void add(Event event) {
        if (!(events.peekLast() instanceof Closed)) {
            events.add(event);
            bytes +=
                    OVERHEAD
                            + switch (event) {
                                case Text(String text) -> text.length();
                                case Binary(ByteString content) -> content.size();
                                case Closed _ -> 0;
                            };
            deliver();
        }
    }

    synchronized boolean isFull() {
        return bytes >= FULL_BYTES;
    }

    synchronized CompletableFuture<List<Event>> take() {
        var earlier = waiting;
        var next = new CompletableFuture<List<Event>>();
        waiting = next;
        deliver();
        if (earlier != null) {
            earlier.complete(List.of());
        }
        return next;
    }

    private void deliver() {
        var taker = waiting;
        if (taker == null || events.isEmpty()) {
            return;
        }
        // Emptied first, because completing runs the taker's code, which may take again.
        List<Event> taken = List.copyOf(events);
        long takenBytes = bytes;
        waiting = null;
        bytes = 0;
        events.removeIf(event -> !(event instanceof Closed));
        if (!taker.complete(taken)) {
            events.clear();
            events.addAll(taken);
            bytes = takenBytes;
        }
    }
}
