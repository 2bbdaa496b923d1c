package dev.plinth.it.host;

import static dev.plinth.it.host.TestHost.await;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.identity.Logins;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.it.comms.Hosted;
import dev.plinth.it.comms.Stranger;
import dev.plinth.it.realm.Deployment;
import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The realms that a host serves, the scenes that it finds elsewhere, and the storage of both. */
class HostTargetsTest extends WithFakeServers {
    private static final String PLAYER = "/players/0x" + "aB".repeat(20) + "/values";

    @Test
    void eachFolderIsARealmWhoseRoomAdmitsPlayersButNoServer() throws Exception {
        Path arena = scene("My Arena");
        Files.writeString(arena.resolve(".env"), "KEY=1");
        Files.writeString(arena.resolve("größe?.txt"), "large");
        start(Map.of("host.isolation", "shared"), arena, scene("lobby"))
                .awaitState("my-arena", "live");

        SceneDefinition served = engine.service(Engine.class).resolve(host.url()).getFirst();
        SceneDefinition lobby =
                engine.service(Engine.class).resolve(host.url() + "/realms/lobby").getFirst();
        assertThat(List.of(served.id(), lobby.id()))
                .containsExactly(host.idOf("my-arena"), host.idOf("lobby"));
        assertThat(served.content().files())
                .extracting(ContentFile::path)
                .containsExactly("bin/index.js", "größe?.txt", "scene.json");
        assertThat(
                        host.get(
                                        served.content()
                                                .find("größe?.txt")
                                                .orElseThrow()
                                                .location()
                                                .getRawPath())
                                .body())
                .isEqualTo("large");
        String guessed =
                "b64-"
                        + Base64.getEncoder()
                                .encodeToString(arena.resolve(".env").toString().getBytes(UTF_8));
        assertThat(host.get("/content/contents/" + TestHost.escape(guessed)).status())
                .isEqualTo(404);
        assertThat(host.get("/content/contents/..%2F.env").status()).isEqualTo(404);

        String room = served.realm().commsAdapter();
        String own = servers.additions(served.id()).getLast().path("adapter").asText();
        try (var server = new Stranger(engine, "Server");
                var alice = new Stranger(engine, "Alice");
                var bob = new Stranger(engine, "Bob");
                var impostor = new Stranger(engine, "Eve")) {
            assertThat(server.knock(own, Comms.SERVER, "")).isEqualTo("connected");
            assertThat(impostor.knock(room, Comms.SERVER, ""))
                    .contains("may not be the authoritative server");
            bob.join(lobby.realm().commsAdapter()).chat("elsewhere", 1);
            alice.join(room).chat("hello", 1);
            await("the chat", () -> !server.heard(packet -> packet.hasChat()).isEmpty());
            assertThat(server.heard(packet -> packet.hasChat()))
                    .extracting(Stranger.Heard::sender)
                    .containsExactly(alice.address());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "/health/live, rebound.example, 403",
        "/health/live, Host.Example, 200",
        "/health/live, a/b, 400",
        "/%zz, localhost, 400"
    })
    void onLoopbackOnlyItsOwnNamesAreAnswered(String path, String name, int status)
            throws IOException {
        start(Map.of("host.public-url", "https://host.example/"));
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), URI.create(host.url()).getPort())) {
            socket.getOutputStream()
                    .write(
                            "GET %s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\n\r\n"
                                    .formatted(path, name)
                                    .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status);
        }
    }

    @Test
    void storageAnswersAsTheSdkExpectsAndOnlyToItsOwnScene() throws Exception {
        Path arena = scene("arena");
        Files.writeString(arena.resolve(".env"), "API_KEY=from the file\n");
        start(
                        Map.of("host.isolation", "shared", "host.storage-megabytes", 0.01),
                        arena,
                        scene("lobby"))
                .awaitState("arena", "live")
                .awaitState("lobby", "live");
        StorageKey own = keyOf("arena");
        StorageKey other = keyOf("lobby");
        String value = "{\"value\":{\"n\":12345678901234567890.10,\"text\":\"é\"}}";

        assertThat(own.send("PUT", "/values/a%2Fb%20c+d", value).body()).isEqualTo(value);
        assertThat(own.send("GET", "/realms/lobby/values/a%2Fb%20c+d", "").body()).isEqualTo(value);
        assertThat(other.send("GET", "/realms/arena/values/a%2Fb%20c+d", "").status())
                .isEqualTo(404);
        for (String key : List.of("k2", "k1", "k3", "l1")) {
            assertThat(own.send("PUT", PLAYER + "/" + key, "{\"value\":null}").status())
                    .isEqualTo(200);
        }
        assertThat(
                        own.send(
                                        "GET",
                                        PLAYER.toLowerCase(Locale.ROOT)
                                                + "?prefix=k&limit=1&offset=1",
                                        "")
                                .body())
                .isEqualTo(
                        "{\"data\":[{\"key\":\"k2\",\"value\":null}],\"pagination\":{\"offset\":1,\"limit\":1,\"total\":3}}");
        assertThat(own.send("DELETE", PLAYER + "/k2", "").status()).isEqualTo(204);
        assertThat(own.send("GET", PLAYER + "/k2", "").status()).isEqualTo(404);
        assertThat(own.send("GET", "/values", "").json().findValuesAsText("key"))
                .containsExactly("a/b c+d");

        assertThat(own.send("GET", "/env/API_KEY", "").body()).contains("from the file");
        assertThat(other.send("GET", "/env/API_KEY", "").status()).isEqualTo(404);
        assertThat(
                        order("PUT", pathOf("arena") + "/env/API_KEY", "{'value': 'from an admin'}")
                                .status())
                .isEqualTo(204);
        assertThat(own.send("GET", "/env/API_KEY", "").body()).contains("from an admin");

        assertThat(own.send("PUT", "/values/x", "{}").status()).isEqualTo(400);
        assertThat(own.send("GET", "/values?limit=-1", "").status()).isEqualTo(400);
        assertThat(
                        own.send("PUT", "/values/x", "{\"value\":\"" + "x".repeat(20_000) + "\"}")
                                .status())
                .isEqualTo(507);

        assertThat(host.get("/values").status()).isEqualTo(401);
        assertThat(host.signed(admin, "GET", "/env/API_KEY", "").status()).isEqualTo(401);
        assertThat(
                        new StorageKey(host, other.signer(), own.scope())
                                .send("GET", "/values", "")
                                .status())
                .isEqualTo(403);
        assertThat(
                        new StorageKey(host, own.signer(), own.scope().replace("arena", "lobby"))
                                .send("GET", "/values", "")
                                .status())
                .isEqualTo(401);

        servers.say(
                host.idOf("arena"), "@bevy-ctl {'type':'storage-delegation-request','scene':'ID'}");
        await("a renewal", () -> !servers.events("storage-delegation-response").isEmpty());
        var renewed =
                StorageKey.of(
                        engine,
                        host,
                        servers.events("storage-delegation-response")
                                .getFirst()
                                .path("delegation"));
        assertThat(renewed.scope()).isNotEqualTo(own.scope());
        assertThat(renewed.send("GET", "/values/a%2Fb%20c+d", "").body()).isEqualTo(value);
    }

    @Test
    void aWorldsScenesJoinTheGatekeepersRoomsAndKeepTheirStorageWhenDeployedAnew()
            throws Exception {
        try (var realm = new LoopbackRealm();
                var hosted = new Hosted()) {
            realm.world("one.dcl.eth", served("game", 1), new Deployment("scenery", 2, 0));
            // It claims the other's name and owner.
            realm.describe(
                    "/world/two.dcl.eth",
                    "'realmName': 'one.dcl.eth', 'scenesUrn': " + realm.urns(served("copy", 1)));
            realm.describe("/city", "'realmName': 'main'");
            realm.deploy(served("shop", 5));
            start(
                    Map.of(
                            "realm.worlds-url",
                            realm.url(),
                            "comms.gatekeeper",
                            hosted.url(),
                            "host.refresh-seconds",
                            0.2),
                    "one.dcl.eth",
                    "two.dcl.eth",
                    realm.url() + "/city@5,0");
            host.awaitState("game 1,0", "live")
                    .awaitState("copy 1,0", "live")
                    .awaitState("shop 5,0", "live");

            assertThat(host.get("/stats").json().findValuesAsText("world"))
                    .containsExactly("one.dcl.eth", "one.dcl.eth", "main");
            assertThat(servers.events("start"))
                    .hasSize(3)
                    .noneMatch(start -> start.path("flags").toString().contains("preview"));
            String adapter =
                    servers.additions(host.idOf("game 1,0")).getFirst().path("adapter").asText();
            assertThat(adapter).startsWith("livekit:");
            assertThat(
                            new String(
                                    Base64.getUrlDecoder()
                                            .decode(
                                                    adapter.substring(
                                                                    adapter.indexOf(
                                                                            "access_token="))
                                                            .split("\\.", -1)[1]),
                                    UTF_8))
                    .contains("authoritative-server", "one.dcl.eth/" + host.idOf("game 1,0"));
            assertThat(keyOf("game 1,0").send("PUT", "/values/score", "{\"value\":3}").status())
                    .isEqualTo(200);
            assertThat(keyOf("copy 1,0").send("GET", "/values/score", "").status()).isEqualTo(404);

            realm.world("one.dcl.eth", served("sequel", 1));
            host.awaitState("sequel 1,0", "live");
            assertThat(host.scene("game 1,0").isMissingNode()).isTrue();
            assertThat(keyOf("sequel 1,0").send("GET", "/values/score", "").body())
                    .isEqualTo("{\"value\":3}");
            assertThat(servers.events("start")).hasSize(3);

            engine.service(Settings.class).override("comms.gatekeeper", hosted.url() + "/banned");
            assertThat(order("POST", pathOf("shop 5,0") + "/restart", "").status()).isEqualTo(204);
            await(
                    "the refusal",
                    () ->
                            host.scene("shop 5,0")
                                    .path("lastError")
                                    .asText()
                                    .contains("it answered 403"));
        }
    }

    @Test
    void anExportIsServedAndAPreviewIsJoinedInItsOwnRoom() throws Exception {
        try (var realm = new LoopbackRealm()) {
            Deployment exported = served("exported", 3);
            Path export = Files.createDirectories(folder.resolve("export"));
            realm.upload(exported);
            for (String hash : List.of(exported.id(), exported.hashOf(Deployment.MAIN))) {
                try (InputStream file =
                        URI.create(realm.url() + LoopbackRealm.pathOf(hash)).toURL().openStream()) {
                    Files.copy(file, export.resolve(hash));
                }
            }
            Files.writeString(
                    Files.createDirectory(export.resolve("shop")).resolve("about"),
                    "{\"configurations\": {\"scenesUrn\": [\"urn:decentraland:entity:"
                            + exported.id()
                            + "\"]}}");
            realm.deploy(served("draft", 7));
            realm.serve(
                    "/about",
                    LoopbackRealm.json(
                            "{'configurations': {'realmName': 'LocalPreview', 'localSceneParcels': ['7,0']}, 'comms': {'fixedAdapter': 'ws-room:ws://127.0.0.1:1/room-1'}}"));
            start(Map.of("comms.gatekeeper", realm.url()), export, realm.url())
                    .awaitState("exported", "live")
                    .awaitState("draft 7,0", "live");

            String urn = servers.additions(exported.id()).getFirst().path("urn").asText();
            assertThat(engine.service(Engine.class).resolve(urn))
                    .extracting(SceneDefinition::id)
                    .containsExactly(exported.id());
            assertThat(engine.service(Engine.class).resolve(host.url()))
                    .extracting(SceneDefinition::id)
                    .containsExactly(exported.id());
            assertThat(
                            servers.additions(host.idOf("draft 7,0"))
                                    .getFirst()
                                    .path("adapter")
                                    .asText())
                    .isEqualTo("ws-room:ws://127.0.0.1:1/room-1");
        }
    }

    @Test
    void aKilledHostLeavesNoServerBehindAndLosesNoAcknowledgedWrite() throws Exception {
        Path arena = scene("arena");
        Path database = folder.resolve("killed.db");
        var environment =
                Map.of(
                        "ENV",
                        "dev",
                        "STATS_TOKEN",
                        "secret",
                        "PLINTH_HOST_SERVER_COMMAND",
                        servers.command());
        var acknowledged = new ConcurrentLinkedQueue<String>();
        try (var process =
                Plinth.start(
                        environment,
                        "host",
                        "--port",
                        0,
                        arena,
                        "--set",
                        "host.storage=" + database,
                        "--modules",
                        folder)) {
            host = TestHost.of(process, "secret").awaitState("arena", "live");
            assertThat(host.get("/stats").status()).isEqualTo(401);
            assertThat(process.out())
                    .contains("plinth run " + host.url() + " --offline --pulse " + host.pulse())
                    .doesNotContain("secret");
            JsonNode passed = servers.events("start").getFirst().path("env");
            assertThat(passed.toString()).doesNotContain("secret");
            assertThat(passed.path("PLINTH_BUNDLES_FOLDERS").asText()).isEqualTo(folder.toString());
            StorageKey key = keyOf("arena");
            var writer =
                    CompletableFuture.runAsync(
                            () -> {
                                for (int i = 0;
                                        key.send("PUT", "/values/" + i, "{\"value\":1}").status()
                                                == 200;
                                        i++) {
                                    acknowledged.add(String.valueOf(i));
                                }
                            },
                            Thread::startVirtualThread);
            await("some writes", () -> acknowledged.size() >= 20);

            process.signal("KILL");
            await("the writer to fail", writer::isDone);
            await("the server to exit", () -> !servers.events("stdin-closed").isEmpty());
        }

        start(Map.of("host.storage", database), arena).awaitState("arena", "live");
        assertThat(
                        keyOf("arena")
                                .send("GET", "/values?limit=1000", "")
                                .json()
                                .findValuesAsText("key"))
                .containsAll(acknowledged);
    }

    private static Deployment served(String title, int x) {
        return new Deployment(title, x, 0)
                .with("authoritativeMultiplayer", "true")
                .with("owner", "'0xab'");
    }

    private StorageKey keyOf(String name) throws InvalidKeyException {
        return StorageKey.of(
                engine,
                host,
                servers.additions(host.idOf(name)).getLast().path("storageDelegation"));
    }

    /** Uses a delegation as a server does. */
    private record StorageKey(TestHost host, Identity signer, String scope) {
        static StorageKey of(TestEngine engine, TestHost host, JsonNode encoded)
                throws InvalidKeyException {
            JsonNode delegation =
                    TestHost.parse(new String(Base64.getDecoder().decode(encoded.asText()), UTF_8));
            return new StorageKey(
                    host,
                    engine.service(Logins.class)
                            .withKey("Server", delegation.at("/ephemeral/privateKey").asText()),
                    delegation.path("scope").toString());
        }

        TestHost.Answer send(String method, String path, String body) {
            var headers = new HashMap<>(TestHost.signature(signer, method, path, Map.of()));
            headers.put(
                    "x-authoritative-scope",
                    Base64.getEncoder().encodeToString(scope.getBytes(UTF_8)));
            return host.send(method, path, headers, body);
        }
    }
}
