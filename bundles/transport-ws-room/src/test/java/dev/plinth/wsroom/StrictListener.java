package dev.plinth.wsroom;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.RoomListener;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Keeps what it hears, and fails on anything that a listener's contract rules out. */
final class StrictListener implements RoomListener {
    final List<String> events = new ArrayList<>();
    final CompletableFuture<String> loss = new CompletableFuture<>();
    private final Set<String> present = new HashSet<>();

    private void whileConnected(String event) {
        assertThat(events).startsWith("connected").doesNotContain("refused");
        events.add(event);
    }

    @Override
    public void connected() {
        assertThat(events).isEmpty();
        events.add("connected");
    }

    @Override
    public void joined(String peer) {
        present.add(peer);
        whileConnected("joined " + peer);
    }

    @Override
    public void left(String peer) {
        assertThat(present.remove(peer)).isTrue();
        whileConnected("left " + peer);
    }

    @Override
    public void received(String peer, Packet packet) {
        assertThat(present).contains(peer);
        whileConnected(peer + " says " + packet.getChat().getMessage());
    }

    @Override
    public void redirected(String adapter) {
        throw new AssertionError(adapter);
    }

    @Override
    public void lost(String reason, Duration wait) {
        loss.complete(reason);
    }

    @Override
    public void refused(String reason) {
        events.add("refused");
    }
}
