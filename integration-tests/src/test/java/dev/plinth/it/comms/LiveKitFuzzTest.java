package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import com.google.protobuf.UnknownFieldSet;
import decentraland.kernel.comms.v3.Archipelago.ServerPacket;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.comms.Transport;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.net.WebSocket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Gives each of the bundle's transports a server that says anything at all, from a seed. */
class LiveKitFuzzTest {
    private static final String WALLET = "0x" + "ab".repeat(20);

    /** It holds no candidate, so WebRTC has nowhere to send anything. */
    private static final String OFFER =
            """
            v=0
            o=- 1 2 IN IP4 0.0.0.0
            s=-
            t=0 0
            a=group:BUNDLE 0 1
            a=fingerprint:sha-256 %s00
            a=ice-ufrag:abcd
            a=ice-pwd:abcdefghijklmnopqrstuvwx
            m=application 9 UDP/DTLS/SCTP webrtc-datachannel
            a=setup:actpass
            a=mid:0
            a=sctp-port:5000
            m=audio 9 UDP/TLS/RTP/SAVPF 111
            a=setup:actpass
            a=mid:1
            a=rtcp-mux
            a=rtpmap:111 opus/48000/2
            a=msid:PA_1|TR_1 TR_1
            a=ssrc:7 cname:c
            a=sendonly
            """
                    .formatted("00:".repeat(31));

    private static Client host;

    @BeforeAll
    static void start() {
        host = new Client("Ada");
    }

    @AfterAll
    static void stop() {
        host.close();
    }

    /** One of the bundle's own messages, whose classes it does not export. */
    static Message fuzzed(Client client, Fuzzer fuzzer, String type) {
        try {
            ClassLoader loader = transport(client, "livekit").getClass().getClassLoader();
            Object builder =
                    loader.loadClass("dev.plinth.livekit.wire." + type)
                            .getMethod("newBuilder")
                            .invoke(null);
            return fuzzer.fill((Message.Builder) builder).build();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(type, e);
        }
    }

    @Test
    void signallingEndsInAnOrdinaryReasonAndLeavesNoThread() {
        var fuzzer =
                new Fuzzer(
                        1,
                        WALLET,
                        "PA_1",
                        "TR_1",
                        OFFER,
                        "v=0\n%n%s%n%s",
                        "{\"candidate\": \"candidate:1 1 udp\"}");
        var reasons = new ArrayList<String>();
        long threads = 0;
        for (int run = 0; run < 40; run++) {
            var messages = new ArrayList<ByteString>();
            messages.add(field(1, fuzzed(host, fuzzer, "Join").toByteString()));
            messages.add(field(3, field(2, ByteString.copyFromUtf8(OFFER))));
            messages.add(
                    field(
                            3,
                            field(
                                    2,
                                    ByteString.copyFromUtf8(
                                            fuzzer.damage(ByteString.copyFromUtf8(OFFER))
                                                    .toStringUtf8()))));
            Stream.generate(() -> fuzzed(host, fuzzer, "Response").toByteString())
                    .filter(message -> message.byteAt(0) != (8 << 3 | 2))
                    .limit(30)
                    .forEach(message -> messages.add(1, message));
            messages.add(fuzzer.damage(messages.get(1)));
            messages.add(ByteString.copyFrom(new byte[] {-1}));
            if (run % 2 == 0) {
                Collections.reverse(messages.subList(1, messages.size() - 2));
            }
            reasons.add(converse("livekit", "ws://127.0.0.1?access_token=t", messages));
            threads = run == 9 ? threads() : threads;
        }

        assertThat(reasons).noneMatch(reason -> reason.contains("the transport failed"));
        assertThat(reasons).anyMatch(reason -> reason.contains("malformed"));
        long before = threads;
        Hosted.await(host, () -> threads() < before + 20);
    }

    @Test
    void archipelagoEndsInAnOrdinaryReason() {
        var fuzzer = new Fuzzer(2, "dcl-0.abc", "livekit:ws://127.0.0.1?access_token=t");
        var reasons = new HashSet<String>();
        for (int run = 0; run < 100; run++) {
            var messages = new ArrayList<ByteString>();
            for (int i = 0; i < 10; i++) {
                ByteString whole = fuzzer.fill(ServerPacket.newBuilder()).build().toByteString();
                messages.add(i < 5 ? whole : fuzzer.damage(whole));
            }
            messages.add(ByteString.copyFrom(new byte[] {-1}));
            reasons.add(converse("archipelago", "ws://127.0.0.1/ws", messages));
        }

        assertThat(reasons)
                .filteredOn(reason -> !reason.startsWith("redirected to "))
                .containsOnly(
                        "lost: the server does not speak Archipelago's protocol",
                        "lost: the server wanted something other than a login signed",
                        "refused: the same wallet has logged in elsewhere, or is banned");
    }

    @Test
    void aGatekeepersAnswerIsARoomOrAReason() {
        var fuzzer = new Fuzzer(3);
        var whole =
                ByteString.copyFromUtf8(
                        "{\"error\": [1], \"adapter\": \"livekit:ws://h?access_token=t\"}");
        var outcomes = new HashSet<String>();
        for (int run = 0; run < 50; run++) {
            outcomes.add(
                    converse("gatekeeper", "http://127.0.0.1", List.of(fuzzer.damage(whole)))
                            .replaceFirst("(?s)(redirected) to .*", "$1"));
        }

        assertThat(outcomes).containsOnly("redirected", "lost: its answer names no adapter");
    }

    /** Returns the link's first event. */
    private static String converse(String transport, String address, List<ByteString> messages) {
        Stranger listener = host.stranger("Cy");
        var ticket =
                new Ticket(
                        address,
                        WALLET,
                        host.engine.service(Identity.class),
                        new Recital(messages),
                        "realm",
                        Optional.empty(),
                        true,
                        List::of,
                        Optional::empty);
        try (var _ = transport(host, transport).open(ticket, listener)) {
            host.engine.stepUntil(() -> !listener.events().isEmpty());
            return listener.events().getFirst();
        }
    }

    private static Transport transport(Client client, String name) {
        return client.engine.service(Services.class).all(Transport.class).stream()
                .filter(transport -> transport.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static ByteString field(int number, ByteString value) {
        var field = UnknownFieldSet.Field.newBuilder().addLengthDelimited(value).build();
        return UnknownFieldSet.newBuilder().addField(number, field).build().toByteString();
    }

    /** WebRTC's threads too, which Java does not list. 0 where the system does not tell. */
    private static long threads() {
        String[] tasks = Path.of("/proc/self/task").toFile().list();
        return tasks == null ? 0 : tasks.length;
    }

    /** A network with one server, which says its messages whatever it is told. */
    private record Recital(List<ByteString> messages) implements WebClient, WebSocket {
        @Override
        public CompletableFuture<WebResponse> fetch(WebRequest request) {
            return CompletableFuture.completedFuture(
                    new WebResponse(
                            200, "OK", request.url(), false, Map.of(), messages.getFirst()));
        }

        @Override
        public CompletableFuture<WebSocket> connect(URI url, List<String> protocols) {
            return CompletableFuture.completedFuture(this);
        }

        @Override
        public String protocol() {
            return "";
        }

        @Override
        public CompletionStage<Void> send(Payload message) {
            return CompletableFuture.completedStage(null);
        }

        @Override
        public CompletableFuture<List<Event>> receive() {
            return CompletableFuture.completedFuture(
                    messages.stream().<Event>map(Binary::new).toList());
        }

        @Override
        public void close(int code, String reason) {}
    }
}
