package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Chat;
import dev.plinth.api.comms.ChatListener;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Nearby chat. Frame thread only. */
final class Talk {
    private static final Logger LOG = LoggerFactory.getLogger(Talk.class);

    /** Older clients send emotes and pings as chat that starts with one of these. */
    private static final String SIGNALS = "\u2410\u2411\u2406";

    /** Unity stamps chat as an OLE date: days since the end of 1899. */
    private static final double DAYS_BEFORE_1970 = 25_569;

    private final Services services;
    private final Clock clock;
    private double lastStamp;

    Talk(Services services, Clock clock) {
        this.services = services;
        this.clock = clock;
    }

    static boolean carries(Room room) {
        return room.canSend() && !room.isPulse();
    }

    boolean say(Participant speaker, String text) {
        List<Room> rooms = speaker.rooms().stream().filter(Talk::carries).toList();
        if (rooms.isEmpty() || !fit(text)) {
            return false;
        }
        // Listeners know a repeat by its stamp, so no two may share one.
        lastStamp =
                Math.max(
                        Math.nextUp(lastStamp),
                        DAYS_BEFORE_1970
                                + (double) System.currentTimeMillis() / TimeUnit.DAYS.toMillis(1));
        Packet.Builder packet = Packets.builder();
        packet.getChatBuilder().setMessage(text).setTimestamp(lastStamp);
        rooms.forEach(room -> room.send(packet.build(), true, List.of()));
        tell(speaker.self().profile(), text);
        return true;
    }

    /** The packet's {@code forwarded_from} is ignored, since any sender can write it. */
    void receive(Peer peer, Packet packet) {
        String text = packet.getChat().getMessage();
        if (fit(text)
                && peer.chatStamps.add(packet.getChat().getTimestamp())
                && peer.chat.take(1, clock.fastest())) {
            tell(peer.profile, text);
        }
    }

    private static boolean fit(String text) {
        return !text.isBlank()
                && text.length() <= Chat.MAX_LENGTH
                && SIGNALS.indexOf(text.charAt(0)) < 0;
    }

    private void tell(Profile speaker, String text) {
        for (ChatListener listener : services.all(ChatListener.class)) {
            try {
                listener.heard(speaker, text);
            } catch (RuntimeException fault) {
                LOG.warn("{} failed on a chat message", listener.getClass().getName(), fault);
            }
        }
    }
}
