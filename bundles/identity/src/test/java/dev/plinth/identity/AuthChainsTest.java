package dev.plinth.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.identity.AuthLink;
import dev.plinth.api.identity.KeyPair;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import java.security.InvalidKeyException;
import java.security.SignatureException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuthChainsTest {
    private static final String WALLET = "0x7e5f4552091a69125d5dfcb7b8c2659029395bdf";
    private static final String PAYLOAD = "connect:/:1700000000000:{}";

    /** Made by @dcl/crypto 3.6.0, with the integers 1 and 2 as keys. */
    private static final String CHAIN =
            """
            [{"type": "SIGNER", "payload": "0x7E5F4552091A69125d5DfCb7b8C2659029395Bdf", "signature": ""},
             {"type": "ECDSA_EPHEMERAL", "payload": "Decentraland Login\\nEphemeral address: 0x2B5AD5c4795c026514f8317c7a215E218DcCD6cF\\nExpiration: 2099-01-01T00:00:00.000Z",
              "signature": "0x97a6ac26a4fd502d8217aeb4ceda51a7bdbff6540050bd0de5244b988d78c1b65548a10654a105cb9d1ff33dbf5674428684846cc83ccb899edf50e6f0e7bd2a1c"},
             {"type": "ECDSA_SIGNED_ENTITY", "payload": "connect:/:1700000000000:{}",
              "signature": "0xf5396e89f46a3f1898c3683877d12c74882799526aea340d52e2a1c4af5e0a0560fc02916605eebbc42071316b5e5a06cf2e73b921e31978bc130fcba3a614f31b"}]
            """;

    private final AuthChains chains = new AuthChains();

    @Test
    void aChainOfAnotherImplementationGivesItsWallet() throws Exception {
        assertThat(chains.verify(CHAIN, PAYLOAD)).isEqualTo(WALLET);
        assertThat(chains.verify(CHAIN.replace("\\n", "\\r\\n"), PAYLOAD)).isEqualTo(WALLET);
    }

    @ParameterizedTest
    @CsvSource({
        "0x7E5F, 0x7E5E, not signed by the key before it",
        "0x2B5A, 0x2B5B, not signed by the key before it",
        "2099, 2098, not signed by the key before it",
        "f31b, f31c, not signed by the key before it",
        "1700000000000, 1700000000001, does not end in a signature of what was asked",
        "ECDSA_EPHEMERAL, ECDSA_EIP_1654_EPHEMERAL, does not name an ephemeral key",
        "SIGNER, OWNER, does not start with a wallet",
        "2099-01-01, tomorrow, is no date",
        "], '', not valid JSON"
    })
    void anAlteredChainIsRefused(String from, String to, String reason) {
        assertThatThrownBy(() -> chains.verify(CHAIN.replace(from, to), PAYLOAD))
                .isInstanceOf(SignatureException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void anExpiredKeyIsRefused() throws Exception {
        var guest = new Guest("Ada", EthereumKey.random());
        String chain =
                new ObjectMapper()
                        .writeValueAsString(
                                guest.sign(PAYLOAD, Instant.now().minus(Duration.ofDays(31))));
        assertThatThrownBy(() -> chains.verify(chain, PAYLOAD))
                .hasMessage("the ephemeral key has expired");
    }

    @Test
    void aGivenKeySignsRequestsThatHoldOnlyForTheirMethodAndPath() throws Exception {
        KeyPair key = chains.newKey();
        Map<String, String> headers =
                chains.withKey("Key", key.privateKey())
                        .signRequest("PUT", "/values/Score", Map.of("sceneId", "Bafk"))
                        .toCompletableFuture()
                        .get();

        assertThat(headers)
                .containsKey("x-identity-auth-chain-1")
                .doesNotContainKey("x-identity-auth-chain-2");
        assertThat(chains.verifyRequest("PUT", "/values/Score", headers)).isEqualTo(key.address());
        assertThatThrownBy(() -> chains.verifyRequest("GET", "/values/Score", headers))
                .hasMessageContaining("what was asked");
        assertThatThrownBy(() -> chains.verifyRequest("PUT", "/values/Other", headers))
                .hasMessageContaining("what was asked");
        assertThatThrownBy(() -> chains.verifyRequest("PUT", "/", Map.of()))
                .hasMessageContaining("not the headers");
        assertThatThrownBy(() -> chains.withKey("Key", "0x00"))
                .isInstanceOf(InvalidKeyException.class);
        assertThat(key.publicKey()).matches("0x04[0-9a-f]{128}");
        assertThat(key).hasToString(key.address());
    }

    @ParameterizedTest
    @CsvSource({
        "{\"Id\":1}, 0, true",
        "{\"id\":1}, 4, true",
        "{\"ID\":1}, 0, false",
        "{\"Id\":1}, 6, false",
        "{\"Id\":1}, -6, false"
    })
    void aFreshRequestMaySignItsMetadataAsSentOrInLowerCase(
            String signed, int minutesOld, boolean accepted) throws Exception {
        var key = EthereumKey.random();
        long time = Instant.now().minus(Duration.ofMinutes(minutesOld)).toEpochMilli();
        var headers = new HashMap<String, String>();
        for (AuthLink link :
                new BareKey("Key", key).sign("get:/logs:" + time + ":" + signed, Instant.now())) {
            headers.put(
                    "X-Identity-Auth-Chain-" + headers.size(),
                    new ObjectMapper().writeValueAsString(link));
        }
        headers.put("X-Identity-Timestamp", Long.toString(time));
        headers.put("X-Identity-Metadata", "{\"Id\":1}");

        if (accepted) {
            assertThat(chains.verifyRequest("GET", "/logs", headers)).isEqualTo(key.address());
        } else {
            assertThatThrownBy(() -> chains.verifyRequest("GET", "/logs", headers))
                    .isInstanceOf(SignatureException.class);
        }
    }

    @Test
    void aSeedAlwaysGivesItsOwnGuest() throws Exception {
        assertThat(addressOfSeed(7)).isEqualTo(addressOfSeed(7)).isNotEqualTo(addressOfSeed(8));
    }

    private String addressOfSeed(long seed) throws Exception {
        return chains.seeded("Bot", seed).profile().toCompletableFuture().get().getUserId();
    }

    @FuzzTest
    void noMutationGivesAnotherWalletOrAFault() {
        Fuzz.text(CHAIN)
                .refusal(SignatureException.class)
                .rounds(300)
                .check(text -> assertThat(chains.verify(text, PAYLOAD)).isEqualTo(WALLET));
    }
}
