package dev.plinth.pulse.enet;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

class EnetFuzzTest {
    private static final long SEED = 5;

    @FuzzTest
    void aDatagramThatWasReadIsWrittenAndReadAsItself() {
        Fuzz.bytes(
                        conversation().stream()
                                .filter(bytes -> bytes.length < 200)
                                .toArray(byte[][]::new))
                .rounds(1500)
                .check(
                        bytes -> {
                            Datagram read =
                                    Fuzz.accepted(Datagram.read(Unpooled.wrappedBuffer(bytes)));
                            if (read.commands().stream()
                                    .noneMatch(command -> command.body() instanceof Body.Unused)) {
                                assertThat(read.bytes().readableBytes())
                                        .isLessThanOrEqualTo(bytes.length);
                                assertThat(Datagram.read(read.bytes())).contains(read);
                            }
                        });
    }

    /** The input is a whole conversation, each datagram after its length. Both ends hear all. */
    @FuzzTest
    void whateverAPeerHearsItDeliversAndSendsNothingOversized() {
        var all = Unpooled.buffer();
        conversation().forEach(bytes -> all.writeShort(bytes.length).writeBytes(bytes));
        Fuzz.bytes(ByteBufUtil.getBytes(all)).check(bytes -> replay(Unpooled.wrappedBuffer(bytes)));
    }

    private static void replay(ByteBuf all) {
        var caller = new Ear();
        var answerer = new Ear();
        var peers = new ArrayList<>(List.of(Peer.call(new Random(SEED).nextInt(), caller::of)));
        for (long now = 0; all.readableBytes() >= 2; now += 20) {
            for (Peer peer : peers) {
                peer.flush(now, EnetFuzzTest::assertFits);
            }
            int length = Math.min(all.readUnsignedShort(), all.readableBytes());
            for (Datagram datagram : Datagram.read(all.readSlice(length)).stream().toList()) {
                if (datagram.commands().getFirst().body() instanceof Body.Connect(Body.Terms terms)
                        && answerer.peer == null
                        && Peer.acceptable(terms)) {
                    peers.add(Peer.answer(terms, 7, answerer::of));
                } else {
                    for (Peer peer : peers) {
                        peer.receive(datagram, now);
                    }
                }
            }
            for (Ear end : List.of(caller, answerer)) {
                if (end.events.equals(List.of("connected"))) {
                    end.peer.send(0, ByteString.copyFrom(new byte[1500]), true);
                }
            }
        }
        for (Ear end : List.of(caller, answerer)) {
            assertThat(end.packets).allMatch(packet -> packet.size() <= Peer.MAX_PACKET_BYTES);
            assertThat(end.events).hasSizeLessThanOrEqualTo(2).doesNotHaveDuplicates();
        }
        Fuzz.accepted(answerer.packets.stream().findAny());
    }

    private static void assertFits(Datagram datagram) {
        assertThat(datagram.bytes().readableBytes()).isLessThanOrEqualTo(Datagram.MTU);
    }

    /** A handshake, and packets of each kind. */
    private static List<byte[]> conversation() {
        var datagrams = new ArrayList<byte[]>();
        var caller = new Ear();
        var wire = new Wire(SEED, caller::of, new Ear()::of);
        wire.tamper(
                bytes -> {
                    datagrams.add(bytes);
                    return bytes;
                });
        wire.run(50);
        for (int size : List.of(3, 0, 20, 7, 1, 9, 1300)) {
            caller.peer.send(size % 3, ByteString.copyFrom(new byte[size]), size % 7 != 0);
            wire.run(20);
        }
        return datagrams;
    }
}
