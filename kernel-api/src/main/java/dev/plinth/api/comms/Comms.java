package dev.plinth.api.comms;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import dev.plinth.api.scene.Scene;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: connects each scene to its copies in other players' engines, and hands what they send to
 * every {@link Receiver}. Thread-safe; no method blocks.
 */
@ConsumerType
public interface Comms {
    /** The most bytes in one payload, in either direction. */
    int MAX_PAYLOAD = 30_000;

    /** What a scene's authoritative server is called, in place of an address. */
    String SERVER = "authoritative-server";

    /** Whether the scene's room is joined, which is what RealmInfo tells the SDK's entity sync. */
    default boolean inRoom(Scene scene) {
        return false;
    }

    /**
     * Sends reliably and in order. The provider limits what it queues for a scene, and drops the
     * rest with a {@link Scene#warn}. It also redirects an authoritative scene's messages to its
     * server.
     *
     * @param recipients addresses as the script spelled them; none means everyone else
     */
    void send(Scene scene, Channel channel, ByteString payload, List<String> recipients);

    /** The video that others are sending to the scene's room. */
    List<VideoTracksActiveStreamsData> videoStreams(Scene scene);

    /**
     * Joins the room that a scene names, which the player has agreed to.
     *
     * @param adapter such as {@code ws-room:wss://host/room}; untrusted, so the scene's network
     *     rules apply
     * @return whether the room was joined
     */
    CompletionStage<Boolean> join(Scene scene, String adapter);
}
