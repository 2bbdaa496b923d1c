package dev.plinth.pulse.enet;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import dev.plinth.fuzz.Mutator;
import dev.plinth.pulse.enet.Body.Connect;
import dev.plinth.pulse.enet.Body.Fragment;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PeerTest {
    // Observed between two hosts of ENet-CSharp 2.4.9.
    private static final String CONNECT =
            "4fff000182ff00010000ffff00000500000100000000000300000000000000000000138800000002000000026186a87100000000";
    private static final String VERIFY =
            "4000000683ff00010000000000000500000100000000000300000000000000000000138800000002000000026186a871";
    private static final String ACK = "000001ff000100010006";

    private final Ear client = new Ear();
    private final Ear server = new Ear();

    @Test
    void bothEndsConnectWithTheBytesOfPulsesLibrary() {
        Peer caller = Peer.call(0x6186a871, client::of);
        assertThat(flushed(caller, 1)).containsExactly(CONNECT);

        var asked = (Connect) datagram(CONNECT).commands().getFirst().body();
        Peer answerer = Peer.answer(asked.terms(), 0, server::of);
        assertThat(flushed(answerer, 6)).containsExactly(VERIFY);

        caller.receive(datagram(VERIFY), 7);
        assertThat(flushed(caller, 7)).containsExactly(ACK);
        answerer.receive(datagram(ACK), 8);
        assertThat(List.of(client.events, server.events)).containsOnly(List.of("connected"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void onAPoorNetworkReliablePacketsComeOnceAndInOrder(long seed) {
        Wire wire = new Wire(seed, client::of, server::of).poor();
        wire.run(4000);
        var random = new Random(seed);
        var sent = new ArrayList<ByteString>();
        for (int i = 0; i < 500; i++) {
            byte[] bytes = new byte[random.nextInt(random.nextInt(4) == 0 ? 4097 : 60)];
            random.nextBytes(bytes);
            sent.add(ByteString.copyFrom(bytes));
            client.peer.send(0, sent.getLast(), true);
            server.peer.send(0, sent.getLast(), true);
            wire.run(10L * random.nextInt(3));
        }
        wire.run(20_000);
        assertThat(List.of(client.packets, server.packets)).containsOnly(sent);

        server.peer.disconnect(4);
        wire.run(3000);
        assertThat(client.events).containsExactly("connected", "disconnected 4");
        assertThat(server.events).containsExactly("connected");
        assertThat(server.peer.ended()).isTrue();
    }

    @Test
    void unreliablePacketsMayBeLostButNeverGoBack() {
        Wire wire = new Wire(1, client::of, server::of).poor();
        wire.run(4000);
        for (int i = 0; i < 1000; i++) {
            client.peer.send(1, numbered(i), false);
            wire.run(50);
        }
        assertThat(numbers(server)).isSorted().doesNotHaveDuplicates().hasSizeBetween(600, 950);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void sequencesWrap(boolean reliable) {
        var wire = new Wire(1, client::of, server::of);
        wire.run(100);
        for (int i = 0; i < 140_000; i++) {
            client.peer.send(1, numbered(i), reliable);
            wire.run(i % 500 == 0 ? 30 : 0);
        }
        wire.run(100);
        // The one unreliable packet that goes reliably overtakes those queued just before it.
        assertThat(numbers(server))
                .isSorted()
                .endsWith(139_999)
                .hasSizeGreaterThan(reliable ? 139_999 : 139_000);
    }

    @Test
    void anIdleConnectionLastsAndACutOneEnds() {
        var wire = new Wire(1, client::of, server::of);
        wire.run(120_000);
        wire.cut();
        wire.run(29_000);
        assertThat(client.events).containsExactly("connected");
        wire.run(2000);
        assertThat(List.of(client.events, server.events))
                .containsOnly(List.of("connected", "lost: no answer came in 30 s"));
    }

    @Test
    void aCallThatNobodyAnswersEnds() {
        var wire = new Wire(1, client::of, server::of);
        wire.cut();
        wire.run(5100);
        assertThat(client.events).containsExactly("lost: no answer came in 5 s");
    }

    @Test
    void anEndThatFallsBehindIsDropped() {
        var wire = new Wire(1, client::of, server::of);
        wire.run(100);
        IntStream.range(0, 300)
                .forEach(_ -> server.peer.send(0, ByteString.copyFrom(new byte[4096]), true));
        wire.run(10);
        assertThat(server.events).endsWith("lost: the other end fell too far behind");
    }

    @Test
    void anOversizedPacketIsRefusedAtItsFirstFragment() {
        new Wire(1, client::of, server::of).run(100);
        var part = new Fragment(1, 1 << 20, 0, 1 << 30, 0, numbered(0));
        server.peer.receive(
                new Datagram(7, 0, OptionalInt.of(0), List.of(new Command(0, 1, true, part))), 100);
        assertThat(server.events).endsWith("lost: a packet was over 4096 bytes");
    }

    @FuzzTest
    void damagedDatagramsThrowNothingAndDeliverNothingOversized() {
        int delivered = 0;
        for (int seed = 0; seed < 300; seed++) {
            var random = new Random(seed);
            var mutator = new Mutator(Fuzz.seed() * 300 + seed);
            var caller = new Ear();
            var answerer = new Ear();
            var wire = new Wire(seed, caller::of, answerer::of);
            wire.run(seed % 3 == 0 ? 0 : 50);
            wire.tamper(bytes -> random.nextInt(3) == 0 ? mutator.damage(bytes) : bytes);
            for (int i = 0; i < 60; i++) {
                for (Ear end : List.of(caller, answerer)) {
                    if (end.peer != null) {
                        end.peer.send(
                                random.nextInt(3),
                                ByteString.copyFrom(
                                        new byte[random.nextInt(3) * random.nextInt(2049)]),
                                random.nextBoolean());
                    }
                }
                wire.run(30);
            }
            assertThat(answerer.packets).allMatch(packet -> packet.size() <= 4096);
            assertThat(caller.events).hasSizeLessThanOrEqualTo(2).doesNotHaveDuplicates();
            delivered += answerer.packets.size();
        }
        assertThat(delivered).isGreaterThan(1000);
    }

    private static ByteString numbered(int number) {
        return ByteString.copyFromUtf8(Integer.toString(number));
    }

    private static List<Integer> numbers(Ear ear) {
        return ear.packets.stream().map(packet -> Integer.valueOf(packet.toStringUtf8())).toList();
    }

    private static Datagram datagram(String hex) {
        return Datagram.read(Unpooled.wrappedBuffer(HexFormat.of().parseHex(hex))).orElseThrow();
    }

    private static List<String> flushed(Peer peer, long now) {
        var out = new ArrayList<String>();
        peer.flush(now, datagram -> out.add(ByteBufUtil.hexDump(datagram.bytes())));
        return out;
    }
}
