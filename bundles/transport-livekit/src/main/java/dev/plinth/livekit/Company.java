package dev.plinth.livekit;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import decentraland.kernel.apis.CommsApi.VideoTrackSourceType;
import decentraland.kernel.apis.CommsApi.VideoTracksActiveStreamsData;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.api.text.Letters;
import dev.plinth.livekit.wire.Content;
import dev.plinth.livekit.wire.Data;
import dev.plinth.livekit.wire.Join;
import dev.plinth.livekit.wire.Medium;
import dev.plinth.livekit.wire.Participant;
import dev.plinth.livekit.wire.Source;
import dev.plinth.livekit.wire.Track;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/**
 * The others in a room, and what they send. Thread-safe: the server's word on who is here and their
 * packets come by different ways, and either may be first.
 */
final class Company {
    private static final int MAX_MEMBERS = 4096;
    private static final int MAX_HELD = 4096;
    private static final int MAX_HELD_BYTES = 8 << 20;

    private final RoomListener listener;

    /** By identity, in lower case. */
    private final Map<String, Participant> members = new LinkedHashMap<>();

    /** The latest logins to have ended, so that a late packet brings nobody back. */
    private final LinkedHashSet<String> departed = new LinkedHashSet<>();

    /** What came before this side could send, and so before the listener may hear it. */
    private final List<Map.Entry<String, Packet>> held = new ArrayList<>();

    private int heldBytes;
    private boolean admitted;
    private Participant self = Participant.getDefaultInstance();

    Company(RoomListener listener) {
        this.listener = listener;
    }

    synchronized void join(Join join) {
        self = join.getSelf();
        update(join.getOthersList());
    }

    synchronized Participant self() {
        return self;
    }

    synchronized boolean admitted() {
        return admitted;
    }

    synchronized void admit() {
        admitted = true;
        listener.connected();
        members.keySet().forEach(listener::joined);
        held.forEach(packet -> deliver(packet.getKey(), packet.getValue()));
        held.clear();
    }

    synchronized void update(List<Participant> participants) {
        for (Participant participant : participants) {
            if (participant.getSid().equals(self.getSid())) {
                self = participant;
            } else if (participant.getState() == Participant.State.DISCONNECTED) {
                leave(participant);
            } else {
                meet(participant);
            }
        }
    }

    /** Takes a data channel's message. One that is no player's RFC 4 packet is dropped. */
    synchronized void hear(ByteString message) {
        Data data;
        Packet packet;
        try {
            data = Data.parseFrom(message);
            packet = Packet.parseFrom(data.getUser().getPayload());
        } catch (InvalidProtocolBufferException _) {
            return;
        }
        // A server too old to know the outer fields would pass forged ones on.
        Content content = data.getUser();
        boolean inner = !content.getSender().isEmpty();
        String sender = inner ? content.getSender() : data.getSender();
        String sid = inner ? content.getSenderSid() : data.getSenderSid();
        if (content.getPayload().isEmpty() || sender.isEmpty()) {
            return;
        }
        // The server may take seconds to tell of a newcomer.
        if (!sid.isEmpty() && !isMember(sender, sid)) {
            meet(Participant.newBuilder().setIdentity(sender).setSid(sid).build());
        }
        if (admitted) {
            deliver(key(sender), packet);
        } else if (held.size() < MAX_HELD && heldBytes < MAX_HELD_BYTES) {
            heldBytes += message.size();
            held.add(Map.entry(key(sender), packet));
        }
    }

    /** As the server spells it, since it compares identities exactly. */
    synchronized String identityOf(String address) {
        Participant member = members.get(address);
        return member == null ? address : member.getIdentity();
    }

    /** The microphone of each member who has one, by identity in lower case. */
    synchronized Map<String, Track> microphones() {
        var microphones = new HashMap<String, Track>();
        members.forEach(
                (address, member) ->
                        member.getTracksList().stream()
                                .filter(track -> track.getMedium() == Medium.AUDIO)
                                .filter(track -> track.getSource() == Source.MICROPHONE)
                                .forEach(track -> microphones.put(address, track)));
        return microphones;
    }

    synchronized List<VideoTracksActiveStreamsData> videoStreams() {
        var streams = new ArrayList<VideoTracksActiveStreamsData>();
        for (Participant member : members.values()) {
            for (Track track : member.getTracksList()) {
                if (track.getMedium() == Medium.VIDEO) {
                    streams.add(
                            VideoTracksActiveStreamsData.newBuilder()
                                    .setIdentity(member.getIdentity())
                                    .setTrackSid(track.getSid())
                                    .setSourceType(kindOf(track))
                                    .build());
                }
            }
        }
        return streams;
    }

    private static VideoTrackSourceType kindOf(Track video) {
        return switch (video.getSource()) {
            case CAMERA -> VideoTrackSourceType.VTST_CAMERA;
            case SCREEN_SHARE -> VideoTrackSourceType.VTST_SCREEN_SHARE;
            default -> VideoTrackSourceType.VTST_UNKNOWN;
        };
    }

    private void deliver(String sender, Packet packet) {
        if (members.containsKey(sender)) {
            listener.received(sender, packet);
        }
    }

    private boolean isMember(String identity, String sid) {
        Participant member = members.get(key(identity));
        return member != null && member.getSid().equals(sid);
    }

    private void meet(Participant participant) {
        String key = key(participant.getIdentity());
        Participant before = members.get(key);
        if (departed.contains(participant.getSid())
                || key.equals(key(self.getIdentity()))
                || (before == null && members.size() >= MAX_MEMBERS)) {
            return;
        }
        if (before != null && before.getSid().equals(participant.getSid())) {
            if (participant.getVersion() >= before.getVersion()) {
                members.put(key, participant);
            }
            return;
        }
        // The server tells of no departure when a second login replaces the first.
        if (before != null) {
            remember(before.getSid());
        }
        members.put(key, participant);
        if (admitted) {
            listener.joined(key);
        }
    }

    private void leave(Participant participant) {
        remember(participant.getSid());
        if (isMember(participant.getIdentity(), participant.getSid())) {
            members.remove(key(participant.getIdentity()));
            if (admitted) {
                listener.left(key(participant.getIdentity()));
            }
        }
    }

    private void remember(String departedSid) {
        if (departed.add(departedSid) && departed.size() > MAX_MEMBERS) {
            departed.removeFirst();
        }
    }

    private static String key(String identity) {
        return Letters.lower(identity);
    }
}
