package dev.plinth.wsroom;

import com.google.protobuf.InvalidProtocolBufferException;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import decentraland.kernel.comms.rfc5.WsComms.WsPacket;
import decentraland.kernel.comms.rfc5.WsComms.WsPeerUpdate;
import dev.plinth.api.comms.RoomListener;
import java.util.HashMap;
import java.util.Map;

/** Who is in a room, by the aliases that its server gives them. Tells a listener what they do. */
final class Company {
    private static final int MAX_PEERS = 2048;
    private static final int MAX_NAME = 64;

    private final String self;
    private final RoomListener listener;
    private final Map<Integer, String> names = new HashMap<>();
    private boolean welcomed;
    private boolean ended;

    Company(String self, RoomListener listener) {
        this.self = self;
        this.listener = listener;
    }

    boolean ended() {
        return ended;
    }

    void hear(WsPacket message) {
        if (ended) {
            return;
        }
        if (message.hasPeerKicked()) {
            end("the server sent us away: " + message.getPeerKicked().getReason());
        } else if (!welcomed) {
            welcomed = message.hasWelcomeMessage();
            if (welcomed) {
                listener.connected();
                message.getWelcomeMessage().getPeerIdentitiesMap().forEach(this::add);
            }
        } else if (message.hasPeerUpdateMessage()) {
            deliver(message.getPeerUpdateMessage());
        } else if (message.hasPeerLeaveMessage()) {
            remove(message.getPeerLeaveMessage().getAlias());
        } else if (Names.nameOf(message.getPeerJoinMessage().getAddress()).equals(self)) {
            // mini-comms forgets to send away every second login that is replaced.
            end("the same wallet has logged in elsewhere");
        } else if (message.hasPeerJoinMessage()) {
            add(message.getPeerJoinMessage().getAlias(), message.getPeerJoinMessage().getAddress());
        }
    }

    private void add(int alias, String address) {
        remove(alias);
        if (names.size() < MAX_PEERS && address.length() <= MAX_NAME) {
            String name = Names.nameOf(address);
            names.put(alias, name);
            listener.joined(name);
        }
    }

    /** A peer's new login may have come before its old one goes. */
    private void remove(int alias) {
        String name = names.remove(alias);
        if (name != null && !names.containsValue(name)) {
            listener.left(name);
        }
    }

    private void deliver(WsPeerUpdate update) {
        String sender = names.get(update.getFromAlias());
        try {
            Packet packet = Packet.parseFrom(update.getBody());
            if (sender != null && Recipients.in(packet.getUnknownFields()).include(self)) {
                listener.received(sender, packet);
            }
        } catch (InvalidProtocolBufferException _) {
            // The peer wrote it, so it is no reason to leave the room.
        }
    }

    private void end(String reason) {
        ended = true;
        listener.refused(reason);
    }
}
