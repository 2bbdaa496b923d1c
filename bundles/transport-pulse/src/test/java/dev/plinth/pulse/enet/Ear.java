package dev.plinth.pulse.enet;

import com.google.protobuf.ByteString;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps what a peer hears. */
public final class Ear implements PeerListener {
    public final List<ByteString> packets = Collections.synchronizedList(new ArrayList<>());
    public final List<String> events = new CopyOnWriteArrayList<>();
    public volatile Peer peer;

    public PeerListener of(Peer heard) {
        peer = heard;
        return this;
    }

    @Override
    public void connected() {
        events.add("connected");
    }

    @Override
    public void received(ByteString packet) {
        packets.add(packet);
    }

    @Override
    public void disconnected(int reason) {
        events.add("disconnected " + reason);
    }

    @Override
    public void lost(String reason) {
        events.add("lost: " + reason);
    }
}
