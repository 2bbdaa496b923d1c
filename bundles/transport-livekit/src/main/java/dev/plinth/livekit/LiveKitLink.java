package dev.plinth.livekit;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Link;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.net.WebClient;
import dev.plinth.livekit.wire.Data;
import dev.plinth.livekit.wire.Join;
import dev.plinth.livekit.wire.Leave;
import dev.plinth.livekit.wire.Request;
import dev.plinth.livekit.wire.Response;
import dev.plinth.livekit.wire.Side;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One login to a room. All but the methods of {@link Link} run on its loop. */
final class LiveKitLink implements Link, Peering.Owner {
    /** With the largest scene message, these keep a packet under SCTP's 64 KiB. */
    private static final int RECIPIENTS_AT_ONCE = 256;

    private static final long MAX_LOSSY_BACKLOG = 64 << 10;
    private static final long MAX_RELIABLE_BACKLOG = 8 << 20;

    /** webrtc-java keeps some 100 bytes of each message until its connection's threads end. */
    private static final int MAX_MESSAGES = 1_000_000;

    /** The order to leave can overtake data that was sent before it. */
    private static final Duration LAST_WORDS = Duration.ofMillis(150);

    private static final Duration PATH_PATIENCE = Duration.ofSeconds(12);

    private final RoomListener listener;
    private final IceRules rules;
    private final Consumer<RoomAddress> refreshed;
    private final Loop loop = new Loop("livekit", this::lose);
    private final Signalling signalling;
    private final Company company;
    private final Voice voice;
    private final AtomicInteger messages = new AtomicInteger();
    private @Nullable Peering publisher;
    private @Nullable Peering subscriber;
    private boolean subscriberPrimary;
    private boolean dismissed;
    private int sequence;

    LiveKitLink(
            WebClient web,
            RoomAddress address,
            IceRules rules,
            RoomListener listener,
            Consumer<RoomAddress> refreshed) {
        this.listener = listener;
        this.rules = rules;
        this.refreshed = refreshed;
        company = new Company(listener);
        signalling = new Signalling(web, address, loop, this::hear);
        voice = new Voice(loop, company, signalling::send, () -> requireNonNull(publisher));
    }

    void start() {
        loop.run(
                () -> {
                    try {
                        Natives.load();
                    } catch (IOException e) {
                        listener.refused(String.valueOf(e.getMessage()));
                        end();
                        return;
                    }
                    signalling.open();
                });
    }

    Voice voice() {
        return voice;
    }

    boolean ended() {
        return loop.ended();
    }

    void awaitEnd(Duration limit) throws InterruptedException {
        loop.awaitEnd(limit);
    }

    @Override
    public void send(Packet packet, boolean reliable, List<String> recipients) {
        loop.run(
                () -> {
                    int from = 0;
                    do {
                        int to = Math.min(recipients.size(), from + RECIPIENTS_AT_ONCE);
                        write(packet, reliable, recipients.subList(from, to));
                        from = to;
                    } while (from < recipients.size());
                });
    }

    @Override
    public List<VideoTracksActiveStreamsData> videoStreams() {
        return company.videoStreams();
    }

    @Override
    public void close() {
        loop.run(this::end);
    }

    @Override
    public void signal(Request.Builder request) {
        signalling.send(request);
    }

    @Override
    public void lanesChanged() throws IOException {
        if (publisher == null || subscriber == null || dismissed) {
            return;
        }
        boolean open =
                publisher.lane(true).isPresent()
                        && publisher.lane(false).isPresent()
                        && (!subscriberPrimary || subscriber.lane(true).isPresent());
        if (open && !company.admitted()) {
            company.admit();
            voice.review();
        } else if (!open && company.admitted()) {
            // The server's reason, if it has one, is on its way.
            loop.after(LAST_WORDS, () -> lose("the server closed a data channel"));
        }
    }

    @Override
    public void received(ByteString message) {
        if (messages.incrementAndGet() == MAX_MESSAGES) {
            loop.run(() -> lose("the link has carried a million messages, and is renewed"));
        }
        try {
            company.hear(message);
        } catch (RuntimeException | LinkageError e) {
            loop.run(() -> lose("the transport failed with " + e));
        }
    }

    private void write(Packet packet, boolean reliable, List<String> recipients)
            throws IOException {
        Optional<DataLane> lane = requireNonNull(publisher).lane(reliable);
        if (lane.isEmpty() || (!reliable && lane.get().backlog() > MAX_LOSSY_BACKLOG)) {
            return;
        }
        if (reliable && lane.get().backlog() > MAX_RELIABLE_BACKLOG) {
            throw new IOException("the server has fallen 8 MiB behind");
        }
        // The server keeps numbered packets for those who are still joining.
        var data = Data.newBuilder().setLossy(!reliable).setSequence(reliable ? ++sequence : 0);
        data.getUserBuilder().setPayload(packet.toByteString());
        recipients.forEach(recipient -> data.addRecipients(company.identityOf(recipient)));
        lane.get().send(data.build());
    }

    private void hear(Response response) throws IOException {
        if (response.hasLeave()) {
            dismiss(response.getLeave().getReason());
        } else if (response.hasRefreshToken()) {
            refreshed.accept(signalling.address());
        } else if (publisher != null && subscriber != null) {
            converse(response, publisher, subscriber);
        } else if (response.hasJoin()) {
            join(response.getJoin());
        }
    }

    private void join(Join join) throws IOException {
        company.join(join);
        subscriberPrimary = join.getSubscriberPrimary();
        subscriber = new Peering(Side.SUBSCRIBER, rules, join.getIceServersList(), loop, this);
        publisher = new Peering(Side.PUBLISHER, rules, join.getIceServersList(), loop, this);
        publisher.openLane(true);
        publisher.openLane(false);
        publisher.offer();
        loop.after(
                PATH_PATIENCE,
                () -> {
                    if (!company.admitted()) {
                        throw new IOException("WebRTC found no path to the server" + rules.limit());
                    }
                });
    }

    private void converse(Response response, Peering out, Peering in) throws IOException {
        switch (response.getKindCase()) {
            case ANSWER -> out.takeAnswer(response.getAnswer());
            case OFFER -> {
                voice.unplug();
                in.takeOffer(response.getOffer());
                voice.plug(response.getOffer().getSdp(), in.incomingSounds());
            }
            case TRICKLE ->
                    (response.getTrickle().getSide() == Side.SUBSCRIBER ? in : out)
                            .takeCandidate(response.getTrickle().getCandidate());
            case UPDATE -> {
                company.update(response.getUpdate().getParticipantsList());
                voice.review();
            }
            case PUBLISHED -> voice.published(response.getPublished());
            case MUTE -> voice.mutedByServer(response.getMute());
            case RESUMED -> {
                out.restart();
                voice.repeat();
            }
            default -> {}
        }
    }

    private void dismiss(Leave.Reason reason) {
        dismissed = true;
        signalling.close();
        loop.after(
                LAST_WORDS,
                () -> {
                    switch (reason) {
                        case DUPLICATE_IDENTITY ->
                                listener.refused("the same wallet has logged in elsewhere");
                        case PARTICIPANT_REMOVED -> listener.refused("the server sent us away");
                        default ->
                                listener.lost(
                                        "the server ended the login: " + reason, Duration.ZERO);
                    }
                    end();
                });
    }

    private void lose(String reason) {
        if (!dismissed) {
            listener.lost(reason, Duration.ZERO);
            end();
        }
    }

    private void end() {
        if (!loop.end()) {
            return;
        }
        var request = Request.newBuilder();
        request.getLeaveBuilder().setReason(Leave.Reason.CLIENT_INITIATED);
        signalling.send(request);
        signalling.close();
        voice.close();
        if (publisher != null) {
            publisher.close();
        }
        if (subscriber != null) {
            subscriber.close();
        }
    }
}
