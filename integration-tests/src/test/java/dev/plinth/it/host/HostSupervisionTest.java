package dev.plinth.it.host;

import static dev.plinth.it.host.FakeServers.player;
import static dev.plinth.it.host.FakeServers.state;
import static dev.plinth.it.host.TestHost.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a host packs scenes into processes, and meets their failures. */
class HostSupervisionTest extends WithFakeServers {
    @Test
    void eachOwnerHasAProcessWhichGetsTheOptionsButNoSecret() throws IOException {
        Path first = scene("first", "'owner': '0xAB'");
        String listed = scene("second", "'owner': '0xab'") + ", " + scene("third") + "@0,0";
        start(
                Map.of(
                        "host.targets",
                        listed,
                        "host.stats-token",
                        "secret",
                        "comms.profiles",
                        "http://127.0.0.1:1"),
                first);
        await("readiness", () -> host.get("/health/ready").status() == 200);

        JsonNode process = servers.processOf(host.idOf("first"));
        assertThat(servers.processOf(host.idOf("second"))).isEqualTo(process);
        assertThat(servers.events("start")).hasSize(2);
        assertThat(process.path("flags").toString())
                .matches(
                        "\\[\"--orchestrated\",\"--realm\",\"http://127.0.0.1:\\d+\",\"--preview\"]");
        assertThat(process.path("env").toString())
                .contains("\"PLINTH_NETWORK_OFFLINE\":\"true\"", "PLINTH_COMMS_PROFILES")
                .doesNotContain("secret", "PLINTH_HOST");
        assertThat(servers.events("add-scene"))
                .extracting(order -> order.path("adapter"))
                .hasSize(3)
                .doesNotHaveDuplicates();

        host.close();
        assertThat(servers.events("stdin-closed")).hasSize(2);
    }

    @Test
    void aBrokenSceneIsRestartedEverMoreSlowlyAndQuarantinedUntilItIsEdited() throws IOException {
        start(
                Map.of(
                        "host.isolation",
                        "shared",
                        "host.restart-budget",
                        3,
                        "host.backoff-seconds",
                        0.1),
                scene("good"),
                scene("bad", "'fake': 'breaks'"));
        host.awaitState("bad", "quarantined");

        List<Long> times =
                servers.additions(host.idOf("bad")).stream()
                        .map(order -> order.path("time").asLong())
                        .toList();
        assertThat(times).hasSize(4);
        assertThat(times.get(3) - times.get(2)).isGreaterThanOrEqualTo(400);
        assertThat(host.scene("bad").path("lastError").asText()).isEqualTo("its script threw");
        assertThat(host.log("bad").getLast()).contains("quarantined");
        assertThat(host.get("/health/ready").status()).isEqualTo(200);
        servers.say(host.idOf("bad"), state(3, player(1, "ghost")));
        publish("good", 4);
        assertThat(host.state("bad").status()).isEqualTo(404);
        assertThat(servers.additions(host.idOf("good"))).hasSize(1);

        var client = new Subscriber(host, "/realms/bad/?ws=1");
        scene("bad");
        host.awaitState("bad", "live");
        assertThat(client.await("update")).isEqualTo("update");
    }

    @Test
    void aSceneThatCrashesItsProcessEndsUpAloneAndItsNeighboursRunOn() throws IOException {
        start(
                Map.of(
                        "host.isolation",
                        "shared",
                        "host.restart-budget",
                        2,
                        "host.backoff-seconds",
                        0.02),
                scene("a"),
                scene("b"),
                scene("bomb", "'fake': 'crashes'"));

        host.awaitState("bomb", "quarantined").awaitState("a", "live").awaitState("b", "live");
        assertThat(host.scene("bomb").path("lastError").asText())
                .isEqualTo("its process exited with status 70");
        assertThat(host.get("/metrics").body()).contains("plinth_host_scene_quarantines_total 1\n");
    }

    @Test
    void aSilentProcessIsKilledAndItsSnapshotGoes() throws IOException {
        start(Map.of("host.silence-seconds", 2), scene("arena")).awaitState("arena", "live");
        publish("arena", 1, player(1, "alice"));
        var subscriber = new Subscriber(host, "/scene-state?" + host.query("arena"));
        ProcessHandle hung = host.processOf("arena");

        servers.mute(host.idOf("arena"));
        subscriber.awaitEnd();
        host.awaitState("arena", "live");

        assertThat(hung.isAlive()).isFalse();
        assertThat(host.state("arena").status()).isEqualTo(404);
        assertThat(host.scene("arena").path("lastError").asText()).contains("fell silent");
    }

    @Test
    void aCommandThatCannotRunQuarantinesItsScenesForAWhile() throws IOException {
        start(
                Map.of(
                        "host.server-command",
                        folder.resolve("absent"),
                        "host.restart-budget",
                        1,
                        "host.quarantine-seconds",
                        0.3),
                scene("arena"));

        await(
                "a second quarantine",
                () ->
                        host.get("/debug/stats").json().at("/host/scene_quarantines_total").asInt()
                                >= 2);
        assertThat(host.scene("arena").path("lastError").asText())
                .startsWith("no server could be started")
                .contains("absent");
    }

    @Test
    void anAdminAddsScenesWithinTheLimitOfProcesses() throws IOException {
        start(Map.of("host.max-processes", 1));
        String body =
                TestHost.JSON.writeValueAsString(
                        Map.of("target", scene("first").toString(), "owner", "Ada"));
        var signature = TestHost.signature(admin, "POST", "/admin/scenes", body);

        assertThat(host.signed(wallet(), "POST", "/admin/scenes", body).status()).isEqualTo(403);
        assertThat(host.send("POST", "/admin/scenes", signature, body.replace("Ada", "Eve")).body())
                .contains("hashPayload");
        assertThat(host.send("POST", "/admin/scenes", signature, body).status()).isEqualTo(201);
        assertThat(host.send("POST", "/admin/scenes", signature, body).body())
                .contains("used before");
        assertThat(
                        order("POST", "/scenes", "{'target': '" + folder.resolve("absent") + "'}")
                                .body())
                .contains("no such folder");
        assertThat(order("POST", "/scenes", "[]").status()).isEqualTo(400);
        host.awaitState("first", "live");

        assertThat(
                        engine.run(
                                "signed-fetch",
                                host.url() + "/admin/scenes",
                                "--data",
                                body.replace("first", scene("second").getFileName().toString())))
                .isZero();
        assertThat(engine.run("signed-fetch", host.url() + "/admin/nothing")).isOne();
        assertThat(order("POST", "/scenes", "{'target': '" + scene("third") + "'}").status())
                .isEqualTo(201);
        host.awaitState("second", "live");
        await(
                "the limit",
                () ->
                        host.scene("third")
                                .path("lastError")
                                .asText()
                                .contains("host.max-processes"));

        assertThat(order("POST", pathOf("second") + "/restart", "").status()).isEqualTo(204);
        await("a restart", () -> servers.additions(host.idOf("second")).size() == 2);
        assertThat(servers.events("start")).hasSize(1);
    }

    @Test
    void aDrainStopsEachSceneWhenItsLastPlayerHasLeft() throws IOException {
        start(Map.of("host.isolation", "shared"), scene("busy"), scene("slow", "'fake': 'loads'"))
                .awaitState("busy", "live");
        assertThat(host.get("/health/ready").body()).contains("starting");
        publish("busy", 1, player(1, "alice"));

        assertThat(order("POST", "/drain", "").status()).isEqualTo(202);
        await("the empty scene to go", () -> host.scene("slow").isMissingNode());
        assertThat(host.get("/health/ready"))
                .isEqualTo(new TestHost.Answer(503, "{\"status\":\"draining\"}"));
        assertThat(host.get("/health/live").status()).isEqualTo(200);
        assertThat(order("POST", "/scenes", "{'target': '" + scene("late") + "'}").status())
                .isEqualTo(503);
        assertThat(host.state("busy").status()).isEqualTo(200);

        servers.say(host.idOf("busy"), state(2));
        await("the host to exit", host.exit::isDone);
        assertThat(servers.events("stdin-closed")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "host.port, 70000",
        "host.bind, 0.0.0.0",
        "host.bind, nowhere",
        "host.isolation, each",
        "host.admins, me",
        "host.public-url, example.org",
        "host.targets, no-such-folder"
    })
    void aBadSettingIsBadUsage(String key, String value) {
        assertThatThrownBy(() -> start(Map.of(key, value))).hasMessage("The host exited with 2");
    }
}
