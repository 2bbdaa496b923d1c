package dev.plinth.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import dev.plinth.api.identity.AuthLink;
import dev.plinth.api.net.WebResponse;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SignatureException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignInTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final EthereumKey WALLET = EthereumKey.random();
    private static final EthereumKey KEY = EthereumKey.random();
    private static final Instant END = Instant.parse("2099-01-02T03:04:05Z");

    @TempDir Path folder;

    @Test
    void aStoredSignInSignsForTheWalletUntilItExpiresAndThenSaysSo() throws Exception {
        SignIn signIn = stored().read().orElseThrow();

        String chain = JSON.writeValueAsString(signIn.sign("dcl-1", END.minusSeconds(1)));
        assertThat(new AuthChains().verify(chain, "dcl-1")).isEqualTo(WALLET.address());
        assertThatThrownBy(() -> signIn.sign("dcl-1", END))
                .hasMessage(
                        "The sign-in of Wanda (%s) expired at %s; \"plinth login\" renews it",
                        WALLET.address(), END);
    }

    @Test
    void aFileThatAnEditorHasSavedIsTheSame() throws Exception {
        SignInFile file = stored();
        Files.writeString(
                file.path(), "\uFEFF" + Files.readString(file.path()).replace("\n", " \r\n"));

        assertThat(file.read().orElseThrow().address()).isEqualTo(WALLET.address());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"version\" : 1 | \"version\" : 2 | needs a newer Plinth",
                "2099            | 2199            | a link is not signed by the key before it",
                "privateKey      | key             | the key is not the one that the wallet vouched for",
                "\"authChain\"   | authChain       | is not valid JSON",
            })
    void aDamagedFileIsNamedAndKeptAndItsKeyIsNotQuoted(String from, String to, String reason)
            throws Exception {
        SignInFile file = stored();
        Files.writeString(file.path(), Files.readString(file.path()).replace(from, to));

        assertThatThrownBy(file::read)
                .hasMessageContainingAll(file.path().toString(), reason)
                .hasMessageNotContaining(KEY.revealSecret().substring(2, 20));
        assertThat(file.path()).exists();
    }

    @Test
    void aContractWalletsSignatureIsLeftToTheServers() throws Exception {
        var chain = (ArrayNode) chain();
        ((ObjectNode) chain.get(1))
                .put("type", "ECDSA_EIP_1654_EPHEMERAL")
                .put("signature", "0x1234");

        assertThat(SignIn.of(chain, KEY.revealSecret(), "").address()).isEqualTo(WALLET.address());
    }

    @Test
    void aDamagedAnswerIsRefusedOrIsStillTheWallets() throws Exception {
        ObjectNode answer = JSON.createObjectNode();
        answer.putObject("identity")
                .<ObjectNode>set("authChain", chain())
                .putObject("ephemeralIdentity")
                .put("privateKey", KEY.revealSecret());
        var random = new Random(5);
        int refused = 0;
        for (int run = 0; run < 200; run++) {
            byte[] bytes = JSON.writeValueAsBytes(answer);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(128);
            var response =
                    new WebResponse(
                            200,
                            "",
                            URI.create("http://localhost"),
                            false,
                            Map.of(),
                            ByteString.copyFrom(bytes));
            try {
                assertThat(AuthServer.read(response, Instant.EPOCH).address())
                        .isEqualTo(WALLET.address());
            } catch (IOException _) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(150);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "decentraland://open?signin=id-1&authRequestId=ab-2",
                "decentraland://open/?authRequestId=AB-2&dclenv=zone&signin=id-1/",
                " 'decentraland://open?signin=id-1&authRequestId=ab-2'\r",
            })
    void aLinkIsReadHoweverItArrives(String link) {
        assertThat(SignInLink.parse(link)).contains(new SignInLink("id-1", "ab-2"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "?signin=id-1",
                "?signin=../x&authRequestId=ab",
                "?signin=id&authRequestId=ab/../../x"
            })
    void aLinkCanNameNoOtherPath(String query) {
        assertThat(SignInLink.parse("decentraland://open" + query)).isEmpty();
    }

    private SignInFile stored() throws IOException, SignatureException {
        var file = new SignInFile(folder.resolve("wallet.json"));
        file.write(SignIn.of(chain(), KEY.revealSecret(), "Wan\u001bda"));
        return file;
    }

    private static JsonNode chain() {
        String text =
                "Decentraland Login\nEphemeral address: " + KEY.address() + "\nExpiration: " + END;
        return JSON.valueToTree(
                List.of(
                        new AuthLink("SIGNER", WALLET.address(), ""),
                        new AuthLink("ECDSA_EPHEMERAL", text, WALLET.sign(text))));
    }
}
