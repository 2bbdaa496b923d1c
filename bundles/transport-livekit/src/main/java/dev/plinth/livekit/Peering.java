package dev.plinth.livekit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.protobuf.ByteString;
import dev.onvoid.webrtc.CreateSessionDescriptionObserver;
import dev.onvoid.webrtc.PeerConnectionFactory;
import dev.onvoid.webrtc.PeerConnectionObserver;
import dev.onvoid.webrtc.RTCAnswerOptions;
import dev.onvoid.webrtc.RTCDataChannel;
import dev.onvoid.webrtc.RTCDataChannelInit;
import dev.onvoid.webrtc.RTCIceCandidate;
import dev.onvoid.webrtc.RTCOfferOptions;
import dev.onvoid.webrtc.RTCPeerConnection;
import dev.onvoid.webrtc.RTCPeerConnectionState;
import dev.onvoid.webrtc.RTCRtpTransceiver;
import dev.onvoid.webrtc.RTCRtpTransceiverDirection;
import dev.onvoid.webrtc.RTCRtpTransceiverInit;
import dev.onvoid.webrtc.RTCSdpType;
import dev.onvoid.webrtc.RTCSessionDescription;
import dev.onvoid.webrtc.SetSessionDescriptionObserver;
import dev.onvoid.webrtc.internal.RefCounted;
import dev.onvoid.webrtc.media.audio.AudioDeviceModule;
import dev.onvoid.webrtc.media.audio.AudioDeviceModuleBase;
import dev.onvoid.webrtc.media.audio.AudioLayer;
import dev.onvoid.webrtc.media.audio.AudioTrack;
import dev.onvoid.webrtc.media.audio.CustomAudioSource;
import dev.onvoid.webrtc.media.audio.HeadlessAudioDeviceModule;
import dev.plinth.livekit.wire.Description;
import dev.plinth.livekit.wire.IceServer;
import dev.plinth.livekit.wire.Request;
import dev.plinth.livekit.wire.Side;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;

/**
 * One of a link's two peer connections. Used on the link's loop only. A callback from WebRTC must
 * not throw, which would abort the process.
 */
final class Peering {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int MAX_EARLY_CANDIDATES = 100;
    private static final int MAX_CHANNELS = 16;

    private final Side side;
    private final IceRules rules;
    private final Loop loop;
    private final Owner owner;
    private final AudioDeviceModuleBase device;
    private final PeerConnectionFactory factory;
    private final RTCPeerConnection connection;
    private final Queue<DataLane> lanes = new ConcurrentLinkedQueue<>();
    private final Queue<RefCounted> references = new ConcurrentLinkedQueue<>();
    private final List<RTCIceCandidate> early = new ArrayList<>();
    private boolean described;
    private int offerId;
    private boolean awaitingAnswer;
    private boolean offerAgain;

    interface Owner {
        /** On the loop. */
        void signal(Request.Builder request);

        /** A channel has opened or closed. On the loop. */
        void lanesChanged() throws IOException;

        /** On WebRTC's thread. */
        void received(ByteString message);
    }

    Peering(Side side, IceRules rules, List<IceServer> servers, Loop loop, Owner owner) {
        this.side = side;
        this.rules = rules;
        this.loop = loop;
        this.owner = owner;
        // Neither opens a device. The headless one pulls what others say through the decoders, but
        // would also send it back, so the two sides cannot share a factory.
        device =
                side == Side.SUBSCRIBER
                        ? new HeadlessAudioDeviceModule()
                        : new AudioDeviceModule(AudioLayer.kDummyAudio);
        factory = new PeerConnectionFactory(device);
        try {
            connection = factory.createPeerConnection(rules.configuration(servers), new Events());
        } catch (RuntimeException e) {
            disposeOfFactory();
            throw e;
        }
    }

    /** Does what needs no server, and opens no socket. */
    static void rehearse() throws IOException {
        var loop = new Loop("webrtc", _ -> {});
        var rules = new IceRules(true, false, URI.create("ws://localhost"), _ -> true);
        var peering = new Peering(Side.PUBLISHER, rules, List.of(), loop, new Nobody());
        try {
            peering.openLane(true);
            var _ = peering.create(true);
        } finally {
            peering.close();
            loop.end();
        }
    }

    void openLane(boolean reliable) {
        var options = new RTCDataChannelInit();
        if (!reliable) {
            options.ordered = false;
            options.maxRetransmits = 0;
        }
        adopt(connection.createDataChannel(DataLane.label(reliable), options));
    }

    /** The channel, if it is open. */
    Optional<DataLane> lane(boolean reliable) {
        return lanes.stream()
                .filter(lane -> lane.isOpen() && lane.label().equals(DataLane.label(reliable)))
                .findFirst();
    }

    /** The server takes one offer at a time, so a second waits for the first's answer. */
    void offer() throws IOException {
        offerAgain = awaitingAnswer;
        if (!awaitingAnswer) {
            awaitingAnswer = true;
            owner.signal(Request.newBuilder().setOffer(describe(true, ++offerId)));
        }
    }

    /** Looks for a path anew, as the network may have changed. An awaited answer is lost. */
    void restart() throws IOException {
        awaitingAnswer = false;
        connection.restartIce();
        offer();
    }

    void takeAnswer(Description answer) throws IOException {
        if (awaitingAnswer && (answer.getId() == 0 || answer.getId() == offerId)) {
            awaitingAnswer = false;
            accept(RTCSdpType.ANSWER, answer);
            if (offerAgain) {
                offer();
            }
        }
    }

    void takeOffer(Description offer) throws IOException {
        accept(RTCSdpType.OFFER, offer);
        owner.signal(Request.newBuilder().setAnswer(describe(false, offer.getId())));
    }

    void takeCandidate(String json) {
        JsonNode fields = Json.parse(json);
        // Every section shares the first one's transport, whichever the server names.
        rules.admit(fields.path("candidate").asText())
                .map(line -> new RTCIceCandidate("", 0, line))
                .ifPresent(this::add);
    }

    /** Starts to send a sound. The caller offers afterwards. */
    CustomAudioSource addSound(String id) {
        var source = new CustomAudioSource();
        AudioTrack track = factory.createAudioTrack(id, source);
        var options = new RTCRtpTransceiverInit();
        options.direction = RTCRtpTransceiverDirection.SEND_ONLY;
        options.streamIds.add(id);
        references.add(Natives.referenceOf(connection.addTransceiver(track, options)));
        references.add(Natives.referenceOf(track));
        references.add(Natives.referenceOf(source));
        return source;
    }

    /** By the ids of their sections. They may be used until the next offer is taken. */
    Map<String, AudioTrack> incomingSounds() {
        var sounds = new HashMap<String, AudioTrack>();
        for (RTCRtpTransceiver transceiver : connection.getTransceivers()) {
            if (transceiver.getReceiver().getTrack() instanceof AudioTrack track) {
                sounds.put(transceiver.getMid(), track);
            }
        }
        return sounds;
    }

    void close() {
        RefCounted itself = Natives.referenceOf(connection);
        connection.close();
        lanes.forEach(DataLane::close);
        references.forEach(RefCounted::release);
        itself.release();
        disposeOfFactory();
    }

    private void disposeOfFactory() {
        factory.dispose();
        Natives.referenceOf(device).release();
    }

    private void adopt(RTCDataChannel channel) {
        if (lanes.size() < MAX_CHANNELS) {
            lanes.add(new DataLane(channel, loop, owner));
            loop.run(owner::lanesChanged);
        } else {
            references.add(Natives.referenceOf(channel));
        }
    }

    private void add(RTCIceCandidate candidate) {
        if (!described) {
            if (early.size() < MAX_EARLY_CANDIDATES) {
                early.add(candidate);
            }
            return;
        }
        try {
            connection.addIceCandidate(candidate);
        } catch (Error _) {
            // It could not be parsed, and another may do.
        }
    }

    private void accept(RTCSdpType type, Description remote) throws IOException {
        var result = new Outcome();
        try {
            connection.setRemoteDescription(
                    new RTCSessionDescription(type, rules.screen(remote.getSdp())), result);
        } catch (Error e) {
            throw new IOException("the server's session description is malformed", e);
        }
        var _ = result.await();
        described = true;
        early.forEach(this::add);
        early.clear();
    }

    private Description describe(boolean offer, int id) throws IOException {
        RTCSessionDescription local = create(offer);
        var result = new Outcome();
        connection.setLocalDescription(local, result);
        var _ = result.await();
        return Description.newBuilder()
                .setType(offer ? "offer" : "answer")
                .setSdp(local.sdp)
                .setId(id)
                .build();
    }

    private RTCSessionDescription create(boolean offer) throws IOException {
        var result = new Outcome();
        if (offer) {
            connection.createOffer(new RTCOfferOptions(), result);
        } else {
            connection.createAnswer(new RTCAnswerOptions(), result);
        }
        return result.await().orElseThrow();
    }

    private final class Events implements PeerConnectionObserver {
        @Override
        public void onIceCandidate(RTCIceCandidate candidate) {
            loop.run(
                    () -> {
                        var json =
                                JsonNodeFactory.instance
                                        .objectNode()
                                        .put("candidate", candidate.sdp)
                                        .put("sdpMid", candidate.sdpMid)
                                        .put("sdpMLineIndex", candidate.sdpMLineIndex);
                        var request = Request.newBuilder();
                        request.getTrickleBuilder().setCandidate(json.toString()).setSide(side);
                        owner.signal(request);
                    });
        }

        @Override
        public void onConnectionChange(RTCPeerConnectionState state) {
            if (state == RTCPeerConnectionState.FAILED) {
                loop.run(
                        () -> {
                            throw new IOException(
                                    "WebRTC has no path to the server" + rules.limit());
                        });
            }
        }

        @Override
        public void onDataChannel(RTCDataChannel channel) {
            adopt(channel);
        }
    }

    private static final class Outcome
            implements CreateSessionDescriptionObserver, SetSessionDescriptionObserver {
        private final CompletableFuture<Optional<RTCSessionDescription>> result =
                new CompletableFuture<>();

        @Override
        public void onSuccess(RTCSessionDescription description) {
            result.complete(Optional.of(description));
        }

        @Override
        public void onSuccess() {
            result.complete(Optional.empty());
        }

        @Override
        public void onFailure(String error) {
            result.completeExceptionally(new IOException(error));
        }

        Optional<RTCSessionDescription> await() throws IOException {
            try {
                return result.orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS).join();
            } catch (CompletionException e) {
                throw new IOException("WebRTC's negotiation failed: " + e.getMessage(), e);
            }
        }
    }

    private static final class Nobody implements Owner {
        @Override
        public void signal(Request.Builder request) {}

        @Override
        public void lanesChanged() {}

        @Override
        public void received(ByteString message) {}
    }
}
