package dev.plinth.it.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.engine.Settings;
import dev.plinth.testkit.TestEngine;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A remote scene, which cannot reach the loopback wallet by itself. */
class EthereumControllerTest {
    private static final String ACCOUNT = "0x2c7536e3605d9c16a7a3d7b1898e529396a65c23";
    private static final WebServers SERVERS = WebServers.get();
    private static TestEngine engine;
    private static Probe probe;

    private int earlierCalls;

    @BeforeAll
    static void start() {
        engine = Probe.start(TestEngine.builder());
        probe = Probe.remote(engine);
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @BeforeEach
    void connectTheWallet() {
        set("ethereum.wallet", "http://" + SERVERS.main() + "/rpc");
        set("ethereum.rpc", "");
        set("consent.wallet", "allow");
        earlierCalls = SERVERS.seen("calls").size();
    }

    @Test
    void sendAsyncCarriesTheSdkProvidersCallsAndTheirErrors() {
        assertThat(
                        probe.run(
                                """
                const provider = createEthereumProvider()
                for (const [id, method, params] of [[7, 'eth_gasPrice'], [8, 'eth_getTransactionReceipt', ['0x1']], [9, 'eth_getCode', []]]) {
                  say(await new Promise((resolve) => provider.sendAsync({ id, method, params }, (error, reply) => resolve(error ?? reply))))
                }
                await failure(() => EthereumController.sendAsync({ id: 1, method: 'eth_sign', jsonParams: '[]' }))
                await failure(() => EthereumController.sendAsync({ id: 1, method: 'eth_call', jsonParams: '[],"method":"eth_sign"' }))
                """))
                .containsExactly(
                        "{\"jsonrpc\":\"2.0\",\"id\":7,\"result\":\"0x3b9aca00\"}",
                        "{\"jsonrpc\":\"2.0\",\"id\":8,\"result\":null}",
                        "{\"jsonrpc\":\"2.0\",\"id\":9,\"error\":{\"code\":-32601,\"message\":\"Method not found\"}}",
                        "Error: scenes may not call the Ethereum method \"eth_sign\"",
                        "Error: jsonParams is not valid JSON");
        assertThat(calls())
                .containsExactly(
                        "eth_gasPrice []", "eth_getTransactionReceipt [\"0x1\"]", "eth_getCode []");
    }

    @Test
    void getUserAccountIsTheWalletsFirst() {
        assertThat(probe.run("say((await EthereumController.getUserAccount({})).address)"))
                .containsExactly(ACCOUNT);
    }

    @Test
    void convertMessageToObjectReadsEachLineInOrder() {
        assertThat(
                        probe.run(
                                """
                say(await EthereumController.convertMessageToObject({ message: '# DCL Signed message\\r\\nTime: 10:30 \\r\\n\\r\\nAttacker:10\\r\\n' }))
                await failure(() => EthereumController.convertMessageToObject({ message: 'a: 1\\nb' }))
                """))
                .containsExactly(
                        "{\"dict\":{\"Time\":\"10:30\",\"Attacker\":\"10\"}}",
                        "Error: line 2 of the message is not of the form \"key: value\"");
    }

    @Test
    void signMessageReturnsTheWalletsSignatureOfTheHeadedText() {
        String text = "# DCL Signed message\nTitle: piñata\nNonce: 42";
        assertThat(
                        probe.run(
                                """
                const { message, hexEncodedMessage, signature } = await EthereumController.signMessage({ message: { Title: 'piñata', Nonce: '42' } })
                say(message); say(hexEncodedMessage); say(signature)
                """))
                .containsExactly(
                        text,
                        "0x" + HexFormat.of().formatHex(text.getBytes(UTF_8)),
                        "0x10ec9e25c893efc4a593a4ccdea43027bbf7565be9ad2dd849fd16c72d9f8c4867bffdaafa89c2e2fe4dae301cbd32f093aba52a1599b861fb9aec955b95639b1c");
    }

    @Test
    void requirePaymentSendsTheExactAmountInWei() {
        assertThat(
                        probe.run(
                                """
                const payment = { toAddress: `0x${'e'.repeat(40)}`, amount: 0.1, currency: 'ETH' }
                say(JSON.parse((await EthereumController.requirePayment(payment)).jsonAnyResponse))
                for (const fault of [{ currency: 'MANA' }, { amount: -1 }, { toAddress: 'me' }]) {
                  await failure(() => EthereumController.requirePayment({ ...payment, ...fault }))
                }
                """))
                .containsExactly(
                        "0x" + "ab".repeat(32),
                        "Error: requirePayment takes ETH only; pay in a token with sendAsync",
                        "Error: amount must be a number above zero",
                        "Error: toAddress must be 0x and 40 hexadecimal digits");
        assertThat(calls())
                .containsExactly(
                        "eth_accounts []",
                        "eth_sendTransaction [{\"from\":\"%s\",\"to\":\"0x%s\",\"value\":\"0x16345785d8a0000\"}]"
                                .formatted(ACCOUNT, "e".repeat(40)));
    }

    @Test
    void withoutConsentNothingReachesTheWalletToBeSigned() {
        set("consent.wallet", "ask");

        assertThat(
                        probe.run(
                                """
                const { jsonAnyResponse } = await EthereumController.sendAsync({ id: 3, method: 'eth_sendTransaction', jsonParams: '[{}]' })
                say(JSON.parse(jsonAnyResponse).error.code)
                await failure(() => EthereumController.signMessage({ message: { a: 'b' } }))
                """))
                .containsExactly("4001", "Error: the player did not allow the use of the wallet");
        assertThat(calls()).containsExactly("eth_accounts []");
    }

    @Test
    void withNothingConfiguredACallRejectsWithTheSettingToGive() {
        set("ethereum.wallet", "");

        assertThat(
                        probe.run(
                                """
                await failure(() => EthereumController.sendAsync({ id: 1, method: 'eth_gasPrice', jsonParams: '[]' }))
                await failure(() => EthereumController.getUserAccount({}))
                """))
                .containsExactly(
                        "Error: no Ethereum node is configured; set ethereum.rpc to the URL of one",
                        "Error: no wallet is configured; set ethereum.wallet to its JSON-RPC URL");
    }

    @Test
    void readsGoToTheNodeWhoseUrlNoSceneLearns() {
        set("ethereum.rpc", "http://" + SERVERS.main() + "/cut/api-key");

        assertThat(
                        probe.run(
                                "await failure(() => EthereumController.sendAsync({ id: 1, method: 'eth_gasPrice', jsonParams: '[]' }))"))
                .containsExactly("Error: ethereum.rpc did not answer; the engine's log says why");
        assertThat(String.join("\n", probe.scene().engineLog()))
                .contains("before its response was whole")
                .doesNotContain("api-key");
    }

    @Test
    void aPortableSceneMustDeclareItsUseOfTheWallet() {
        String attempt = "await failure(() => EthereumController.getUserAccount({}))";

        assertThat(Probe.portable(engine).run(attempt))
                .singleElement()
                .asString()
                .contains("needs USE_WEB3_API");
        assertThat(Probe.portable(engine, "USE_WEB3_API").run(attempt))
                .containsExactly("no failure");
    }

    private static void set(String key, String value) {
        engine.service(Settings.class).override(key, value);
    }

    private List<String> calls() {
        return SERVERS.seen("calls")
                .valueStream()
                .skip(earlierCalls)
                .map(JsonNode::asText)
                .toList();
    }
}
