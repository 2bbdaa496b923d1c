package dev.plinth.it.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.identity.KeyPair;
import dev.plinth.api.identity.Logins;
import dev.plinth.it.realm.Deployment;
import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** How an orchestrated server carries its scenes' requests to storage. */
class ServerStorageTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static LoopbackRealm realm;
    private static TestEngine engine;
    private static Parent parent;

    @BeforeAll
    static void start() throws IOException {
        realm = new LoopbackRealm();
        realm.deploy(new Deployment("Home", 0, 0));
        parent =
                new Parent(
                        Map.of(),
                        "--preview",
                        "--realm",
                        realm.url(),
                        "--storage",
                        realm.url() + "/store");
        engine = TestEngine.headless();
    }

    @AfterAll
    static void stop() {
        parent.close();
        engine.close();
        realm.close();
    }

    @Test
    void storageIsSignedWithTheDelegationWhichIsRenewedAndNeverShown() throws Exception {
        var heard = new CompletableFuture<Map<String, String>>();
        realm.serve(
                "/store/values/score",
                exchange -> {
                    var headers = new TreeMap<String, String>();
                    exchange.getRequestHeaders()
                            .forEach(
                                    (name, values) ->
                                            headers.put(
                                                    name.toLowerCase(Locale.ROOT),
                                                    values.getFirst()));
                    heard.complete(headers);
                    LoopbackRealm.json("{'value':7}").handle(exchange);
                });
        Logins logins = engine.service(Logins.class);
        KeyPair key = logins.newKey();
        add(
                "keeper",
                new Deployment("Keeper", 7, 0)
                        .onStart(
                                """
                                const { signedFetch, getHeaders } = require('~system/SignedFetch')
                                const url = 'https://storage.decentraland.org/values/score'
                                console.log('own', JSON.stringify(await getHeaders({ url })))
                                console.log('got', (await signedFetch({ url, init: { headers: { 'X-Authoritative-Scope': 'mine' } } })).body)
                                """),
                "storageDelegation",
                delegation(key, "keeper", 200));

        assertThat(parent.awaitLog("keeper", "got ")).isEqualTo("{\"value\":7}");
        Map<String, String> headers = heard.join();
        assertThat(logins.verifyRequest("GET", "/store/values/score", headers))
                .isEqualToIgnoringCase(key.address());
        assertThat(
                        JSON.readTree(
                                        Base64.getDecoder()
                                                .decode(headers.get("x-authoritative-scope")))
                                .path("payload")
                                .asText())
                .contains("SceneId: keeper");
        assertThat(JSON.readTree(headers.get("x-identity-metadata")).toString().replace('"', '\''))
                .isEqualTo(
                        "{'origin':'hammurabi-server//','signer':'dcl:authoritative-server','isGuest':false,'realm':{'hostname':'%s','serverName':'a.dcl.eth'},'realmName':'a.dcl.eth','sceneId':'keeper','parcel':'7,0'}",
                        realm.url());

        parent.order(
                "storage-delegation-response",
                "sceneId",
                "keeper",
                "delegation",
                delegation(key, "steady", 3600));
        parent.order(
                "storage-delegation-response",
                "sceneId",
                "keeper",
                "delegation",
                delegation(key, "keeper", 3600));
        parent.await(
                () ->
                        Collections.frequency(parent.events("keeper"), "storage-delegation-set")
                                == 2);
        assertThat(parent.events("keeper")).containsOnlyOnce("storage-delegation-request");
        assertThat(parent.awaitEvent("keeper", "error").path("error").asText())
                .endsWith("it is for another scene");
        assertThat(parent.process.out() + parent.process.err())
                .doesNotContainIgnoringCase(key.privateKey().substring(2), key.address());
    }

    @Test
    void writesToOneKeyArriveInTheOrderOfTheCalls() {
        var stored = new CopyOnWriteArrayList<String>();
        realm.serve(
                "/store/values/count",
                exchange -> {
                    stored.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                    LoopbackRealm.status(204).handle(exchange);
                });
        add(
                "counter",
                new Deployment("Counter", 10, 0)
                        .onStart(
                                """
                const put = (_, i) => require('~system/SignedFetch').signedFetch({ url: '%s/values/count', init: { method: 'PUT', body: `${i}` } })
                await Promise.all(Array.from({ length: 30 }, put))
                console.log('saved')
                """
                                        .formatted(realm.url())));

        parent.awaitLog("counter", "saved");

        assertThat(stored).isEqualTo(IntStream.range(0, 30).mapToObj(Integer::toString).toList());
    }

    private static void add(String label, Deployment scene, String... more) {
        parent.add(label, realm.upload(scene), more);
    }

    private static String delegation(KeyPair key, String scene, int seconds) {
        ObjectNode envelope = JSON.createObjectNode().put("v", 1);
        envelope.putObject("ephemeral")
                .put("privateKey", key.privateKey())
                .put("publicKey", key.publicKey())
                .put("address", key.address());
        envelope.putObject("scope")
                .put(
                        "payload",
                        "Storage\nWorld: a.dcl.eth\nSceneId: "
                                + scene
                                + "\nParcel: 7,0\nExpiration: "
                                + Instant.now().plusSeconds(seconds))
                .put("signature", "0x00");
        return Base64.getEncoder().encodeToString(envelope.toString().getBytes(UTF_8));
    }
}
