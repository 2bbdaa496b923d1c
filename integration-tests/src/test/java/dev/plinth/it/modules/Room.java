package dev.plinth.it.modules;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.CommsApi.VideoTrackSourceType;
import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.api.comms.Receiver;
import dev.plinth.api.engine.Services;
import dev.plinth.api.scene.Scene;
import dev.plinth.testkit.TestScene;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Comms that records what is sent, and passes it on to the scene's other copies under the sender's
 * id.
 */
final class Room implements Comms {
    record Sent(Channel channel, ByteString payload, List<String> recipients) {}

    final List<Sent> sent = new CopyOnWriteArrayList<>();
    final List<String> joined = new CopyOnWriteArrayList<>();

    /** Whether a scene hears itself. */
    volatile boolean echo;

    private final Services services;

    private Room(Services services) {
        this.services = services;
    }

    static Room in(Probe probe) {
        var room = new Room(probe.engine().service(Services.class));
        probe.provide(Comms.class, room);
        return room;
    }

    void deliver(TestScene to, String sender, Channel channel, ByteString payload) {
        deliver(to.scene(), channel, new PeerMessage(sender, payload));
    }

    @Override
    public void send(Scene scene, Channel channel, ByteString payload, List<String> recipients) {
        sent.add(new Sent(channel, payload, recipients));
        for (Scene other : scene.space().scenes()) {
            if ((echo || !other.equals(scene))
                    && other.definition().name().equals(scene.definition().name())) {
                deliver(other, channel, new PeerMessage(scene.definition().id(), payload));
            }
        }
    }

    @Override
    public List<VideoTracksActiveStreamsData> videoStreams(Scene scene) {
        return List.of(
                VideoTracksActiveStreamsData.newBuilder()
                        .setIdentity("0xa")
                        .setTrackSid("TR_" + scene.definition().id())
                        .setSourceType(VideoTrackSourceType.VTST_SCREEN_SHARE)
                        .build());
    }

    @Override
    public CompletionStage<Boolean> join(Scene scene, String adapter) {
        joined.add(adapter);
        return CompletableFuture.completedStage(true);
    }

    private void deliver(Scene to, Channel channel, PeerMessage message) {
        services.all(Receiver.class).forEach(receiver -> receiver.receive(to, channel, message));
    }
}
