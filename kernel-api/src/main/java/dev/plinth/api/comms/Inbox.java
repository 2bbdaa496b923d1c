package dev.plinth.api.comms;

import dev.plinth.api.scene.Scene;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Messages that wait for a script to fetch them. When it is full the oldest go, and the user is
 * told once. It may be {@linkplain Scene#kept kept}, so that a swap loses nothing. Thread-safe.
 */
public final class Inbox {
    private final String name;
    private final int maxMessages;
    private final int maxBytes;
    private final Deque<PeerMessage> waiting = new ArrayDeque<>();
    private long bytes;
    private boolean warned;

    /** Makes an empty inbox, whose name tells the user which one is full. */
    public Inbox(String name, int maxMessages, int maxBytes) {
        this.name = name;
        this.maxMessages = maxMessages;
        this.maxBytes = maxBytes;
    }

    /** Queues a message. The scene is the one to warn about if the inbox overflows. */
    public void add(Scene scene, PeerMessage message) {
        if (overflowsFirstWith(message)) {
            scene.warn(
                    "the inbox of "
                            + name
                            + " is past its limit of "
                            + maxMessages
                            + " messages or "
                            + maxBytes
                            + " bytes; the oldest are dropped");
        }
    }

    /** Takes every message, oldest first. */
    public synchronized List<PeerMessage> drain() {
        List<PeerMessage> all = List.copyOf(waiting);
        waiting.clear();
        bytes = 0;
        return all;
    }

    private synchronized boolean overflowsFirstWith(PeerMessage message) {
        boolean warnedBefore = warned;
        waiting.addLast(message);
        bytes += message.payload().size();
        while (waiting.size() > maxMessages || bytes > maxBytes) {
            bytes -= waiting.removeFirst().payload().size();
            warned = true;
        }
        return warned && !warnedBefore;
    }
}
