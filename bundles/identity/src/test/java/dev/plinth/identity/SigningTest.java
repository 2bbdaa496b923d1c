package dev.plinth.identity;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.identity.AuthLink;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SigningTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00Z");

    private final EthereumKey key =
            EthereumKey.parse("0x4c0883a69102937d6231471b5dbb6204fe5129617082792ae468d01a3f362318")
                    .orElseThrow();
    private final Guest guest = new Guest("a", key);

    @Test
    void aSignatureIsTheOneThatDclCryptoMakes() {
        assertThat(key.sign("Some data"))
                .isEqualTo(
                        "0xb91467e570a6466aa9e9876cbcd013baba02900b8979d43fe208a4a4f339f5fd6007e74cd82e037b800186422fc2da167c747ef045e5d18a5f5d4300f8e1a0291c");
        assertThat(key.sign("piñata 🦊"))
                .isEqualTo(
                        "0xc54a0cca5c99823b4533a9716c8962fa6f59afa4f4c811070983a2ec95e503a02fd6dfd824ca77e012160c4598ce31c83714780b05202975736453f9b64d3d371b");
    }

    @Test
    void theEphemeralKeyIsRenewedBeforeItExpires() {
        AuthLink first = guest.sign("x", NOW).get(1);

        assertThat(first.payload()).endsWith("\nExpiration: 2030-01-31T00:00:00.000Z");
        assertThat(guest.sign("x", NOW.plus(Duration.ofDays(28))).get(1)).isEqualTo(first);
        assertThat(guest.sign("x", NOW.plus(Duration.ofDays(30))).get(1).payload())
                .endsWith("2030-03-02T00:00:00.000Z");
    }

    @Test
    void metadataIsLowerCaseAsciiThatParsesToWhatWasGiven() throws IOException {
        var metadata = Map.of("sceneId", "b64-QÉ \"世\"\r\n\u007f");

        Map<String, String> headers = new SignedHeaders().of(guest, "GET", "/A", metadata, NOW);

        String sent = headers.get("x-identity-metadata");
        var json = new ObjectMapper();
        assertThat(sent).matches("[ -~&&[^A-Z]]+");
        assertThat(json.readValue(sent, Object.class)).isEqualTo(metadata);
        assertThat(json.readTree(headers.get("x-identity-auth-chain-2")).path("payload").asText())
                .isEqualTo("get:/a:1893456000000:" + sent);
    }
}
