package dev.plinth.it.host;

import static dev.plinth.it.host.FakeServers.log;
import static dev.plinth.it.host.FakeServers.player;
import static dev.plinth.it.host.FakeServers.state;
import static dev.plinth.it.host.TestHost.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.api.identity.Identity;
import dev.plinth.it.Checkout;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a host shows of its servers' output, and to whom. */
class HostRelayTest extends WithFakeServers {
    private static final String STATS =
            "@scene-stats {'scene':'ID','window_s':10,'cpu':{'ticks':300,'run_ms':1250},'fetch':{'failed':-4},'mem':{'heap_used':50331648},'secret':{'a':1}}";

    @Test
    void oneSubscriptionFeedsEveryFormAndEndsWithTheScene() throws IOException {
        start(Map.of(), scene("arena")).awaitState("arena", "live");
        String query = host.query("arena");
        String id = host.idOf("arena");
        var events = new Subscriber(host, "/scene-state?" + query);
        var logs = new Subscriber(host, "/logs?" + query);
        assertThat(host.state("arena").status()).isEqualTo(404);

        servers.say(id, log("log", "one\\n\\ndata: two\\u001b access_token=abc"));
        publish("arena", 7, player(1, "alice"));
        var socket = new Subscriber(host, "/scene-state?ws=1&" + query);

        String expected =
                state(7, player(1, "alice"))
                        .substring("@scene-state ".length())
                        .replace('\'', '"')
                        .replace("ID", id);
        assertThat(
                        List.of(
                                host.state("arena").body(),
                                events.await("alice"),
                                socket.await("alice")))
                .containsOnly(expected);
        assertThat(TestHost.parse(logs.await("one")).path("msg").asText())
                .isEqualTo("one\n\ndata: two access_token=redacted");
        assertThat(host.get("/scene-state?ws=1&" + query).status()).isEqualTo(426);
        assertThat(host.get("/scene-state").status()).isEqualTo(400);
        assertThat(host.get("/scene-state?sceneId=a+b").body()).contains("URL-encode");

        assertThat(order("DELETE", pathOf("arena"), "").status()).isEqualTo(204);
        assertThat(host.get("/scene-state?once=1&" + query).status()).isEqualTo(404);
        assertThat(host.get("/scene-state?" + query).status()).isEqualTo(404);
        events.awaitEnd();
        socket.awaitEnd();
        assertThat(host.get("/debug/logs?once=1&" + query).body()).contains("data: two");
    }

    @Test
    void aServerSpeaksOnlyForItsOwnScenesAndOnlyInNumbersAndShortStrings() throws IOException {
        start(Map.of(), scene("arena"), scene("lobby"))
                .awaitState("arena", "live")
                .awaitState("lobby", "live");
        String lobby = host.idOf("lobby");

        servers.say(
                host.idOf("arena"),
                state(5, player(1, "forged")).replace("ID", lobby),
                "@bevy-ctl {'type':'scene-broken','scene':'" + lobby + "'}",
                state(5).replace("ID", "unknown"),
                "@scene-state [",
                "@scene-state " + "[".repeat(100_000),
                state(6, player(1, "x".repeat(2_000_000))),
                STATS,
                STATS);
        publish(
                "arena",
                9,
                player(1, "a\\n\\ndata: {}\\u202e"),
                player(1, "twin"),
                player(2, "b".repeat(500)),
                player(3, "far").replace("8.25", "1e999"),
                player(4, "short").replace("0x0", "0x"),
                "7");

        assertThat(host.state("arena").json().findValuesAsText("name"))
                .containsExactly("adata: {}", "b".repeat(64));
        assertThat(host.state("lobby").status()).isEqualTo(404);
        assertThat(host.scene("lobby").path("restarts").asInt()).isZero();
        assertThat(host.get("/logs?once=1&sceneId=unknown").status()).isEqualTo(404);
        JsonNode row = host.scene("arena");
        assertThat(row.at("/totals/cpu").toString()).isEqualTo("{\"ticks\":600,\"run_ms\":2500}");
        assertThat(row.at("/totals/fetch/failed").asInt()).isZero();
        assertThat(row.toString()).doesNotContain("secret");
        assertThat(host.get("/metrics").body().lines())
                .contains(
                        "plinth_host_scenes_live 2",
                        "plinth_host_players 2",
                        "# TYPE plinth_host_scene_cpu_ticks_total counter",
                        "plinth_host_scene_cpu_ticks_total 600");

        publish(
                "arena",
                10,
                IntStream.range(0, 600).mapToObj(n -> player(n, "p")).toArray(String[]::new));
        assertThat(host.state("arena").json().path("players")).hasSize(512);
    }

    @Test
    void subscribersThatNeverReadCostOthersNothingAndAreBounded() throws IOException {
        start(Map.of(), scene("arena")).awaitState("arena", "live");
        String query = host.query("arena");
        var sockets = new ArrayList<Socket>();
        try {
            for (int i = 0; i < 31; i++) {
                sockets.add(host.deafSubscriber("/scene-state?" + query));
            }
            var reader = new Subscriber(host, "/scene-state?ws=1&" + query);
            await("all to subscribe", () -> host.scene("arena").path("subscribers").asInt() == 32);
            assertThat(host.get("/scene-state?" + query).status()).isEqualTo(429);

            String[] crowd =
                    IntStream.range(0, 300).mapToObj(n -> player(n, "p")).toArray(String[]::new);
            for (int tick = 1; tick <= 30; tick++) {
                servers.say(host.idOf("arena"), state(tick, crowd));
                var _ = reader.await("\"tick\":" + tick + ",");
            }

            assertThat(order("DELETE", pathOf("arena"), "").status()).isEqualTo(204);
            long kept =
                    sockets.getFirst().getInputStream().transferTo(OutputStream.nullOutputStream());
            assertThat(kept)
                    .as("bytes kept for one who never read")
                    .isBetween(1L, 10L * reader.messages.getFirst().length());
        } finally {
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        // Statuses for: nobody, a wrong token, the token, an admin, a creator, a stranger, a
        // scene's token.
        "dev, '',     200 200 200 200 200 200 200, 200 200 200 200 200 200 200, 200 200 200 200 200 200 200, 200 200 200 200 200 200 200",
        "dev, secret, 401 401 200 200 403 403 200, 401 401 200 200 200 403 200, 401 401 200 200 403 403 401, 401 401 401 200 403 403 401",
        "stg, '',     401 401 401 200 403 403 200, 401 401 401 200 200 403 200, 401 401 401 200 403 403 401, 401 401 401 200 403 403 401",
        "PRD, secret, 404 404 404 404 404 404 200, 404 404 404 404 200 404 200, 404 404 404 404 404 404 404, 404 404 404 404 404 404 404"
    })
    void theEnvironmentAndTheTokenDecideWhoReads(
            String env,
            String token,
            String positions,
            String output,
            String debug,
            String processes)
            throws IOException {
        Identity creator = wallet();
        Identity stranger = wallet();
        Path arena =
                scene(
                        "arena",
                        "'logsPermissions': [' "
                                + addressOf(creator).toUpperCase(Locale.ROOT)
                                + "']");
        start(Map.of("host.env", env, "host.stats-token", token), arena);
        await("readiness", () -> host.get("/health/ready").status() == 200);
        String id = engine.definition(arena).id();
        String query = "?once=1&sceneId=" + TestHost.escape(id);
        String sceneToken =
                host.signed(creator, "POST", "/scene-token" + query, "")
                        .json()
                        .path("token")
                        .asText();
        servers.say(id, state(1));
        await(
                "a snapshot",
                () -> host.get("/scene-state" + query + "&token=" + sceneToken).status() == 200);

        Function<String, String> statuses =
                route ->
                        Stream.of(
                                        host.get(route + query),
                                        host.get(route + query + "&token=secre"),
                                        host.get(route + query, "x-stats-token", "secret"),
                                        host.signed(admin, "GET", route + query, ""),
                                        host.signed(creator, "GET", route + query, ""),
                                        host.signed(stranger, "GET", route + query, ""),
                                        host.get(route + query + "&token=" + sceneToken))
                                .map(answer -> String.valueOf(answer.status()))
                                .collect(Collectors.joining(" "));

        assertThat(statuses.apply("/scene-state")).isEqualTo(positions);
        assertThat(Stream.of("/logs", "/stats").map(statuses)).containsOnly(output);
        assertThat(Stream.of("/debug/logs", "/debug/stats", "/stats-ui").map(statuses))
                .containsOnly(debug);
        assertThat(statuses.apply("/debug/processes")).isEqualTo(processes);
        assertThat(host.get("/scene-state" + query, "origin", "https://elsewhere.example").status())
                .isIn(401, 404);
        assertThat(
                        host.send("POST", "/admin/drain", Map.of("x-stats-token", "secret"), "")
                                .status())
                .isEqualTo(401);
        assertThat(host.get("/metrics").body()).contains("plinth_host_ready 1").doesNotContain(id);
    }

    @Test
    void inProductionOnlyACreatorMintsATokenAndItOpensOneScene() throws IOException {
        Identity creator = wallet();
        Path arena = scene("arena", "'logsPermissions': ['" + addressOf(creator) + "']");
        Path lobby = scene("lobby");
        start(Map.of("host.env", "prd", "host.isolation", "shared"), arena, lobby);
        await("readiness", () -> host.get("/health/ready").status() == 200);
        String own = "?sceneId=" + TestHost.escape(engine.definition(arena).id());
        String other = "?sceneId=" + TestHost.escape(engine.definition(lobby).id());
        TestHost.Answer nothing = host.get("/no-such-route");

        assertThat(host.signed(creator, "POST", "/scene-token" + other, "")).isEqualTo(nothing);
        assertThat(host.signed(admin, "POST", "/scene-token" + own, "")).isEqualTo(nothing);
        for (String signer : List.of("decentraland-kernel-scene", "dcl:explorer")) {
            var unmeant =
                    TestHost.signature(creator, "POST", "/scene-token", Map.of("signer", signer));
            assertThat(host.send("POST", "/scene-token" + own, unmeant, "")).isEqualTo(nothing);
        }

        var signature = TestHost.signature(creator, "POST", "/scene-token", "");
        String token =
                "&token="
                        + host.send("POST", "/scene-token" + own, signature, "")
                                .json()
                                .path("token")
                                .asText();
        assertThat(host.get("/stats?" + token).json().findValuesAsText("name"))
                .containsExactly("arena");
        assertThat(host.get("/logs" + other + token + "&once=1")).isEqualTo(nothing);
        assertThat(host.get("/logs" + own + token.replace("=1", "=2") + "&once=1"))
                .isEqualTo(nothing);
        assertThat(host.send("POST", "/scene-token" + own, signature, "").status()).isEqualTo(401);
    }

    @Test
    void aTokensStreamsEndWithIt() throws IOException {
        start(Map.of("host.stats-token", "secret", "host.token-seconds", 2), scene("arena"))
                .awaitState("arena", "live");
        String query = "?" + host.query("arena");
        String path =
                "/scene-state"
                        + query
                        + "&token="
                        + host.signed(admin, "POST", "/scene-token" + query, "")
                                .json()
                                .path("token")
                                .asText();

        new Subscriber(host, path).awaitEnd();
        await("the token to expire", () -> host.get(path + "&once=1").status() == 401);
        assertThat(host.scene("arena").path("restarts").asInt()).isZero();
    }

    @Test
    void thePageListsTheScenesAndFollowsOne() throws IOException {
        start(
                        Map.of("host.stats-token", "secret", "host.isolation", "shared"),
                        scene("arena"),
                        scene("lobby", "'fake': 'loads'"))
                .awaitState("arena", "live");
        String id = host.idOf("arena");
        servers.say(
                id,
                STATS,
                log("log", "The match begins"),
                log("error", "<img src=y>"),
                "@bevy-ctl {'type':'scene-room-connected','scene':'ID'}");
        servers.say(
                id,
                "@bevy-ctl {'type':'scene-broken','scene':'"
                        + host.idOf("lobby")
                        + "','error':'</script><img src=z>'}");
        Path tests = Checkout.root().resolve("integration-tests");
        try (var browser =
                Plinth.startProgram(
                        Path.of("node"),
                        Map.of(),
                        tests.resolve("src/test/js/host-page.mjs"),
                        host.url() + "/stats-ui?token=secret",
                        tests.resolve("target/host.png"))) {
            var result =
                    CompletableFuture.supplyAsync(browser::awaitExit, Thread::startVirtualThread);
            await(
                    "the browser",
                    () -> {
                        servers.say(id, state(900, player(1, "Alice"), player(2, "<img src=x>")));
                        return result.isDone();
                    });
            assertThat(result.join().exit()).as(result.join().err()).isZero();
        }
    }
}
