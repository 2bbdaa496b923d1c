package dev.plinth.webspace.share;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.webspace.document.WorldDocument;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChallengeTest {
    private static final String ADDRESS = "0x" + "a".repeat(40);

    @TempDir private Path folder;

    @Test
    void aKeyOfVersion1StillOwnsTheWorldThatListsIt() throws IOException {
        Path samples = Path.of(System.getProperty("plinth.root"), "compatibility/formats");
        WorldDocument world =
                WorldDocument.parse(
                        Files.readAllBytes(samples.resolve("world/index.html")),
                        URI.create("https://example.org/index.html"));
        OwnerKey listed =
                OwnerKey.listed(world.settings().ownerKeys(), world.address().hubId())
                        .iterator()
                        .next();
        String challenge = Credentials.newChallenge();

        Message.Proof proof =
                Credentials.in(samples.resolve("home-1/webspace"), ADDRESS)
                        .answer(challenge, ADDRESS)
                        .orElseThrow();

        assertThat(listed.signed(challenge, proof.challengeSignature())).isTrue();
    }

    @Test
    void aSignatureFromWebCryptoIsChecked() {
        var key =
                new OwnerKey(
                        "LxzbjfXi2zRzTQpEvQrYIcCWCSneBKKkbegO0C7J6Mc",
                        "VAm49sMNw0TP0XieL6ThGil2-7EF6L07qZ5-WC6Immk");
        String signature =
                "o+Y0G0H7QwIGRZnnZetrzLl6sKtAJOHsIiAXifB9Ag9yuL2i3ptyCBUOeKO0FoBsR780hJexdFzMLtB9JMxS4w==";

        assertThat(key.signed("plinth", signature)).isTrue();
        assertThat(key.signed("Plinth", signature)).isFalse();
        assertThat(new OwnerKey("?", "").signed("plinth", signature)).isFalse();
    }

    @Test
    void theKeyOutlivesTheProcessAndSignsOnlyChallenges() throws IOException {
        OwnerKey key = Credentials.in(folder, ADDRESS).key();
        String challenge = Credentials.newChallenge();

        Message.Proof proof =
                Credentials.in(folder, ADDRESS).answer(challenge, ADDRESS).orElseThrow();

        assertThat(Credentials.in(folder, "0xother").key()).isNotEqualTo(key);
        assertThat(key.signed(challenge, proof.challengeSignature())).isTrue();
        assertThat(key.signed(ADDRESS, proof.clientIdSignature())).isTrue();
        assertThat(Credentials.in(folder, ADDRESS).answer(ADDRESS, ADDRESS)).isEmpty();
        assertThat(OwnerKey.listed(Set.of(key.listing("hub"), "not base64!", ""), "hub"))
                .containsExactly(key);
    }

    @Test
    void anAnswerThatWasMadeForAnotherAddressProvesNothing() {
        Credentials credentials = Credentials.fresh();
        var peer = new Peer(ADDRESS, new Message.Hello("s", false, "", 0, "", ""));

        assertThat(credentials.answer(peer.challenge, ADDRESS)).get().matches(peer::isProvedBy);
        assertThat(credentials.answer(peer.challenge, "0xother").filter(peer::isProvedBy))
                .isEmpty();
        assertThat(credentials.answer(Credentials.newChallenge(), ADDRESS).filter(peer::isProvedBy))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{\"type\":\"unknown\"}",
                "{\"type\":\"reactji\"}",
                "{\"type\":\"reactji\",\"emoji\":null}",
                "{\"type\":\"writes\",\"writes\":[null],\"lastSave\":\"\"}",
                "{\"type\":\"base\",\"items\":{\"a\":{\"b\":null}}}"
            })
    void aMalformedMessageIsDropped(String json) {
        assertThat(new Wire().receive(ADDRESS, ByteString.copyFromUtf8("\1\3" + json), true))
                .isEmpty();
    }
}
