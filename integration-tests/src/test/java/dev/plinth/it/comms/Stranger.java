package dev.plinth.it.comms;

import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Movement;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Channel;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.identity.Logins;
import dev.plinth.api.net.Network;
import dev.plinth.api.scene.Parcel;
import dev.plinth.testkit.TestEngine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;

/**
 * Another player on a bare link of any transport, who sends what a test says and keeps what it
 * hears. It answers requests for its profile.
 */
public final class Stranger implements RoomListener, AutoCloseable {
    private final TestEngine engine;
    private final String name;
    private final Identity identity;
    private final String address;
    private final Queue<String> events = new ConcurrentLinkedQueue<>();
    private final Queue<Heard> heard = new ConcurrentLinkedQueue<>();
    private volatile Link link;
    private float seconds;

    /** Those that it hears, if it joins Pulse as the server. */
    volatile List<Parcel> parcels = List.of();

    private volatile boolean reticent;

    public record Heard(String sender, Packet packet) {}

    public Stranger(TestEngine engine, String name) {
        this(engine, name, engine.service(Logins.class).throwaway(name));
    }

    private Stranger(TestEngine engine, String name, Identity identity) {
        this.engine = engine;
        this.name = name;
        this.identity = identity;
        address = engine.await(identity.profile()).getUserId();
    }

    /** Another with the same wallet. */
    public Stranger twin() {
        return new Stranger(engine, name, identity);
    }

    /** Never answers a request for its profile, like a Unity client. */
    public Stranger reticent() {
        reticent = true;
        return this;
    }

    public String address() {
        return address;
    }

    /** Returns once the room has let it in. */
    public Stranger join(String adapter) {
        return join(adapter, "");
    }

    public Stranger join(String adapter, String realm) {
        if (!knock(adapter, address, realm).equals("connected")) {
            throw new AssertionError(name + " was not let in: " + events);
        }
        return this;
    }

    /** Tries to join under any name, and returns the first event. */
    public String knock(String adapter, String self, String realm) {
        String[] parts = adapter.split(":", 2);
        events.clear();
        link =
                engine.service(Services.class).all(Transport.class).stream()
                        .filter(transport -> transport.name().equals(parts[0]))
                        .findFirst()
                        .orElseThrow()
                        .open(
                                new Ticket(
                                        parts[1],
                                        self,
                                        identity,
                                        engine.service(Network.class).forEngine(),
                                        realm,
                                        Optional.empty(),
                                        false,
                                        () -> parcels,
                                        Optional::empty),
                                this);
        engine.stepUntil(() -> !events.isEmpty());
        return events.peek();
    }

    /** Such as "connected", "joined ADDRESS", "left ADDRESS", "lost: WHY" and "refused: WHY". */
    public List<String> events() {
        return List.copyOf(events);
    }

    public List<Heard> heard(Predicate<Packet> kind) {
        return heard.stream().filter(one -> kind.test(one.packet())).toList();
    }

    public void send(Packet.Builder packet, String... recipients) {
        link.send(packet.setProtocolVersion(100).build(), true, List.of(recipients));
    }

    /** Each movement is stamped 0.1 s after the one before. */
    public void moveTo(double x, double y, double z, String... recipients) {
        seconds += 0.1f;
        send(
                Packet.newBuilder()
                        .setMovement(
                                Movement.newBuilder()
                                        .setTimestamp(seconds)
                                        .setPositionX((float) x)
                                        .setPositionY((float) y)
                                        .setPositionZ((float) z)),
                recipients);
    }

    /** Sends what the SDK's MessageBus would. The payload is JSON with single quotes. */
    public void emit(String sceneId, String message, String payload, String... recipients) {
        var packet = Packet.newBuilder();
        String json =
                "{'message':'%s','payload':%s}".formatted(message, payload).replace('\'', '"');
        packet.getSceneBuilder()
                .setSceneId(sceneId)
                .setData(ByteString.copyFromUtf8((char) Channel.MESSAGE_BUS.tag() + json));
        send(packet, recipients);
    }

    public void chat(String text, double stamp) {
        var packet = Packet.newBuilder();
        packet.getChatBuilder().setMessage(text).setTimestamp(stamp);
        send(packet);
    }

    public void announce(int profileVersion) {
        var packet = Packet.newBuilder();
        packet.getProfileVersionBuilder().setProfileVersion(profileVersion);
        send(packet);
    }

    public void sendProfile(String json) {
        var packet = Packet.newBuilder();
        packet.getProfileResponseBuilder().setSerializedProfile(json.replace('\'', '"'));
        send(packet);
    }

    @Override
    public void close() {
        if (link != null) {
            link.close();
            link = null;
        }
    }

    @Override
    public void connected() {
        events.add("connected");
    }

    @Override
    public void joined(String peer) {
        events.add("joined " + peer);
    }

    @Override
    public void left(String peer) {
        events.add("left " + peer);
    }

    @Override
    public void received(String peer, Packet packet) {
        heard.add(new Heard(peer, packet));
        if (packet.getProfileRequest().getAddress().equals(address) && link != null && !reticent) {
            sendProfile("{'name': '%s', 'version': 1, 'avatar': {}}".formatted(name));
        }
    }

    @Override
    public void redirected(String adapter) {
        events.add("redirected to " + adapter);
    }

    @Override
    public void lost(String reason, Duration wait) {
        events.add("lost: " + reason);
    }

    @Override
    public void refused(String reason) {
        events.add("refused: " + reason);
    }
}
