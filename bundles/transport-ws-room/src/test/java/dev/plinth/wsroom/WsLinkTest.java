package dev.plinth.wsroom;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import decentraland.kernel.comms.rfc5.WsComms.WsPacket;
import dev.plinth.api.comms.Ticket;
import dev.plinth.api.identity.AuthLink;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.net.WebResponse;
import dev.plinth.api.net.WebSocket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The test is the link's whole surroundings: its identity, and a server that sends one challenge.
 */
class WsLinkTest implements Identity, WebClient, WebSocket {
    private final List<String> signed = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final WsPacket.Builder challenge = WsPacket.newBuilder();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "connect:/:1700000000000:{}",
                "bafkreiabc",
                "dcl-1:/path:1700000000000:{}",
                "dcl-1\nEphemeral address: 0x0"
            })
    void onlyALoginIsSigned(String text) throws Exception {
        challenge.getChallengeMessageBuilder().setChallengeToSign(text);
        var listener = new StrictListener();
        WsLink.open(
                new Ticket(
                        "ws://127.0.0.1:1/room",
                        "0xada",
                        this,
                        this,
                        "",
                        Optional.empty(),
                        false,
                        List::of,
                        Optional::empty),
                listener);

        assertThat(listener.loss.get(30, TimeUnit.SECONDS))
                .contains("something other than a login");
        assertThat(closed).isDone();
        assertThat(signed).doesNotContain(text);
    }

    @Override
    public CompletionStage<List<AuthLink>> sign(String payload) {
        signed.add(payload);
        return CompletableFuture.completedStage(List.of());
    }

    @Override
    public CompletableFuture<WebSocket> connect(URI url, List<String> protocols) {
        return CompletableFuture.completedFuture(this);
    }

    @Override
    public CompletableFuture<List<Event>> receive() {
        return CompletableFuture.completedFuture(
                List.of(
                        new Binary(challenge.build().toByteString()),
                        new Closed(1000, "", Optional.empty())));
    }

    @Override
    public CompletionStage<Void> send(Payload message) {
        return CompletableFuture.completedStage(null);
    }

    @Override
    public void close(int code, String reason) {
        closed.complete(code);
    }

    @Override
    public String protocol() {
        return "rfc5";
    }

    @Override
    public CompletionStage<UserData> profile() {
        throw new UnsupportedOperationException();
    }

    @Override
    public CompletionStage<Map<String, String>> signRequest(
            String method, String path, Map<String, ?> metadata) {
        throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<WebResponse> fetch(WebRequest request) {
        throw new UnsupportedOperationException();
    }
}
