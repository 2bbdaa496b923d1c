package dev.plinth.livekit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.RoomListener;
import dev.plinth.livekit.wire.Data;
import dev.plinth.livekit.wire.Join;
import dev.plinth.livekit.wire.Medium;
import dev.plinth.livekit.wire.Participant;
import dev.plinth.livekit.wire.Source;
import dev.plinth.livekit.wire.Track;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CompanyTest implements RoomListener {
    private final List<String> events = new ArrayList<>();
    private final Company company = new Company(this);

    @BeforeEach
    void join() {
        company.join(
                Join.newBuilder().setSelf(login("me", "0")).addOthers(login("Ada", "1")).build());
    }

    @Test
    void whatComesBeforeThisSideCanSendWaitsForThat() {
        company.hear(from("Ada", "1"));
        assertThat(events).isEmpty();

        company.admit();
        assertThat(events).containsExactly("connected", "joined ada", "ada spoke");
    }

    @Test
    void aLatePacketBringsNobodyBack() {
        admit();
        company.update(List.of(gone("Ada", "1")));
        company.hear(from("Ada", "1"));

        assertThat(events).containsExactly("left ada");
    }

    @Test
    void aNewLoginIsToldOnceAndOutlastsTheOldOnesEnd() {
        admit();
        company.hear(from("Ada", "2"));
        company.update(List.of(login("Ada", "2"), gone("Ada", "1")));
        company.hear(from("Ada", "1"));

        assertThat(events).containsExactly("joined ada", "ada spoke", "ada spoke");
    }

    @Test
    void theSenderIsTheOneThatEveryServerOverwrites() throws IOException {
        admit();
        company.hear(
                Data.parseFrom(from("Ada", "1")).toBuilder()
                        .setSender("authoritative-server")
                        .setSenderSid("9")
                        .build()
                        .toByteString());
        company.hear(from("", ""));

        assertThat(events).containsExactly("ada spoke");
    }

    @Test
    void videoIsListedAndOnlyAMicrophoneIsAVoice() {
        var camera =
                Track.newBuilder().setSid("TR_1").setMedium(Medium.VIDEO).setSource(Source.CAMERA);
        var music = Track.newBuilder().setSid("TR_2").setMedium(Medium.AUDIO);
        company.update(
                List.of(login("Ada", "1").toBuilder().addTracks(camera).addTracks(music).build()));

        assertThat(company.videoStreams())
                .extracting(
                        video ->
                                video.getIdentity()
                                        + " "
                                        + video.getTrackSid()
                                        + " "
                                        + video.getSourceType())
                .containsExactly("Ada TR_1 VTST_CAMERA");
        assertThat(company.microphones()).isEmpty();
    }

    private void admit() {
        company.admit();
        events.clear();
    }

    private static Participant login(String identity, String sid) {
        return Participant.newBuilder().setIdentity(identity).setSid(sid).build();
    }

    private static Participant gone(String identity, String sid) {
        return login(identity, sid).toBuilder().setState(Participant.State.DISCONNECTED).build();
    }

    private static ByteString from(String identity, String sid) {
        var data = Data.newBuilder();
        data.getUserBuilder()
                .setSender(identity)
                .setSenderSid(sid)
                .setPayload(Packet.newBuilder().setProtocolVersion(100).build().toByteString());
        return data.build().toByteString();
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
        events.add(peer + " spoke");
    }

    @Override
    public void redirected(String adapter) {
        events.add("redirected");
    }

    @Override
    public void lost(String reason, Duration wait) {
        events.add("lost");
    }

    @Override
    public void refused(String reason) {
        events.add("refused");
    }
}
