package dev.plinth.comms;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.PeerMessage;
import dev.plinth.api.comms.Receiver;
import dev.plinth.api.engine.Services;
import dev.plinth.api.inspect.Meter;
import dev.plinth.api.scene.Scene;
import dev.plinth.comms.RoomPlan.ByScene;
import dev.plinth.comms.RoomPlan.Use;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries scenes' messages. Each scene has one room for them, so none arrives twice. */
final class SceneMail {
    private static final Logger LOG = LoggerFactory.getLogger(SceneMail.class);

    private final Services services;
    private final Clock clock;
    private final Map<Scene, Outbox> outboxes = new ConcurrentHashMap<>();
    private final Map<Scene, Room> routes = new HashMap<>();
    private volatile Map<Scene, List<VideoTracksActiveStreamsData>> joined = Map.of();
    private @Nullable Allowance pace;

    SceneMail(Services services, Clock clock) {
        this.services = services;
        this.clock = clock;
    }

    /** Any thread. */
    void send(Scene scene, Channel channel, ByteString payload, List<String> recipients) {
        Meter.MESSAGES_SENT.add(scene, 1);
        Meter.MESSAGE_BYTES.add(scene, payload.size());
        outboxes.computeIfAbsent(scene, Outbox::new).add(channel, payload, recipients);
    }

    /** Any thread. */
    boolean inRoom(Scene scene) {
        return joined.containsKey(scene);
    }

    /** Any thread. */
    List<VideoTracksActiveStreamsData> videoStreams(Scene scene) {
        return joined.getOrDefault(scene, List.of());
    }

    /** For a frame in which no room is planned. */
    void idle() {
        outboxes.clear();
        routes.clear();
        joined = Map.of();
    }

    void route(List<Scene> scenes, Collection<Room> rooms) {
        routes.clear();
        for (Scene scene : scenes) {
            int best = 0;
            for (Room room : rooms) {
                int claim = claim(room.plan(), scene);
                if (claim > best) {
                    best = claim;
                    routes.put(scene, room);
                }
            }
        }
    }

    /** Higher for a room that is more the scene's own, and 0 for one that is not for it. */
    private static int claim(RoomPlan plan, Scene scene) {
        if (plan.author() instanceof ByScene(Scene author)) {
            return author.equals(scene) ? 2 : 0;
        }
        boolean fits =
                plan.use() == Use.SHARED
                        || (plan.use() == Use.ISLAND && scene.definition().manifest().portable())
                        || (plan.use() == Use.SCENE
                                && plan.sceneId().equals(Optional.of(scene.definition().id())));
        return fits ? 1 : 0;
    }

    void flush(Participant.Self self) {
        Allowance allowance = pace == null ? Allowance.toSend(self.name()) : pace;
        pace = allowance;
        outboxes.forEach(
                (scene, outbox) -> {
                    Room room = routes.get(scene);
                    if (room == null) {
                        outboxes.remove(scene);
                    } else {
                        outbox.flush(
                                room,
                                self.server(),
                                packet -> allowance.admits(packet, clock.fastest()));
                    }
                });
        var now = new HashMap<Scene, List<VideoTracksActiveStreamsData>>();
        routes.forEach(
                (scene, room) -> {
                    if (room.joined()) {
                        now.put(scene, room.videoStreams());
                    }
                });
        joined = now;
    }

    void receive(Room room, String sender, Packet packet) {
        ByteString data = packet.getScene().getData();
        if (data.isEmpty() || data.size() - 1 > Comms.MAX_PAYLOAD) {
            return;
        }
        for (Channel channel : Channel.values()) {
            if (channel.tag() == data.byteAt(0)) {
                routes.forEach(
                        (scene, route) -> {
                            if (route.equals(room)
                                    && scene.definition()
                                            .id()
                                            .equals(packet.getScene().getSceneId())) {
                                deliver(scene, channel, new PeerMessage(sender, data.substring(1)));
                            }
                        });
            }
        }
    }

    private void deliver(Scene scene, Channel channel, PeerMessage message) {
        for (Receiver receiver : services.all(Receiver.class)) {
            try {
                receiver.receive(scene, channel, message);
            } catch (RuntimeException fault) {
                LOG.debug("{} failed on a peer's message", receiver.getClass().getName(), fault);
            }
        }
    }
}
