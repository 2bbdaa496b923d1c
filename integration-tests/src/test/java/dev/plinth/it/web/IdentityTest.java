package dev.plinth.it.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.engine.Settings;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.TestEngine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdentityTest {
    private static TestEngine engine;
    private static Probe probe;

    @BeforeAll
    static void start() {
        engine = Probe.start(TestEngine.builder().set("network.allow", WebServers.get().main()));
        probe = Probe.remote(engine);
    }

    @AfterAll
    static void close() {
        engine.close();
    }

    @BeforeEach
    void playAsAlice() {
        playAs("Alice");
    }

    @Test
    void getUserDataDescribesTheNamedGuest() {
        assertThat(
                        probe.run(
                                """
                const { data } = await UserIdentity.getUserData({})
                say(data.displayName, data.hasConnectedWeb3, /^0x[0-9a-f]{40}$/.test(data.userId), data.avatar.wearables)
                """))
                .containsExactly("Alice false true []");
    }

    @Test
    void getUserPublicKeyIsTheAddressOfTheStoredKey() throws IOException {
        write(
                "Restored",
                """
                {"version": 1, "privateKey": "0x4c0883a69102937d6231471b5dbb6204fe5129617082792ae468d01a3f362318"}""");
        playAs("Restored");

        assertThat(probe.run("say((await UserIdentity.getUserPublicKey({})).address)"))
                .containsExactly("0x2c7536e3605d9c16a7a3d7b1898e529396a65c23");
    }

    @Test
    void signedFetchIsAcceptedByDclCryptoInBothPayloadForms() {
        assertThat(
                        probe.run(
                                """
                const response = await SignedFetch.signedFetch({
                  url: `${http}/signed/Some Path//é?query=Unsigned`,
                  init: { method: 'POST', body: '{"score":"🦊"}', headers: { 'X-Own': 'kept', 'X-Identity-Metadata': '{}', 'x-identity-auth-chain-3': '{}' } }
                })
                const seen = JSON.parse(response.body)
                const { sceneId, hashPayload, ...metadata } = seen.metadata
                say(response.ok, response.status, response.statusText, response.headers['content-type'])
                say(seen.verbatim, seen.lowerCased, seen.fresh, seen.signer === (await UserIdentity.getUserData({})).data.userId)
                say(sceneId, hashPayload === seen.bodyHash, seen.headers['x-own'], seen.headers['content-type'])
                say(metadata)
                """))
                .containsExactly(
                        "true 200 OK application/json",
                        "true true true true",
                        probe.scene().scene().definition().id() + " true kept application/json",
                        """
                        {"isGuest":true,"network":"mainnet","parcel":"0,0",\
                        "realm":{"hostname":"realm.test","protocol":"v3","serverName":"Main"},\
                        "signer":"decentraland-kernel-scene","tld":"org"}""");
    }

    @Test
    void signedFetchAnswersWithAnErrorStatusAndRejectsABadRequest() {
        assertThat(
                        probe.run(
                                """
                const { ok, status, body } = await SignedFetch.signedFetch({ url: `${http}/missing` })
                say(ok, status, body)
                await failure(() => SignedFetch.signedFetch({}))
                await failure(() => SignedFetch.getHeaders({ url: http, init: { method: 'connect' } }))
                """))
                .containsExactly(
                        "false 404 nothing hère",
                        "Error: the URL must start with a scheme and a host, as in https://host/",
                        "Error: the method must be one such as GET or POST, and not CONNECT, TRACE or TRACK");
    }

    @Test
    void getHeadersSignsThatMethodAndPathAlone() {
        assertThat(
                        probe.run(
                                """
                const { headers } = await SignedFetch.getHeaders({ url: `${http}/signed/a` })
                for (const [method, path] of [['GET', 'a'], ['GET', 'b'], ['DELETE', 'a']]) {
                  say((await (await fetch(`${http}/signed/${path}`, { method, headers })).json()).verbatim)
                }
                """))
                .containsExactly("true", "false", "false");
    }

    @Test
    void aDamagedFileIsNamedInTheLogButNotToTheSceneAndNoKeyIsLogged() throws IOException {
        Path file = write("Damaged", "{\"version\": 1, \"privateKey\": secretsecret}");
        playAs("Damaged");

        assertThat(probe.run("await failure(() => UserIdentity.getUserData({}))"))
                .containsExactly(
                        "Error: the player's identity is unavailable; the engine's log says why");
        assertThat(String.join("\n", engine.processLog()))
                .contains(file + " is not valid JSON")
                .doesNotContain("secretsecret");
    }

    @Test
    void processesThatStartAtOnceInOneHomeAreTheSameGuest(@TempDir Path home) throws IOException {
        try (var first = startAs("Bob", home);
                var second = startAs("BOB", home)) {
            Plinth.Result result = first.awaitExit();
            assertThat(result.out())
                    .containsPattern("(?i)I am bob 0x[0-9a-f]{40}")
                    .isEqualTo(second.awaitExit().out());

            File file = home.resolve("identities/guest-bob.json").toFile();
            String key = new ObjectMapper().readTree(file).get("privateKey").asText();
            assertThat(result.out() + result.err() + second.err()).doesNotContain(key.substring(2));
        }
    }

    private static Plinth startAs(String name, Path home) {
        // V8 starts sooner.
        var environment = Map.of("PLINTH_HOME", home.toString(), "PLINTH_SCRIPT_ENGINE", "v8");
        Path scene = Scenes.built("who-am-i");
        return Plinth.start(
                environment,
                "run",
                scene,
                "--headless",
                "--fixed-step=1",
                "--ticks=2",
                "--identity=" + name);
    }

    private static void playAs(String name) {
        engine.service(Settings.class).override("identity.name", name);
    }

    private static Path write(String name, String content) throws IOException {
        Path folder =
                Files.createDirectories(
                        engine.service(Settings.class).dataFolder().resolve("identities"));
        return Files.writeString(
                folder.resolve("guest-" + name.toLowerCase(Locale.ROOT) + ".json"), content);
    }
}
