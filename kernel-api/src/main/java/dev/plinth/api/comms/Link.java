package dev.plinth.api.comms;

import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/** A transport's connection to one room. Called on one thread at a time; no method blocks. */
@ConsumerType
public interface Link extends AutoCloseable {
    /**
     * Sends a packet. Called only after {@link RoomListener#connected}. A movement comes at most
     * ten times a second; one that is {@code is_instant} is a teleport, and is reliable.
     *
     * @param reliable whether it must arrive, once and in order
     * @param recipients in lower case; none means everyone else
     */
    void send(Packet packet, boolean reliable, List<String> recipients);

    /** The video that others are sending to the room. */
    default List<VideoTracksActiveStreamsData> videoStreams() {
        return List.of();
    }

    /**
     * Leaves the room, or gives up the attempt. Called once for each link, even one that has ended.
     * A bundle that has been replaced runs on for 3 s after this, to say goodbye. What the listener
     * is told afterwards is ignored.
     */
    @Override
    void close();
}
