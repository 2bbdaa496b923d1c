package dev.plinth.pulse.server;

import decentraland.pulse.PulseServer.PlayerLeft;
import decentraland.pulse.PulseServer.ServerMessage;
import dev.plinth.pulse.enet.Peer;
import dev.plinth.pulse.wire.Lanes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** One client, and what it has been told of each player whom it sees. */
final class Audience {
    /** The interval of a player who is out of sight. */
    static final int UNSEEN = 0;

    private final Peer peer;
    private final Map<Integer, View> views = new HashMap<>();

    private static final class View {
        Figure.Told told;
        boolean resync;
        int seenAt;

        View(Figure.Told told) {
            this.told = told;
        }
    }

    Audience(Peer peer) {
        this.peer = peer;
    }

    void resync(int subjectId) {
        View view = views.get(subjectId);
        if (view != null) {
            view.resync = true;
        }
    }

    /** {@code interval} gives the ticks between two updates of a player. */
    void observe(List<Figure> figures, ToIntFunction<Figure> interval, int tick) {
        for (Figure figure : figures) {
            int every = interval.applyAsInt(figure);
            if (every == UNSEEN) {
                continue;
            }
            View view = views.computeIfAbsent(figure.id, _ -> new View(figure.introduce(this)));
            view.seenAt = tick;
            if (view.resync || (tick % every == 0 && figure.differsFrom(view.told))) {
                view.told = figure.update(view.told, view.resync, this);
                view.resync = false;
            }
        }
        // Last, so that a wallet's new login is known before its old one goes.
        for (var entries = views.entrySet().iterator(); entries.hasNext(); ) {
            Map.Entry<Integer, View> entry = entries.next();
            if (entry.getValue().seenAt != tick) {
                reliably(
                        ServerMessage.newBuilder()
                                .setPlayerLeft(
                                        PlayerLeft.newBuilder().setSubjectId(entry.getKey())));
                entries.remove();
            }
        }
    }

    void reliably(ServerMessage.Builder message) {
        Lanes.reliably(peer, message.build());
    }

    void lossily(ServerMessage message) {
        Lanes.lossily(peer, message);
    }
}
