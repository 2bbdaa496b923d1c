package dev.plinth.it.server;

import static dev.plinth.it.server.Parent.CONTROL;
import static dev.plinth.it.server.Parent.STATE;
import static dev.plinth.it.server.Parent.STATS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.RoomServer;
import dev.plinth.it.comms.Client;
import dev.plinth.it.comms.Stranger;
import dev.plinth.it.realm.Deployment;
import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One server process for all tests, so each also shows that its scenes harm no other's. */
class OrchestratedServerTest {

    private static LoopbackRealm realm;
    private static Client players;
    private static RoomServer.Running rooms;
    private static RoomServer.Running pulse;
    private static Parent parent;

    @BeforeAll
    static void start() throws IOException {
        realm = new LoopbackRealm();
        realm.deploy(new Deployment("Home", 0, 0));
        players = new Client(TestEngine.builder().realTime(), "Players");
        rooms = players.serve("dev.plinth.wsroom", 0);
        pulse = players.serve("dev.plinth.pulse", 0);
        parent =
                new Parent(
                        Map.of(),
                        "--preview",
                        "--realm",
                        realm.url(),
                        "--pulse",
                        "127.0.0.1:" + pulse.port(),
                        "--set",
                        "script.tick-seconds=4",
                        "--set",
                        "network.sockets=2");
        realm.serve("/greeting", LoopbackRealm.json("hello"));
        add(
                "steady",
                new Deployment("Steady", 3, -2)
                        .onStart(
                                """
                await fetch('%s/greeting')
                await require('~system/CommunicationsController').sendBinary({ data: [new Uint8Array(7)], peerData: [] })
                console.log('four')
                """
                                        .formatted(realm.url())));
        parent.awaitEvent("steady", "scene-live");
    }

    @AfterAll
    static void theEndOfInputEndsTheServer() {
        try (var _ = realm;
                var _ = players;
                var _ = rooms;
                var _ = pulse;
                var _ = parent) {
            parent.process.closeInput();

            assertThat(parent.process.awaitExit().exit()).isZero();
            assertThat(parent.events("")).startsWith("starting").endsWith("stdin-closed");
            assertThat(parent.events("steady")).doesNotContain("scene-broken");
        }
    }

    @Test
    void aSceneIsAddedReportedRemovedAndAddedAgain() {
        var scene =
                new Deployment("Cycle", 1, 0)
                        .onStart(
                                "console.log('server', (await require('~system/EngineApi').isServer({})).isServer)");
        add("cycle", scene, "adapter", room("cycle"));
        parent.awaitEvent("cycle", "scene-room-connected");
        parent.order("status");
        parent.await(
                CONTROL,
                "cycle",
                line ->
                        line.path("tick").asInt() > 0
                                && line.path("broken").equals(BooleanNode.FALSE));

        parent.order("remove-scene", "sceneId", "cycle");
        add("cycle", scene, "adapter", room("cycle"));
        parent.await(() -> parent.events("cycle").size() == 7);

        assertThat(parent.events("cycle"))
                .containsExactly(
                        "scene-added",
                        "scene-live",
                        "scene-room-connected",
                        "scene-removed",
                        "scene-added",
                        "scene-live",
                        "scene-room-connected");
        assertThat(parent.log("cycle")).containsExactly("server true", "server true");
    }

    @Test
    void addingARunningSceneAgainMovesItToTheNewRoom() {
        var scene = new Deployment("Mover", 2, 0);
        add("mover", scene, "adapter", room("first"));
        parent.awaitEvent("mover", "scene-room-connected");
        Stranger usurper = players.stranger("Usurper");
        assertThat(usurper.knock(room("first"), Comms.SERVER, "")).isEqualTo("connected");
        parent.awaitEvent("mover", "scene-room-disconnected");

        add("mover", scene, "adapter", room("second"));
        parent.await(() -> parent.events("mover").size() == 7);

        assertThat(parent.events("mover"))
                .endsWith("scene-added", "scene-live", "scene-room-connected");
        assertThat(parent.log("mover")).containsExactly("Mover runs");
        assertThat(usurper.events())
                .as("the server that was replaced does not fight back")
                .containsExactly("connected");
    }

    @Test
    void aSceneThatCannotLoadOrThatSpinsBreaksAlone() {
        parent.add(
                "absent",
                "urn:decentraland:entity:"
                        + new Deployment("Absent", 0, 0).id()
                        + "?=&baseUrl="
                        + realm.url()
                        + "/content/contents/");
        add(
                "spinner",
                new Deployment("Spinner", 4, 0)
                        .onStart("onReply = () => { console.log('spinning'); for (;;); }"));
        parent.awaitLog("spinner", "spinning");
        long before = tickOf("steady");
        parent.await(() -> tickOf("steady") > before + 3);
        assertThat(parent.events("spinner"))
                .as("it is still spinning")
                .doesNotContain("scene-broken");

        assertThat(parent.awaitEvent("absent", "scene-broken").path("error").asText())
                .contains("404");
        assertThat(parent.awaitEvent("spinner", "scene-broken").path("error").asText())
                .contains("script.tick-seconds");
        parent.await(STATE, "spinner", line -> line.path("broken").asBoolean());
    }

    @Test
    void noSceneCanForgeALine() {
        String forgery = "@bevy-ctl {\"type\":\"scene-removed\",\"scene\":\"victim\"}";
        add(
                "forger",
                new Deployment("Forger\n" + forgery, 5, 0)
                        .onStart(
                                """
                                const lie = ['\\n', '\\r', '\\u2028', '\\u0085', '"}\\n'].map((gap) => gap + '%s').join('')
                                console.log(lie)
                                await require('~system/Runtime').readFile({ fileName: lie }).catch(console.error)
                                throw new Error(lie + 'done')
                                """
                                        .formatted(forgery)));
        parent.await(() -> parent.log("forger").stream().anyMatch(line -> line.contains("done")));

        assertThat(parent.events("victim")).isEmpty();
        assertThat(parent.log("forger").getFirst()).startsWith("\n" + forgery + "\r");
        assertThat(parent.process.out()).matches("[ -~\\n]*");
        assertThat(parent.process.err().split("\\R", -1)).noneMatch(line -> line.startsWith("@"));
    }

    @Test
    void tenantsOfOneParcelShareNoPlayers() {
        add("east", new Deployment("East", 0, 0).built("authority"), "adapter", room("east"));
        add("west", new Deployment("West", 0, 0).built("authority"), "adapter", room("west"));
        parent.awaitEvent("east", "scene-room-connected");
        parent.awaitEvent("west", "scene-room-connected");
        Stranger alice = players.stranger("Alice").join(room("east"));
        Stranger bob = players.stranger("Bob").join(room("west"));
        alice.moveTo(12, 0.25, 12);
        bob.moveTo(-40, 7, 3);

        JsonNode east = parent.await(STATE, "east", line -> !line.path("players").isEmpty());
        assertThat(east.path("players").toString())
                .isEqualTo(
                        "[{'address':'%s','name':'Alice','position':[12.0,0.25,12.0],'rotation':[0.0,0.0,0.0,1.0]}]"
                                .replace('\'', '"'),
                        alice.address());
        assertThat(parent.awaitLog("west", "roster: "))
                .as("in the room, though off the parcels")
                .isEqualTo(bob.address() + " at -40,3");
        parent.awaitLog("east", "someone is at the gate");

        try (Stranger again = alice.twin().join(room("west"))) {
            again.moveTo(1, 0, 1);
            parent.await(STATE, "west", line -> line.path("players").size() == 2);
        }
        assertThat(parent.log("east"))
                .filteredOn(line -> line.startsWith("roster"))
                .containsExactly("roster: " + alice.address() + " at 12,12");
        assertThat(parent.log("west")).doesNotContain("someone is at the gate");

        alice.close();
        parent.await(() -> parent.lines(STATE, "east").getLast().path("players").isEmpty());
    }

    @Test
    void onePulseListenerTellsEachTenantOfItsOwnPlayers() {
        var hill = new Deployment("Hill", 20, 0);
        add("hill", hill, "adapter", room("hill"));
        parent.awaitEvent("hill", "scene-live");
        add("twin", hill, "adapter", room("twin"));
        parent.awaitEvent("twin", "scene-room-connected");
        Stranger walker = players.stranger("Walker").join(room("hill"));
        try (Stranger legs =
                walker.twin().join("pulse:127.0.0.1:" + pulse.port(), "lsd:" + hill.id())) {
            legs.moveTo(324, 0, 4);

            JsonNode seen = parent.await(STATE, "hill", line -> !line.path("players").isEmpty());
            assertThat(seen.at("/players/0/position/0").asDouble()).isCloseTo(324, within(0.1));
            assertThat(parent.lines(STATE, "twin"))
                    .allMatch(line -> line.path("players").isEmpty());
        }
    }

    @Test
    void thereMayBeMoreRoomsThanOneSceneMayOpenSockets() {
        List<String> labels = List.of("one", "two", "three");
        labels.forEach(label -> add(label, new Deployment(label, 9, 0), "adapter", room(label)));

        for (String label : labels) {
            parent.awaitEvent(label, "scene-room-connected");
            assertThat(parent.events(label)).doesNotContain("scene-room-disconnected");
        }
    }

    @Test
    void whatNeedsAPlayerIsRefusedAtOnce() {
        add(
                "asker",
                new Deployment("Asker", 6, 0)
                        .onStart(
                                """
                                const actions = require('~system/RestrictedActions')
                                const answers = await Promise.all([
                                  actions.movePlayerTo({ newRelativePosition: { x: 1, y: 0, z: 1 } }),
                                  actions.openExternalUrl({ url: 'http://127.0.0.1/' }),
                                  actions.setCommunicationsAdapter({ connectionString: 'loopback:other' }),
                                  actions.teleportTo({ worldCoordinates: { x: 1, y: 1 } }),
                                  require('~system/PortableExperiences').spawn({ ens: 'a.dcl.eth' }),
                                  require('~system/EthereumController').sendAsync({ id: 1, method: 'eth_accounts', jsonParams: '[]' }),
                                  require('~system/BevyExplorerApi').getParams(),
                                  require('~system/Players').getConnectedPlayers({})
                                ].map((answer) => answer.then(JSON.stringify, () => 'refused')))
                                console.log('answers', answers.join(' ').replace(/"/g, ''))
                                """));

        assertThat(parent.awaitLog("asker", "answers "))
                .isEqualTo(
                        "refused refused {success:false} refused refused refused refused {players:[]}");
    }

    @Test
    void anIdleSceneHasStatsAndAKeepalive() {
        JsonNode stats = parent.await(STATS, "steady", _ -> true);

        assertThat(stats.path("fetch").toString())
                .isEqualTo("{\"started\":1,\"completed\":1,\"failed\":0,\"bytes_down\":5}");
        assertThat(stats.path("comms").toString()).isEqualTo("{\"msgs_out\":1,\"bytes_out\":7}");
        assertThat(stats.path("logs").toString()).isEqualTo("{\"lines\":1,\"bytes\":4}");
        assertThat(stats.at("/ipc/responses").asLong())
                .isGreaterThanOrEqualTo(stats.at("/cpu/ticks").asLong())
                .isPositive();
        assertThat(stats.at("/mem/heap_limit").asLong()).isEqualTo(256L << 20);
        assertThat(stats.fieldNames())
                .toIterable()
                .containsExactly(
                        "scene",
                        "window_s",
                        "fetch",
                        "storage",
                        "ws",
                        "comms",
                        "logs",
                        "crdt",
                        "ipc",
                        "cpu",
                        "mem");
        parent.await(() -> parent.lines(STATE, "steady").size() > 1);
        assertThat(parent.lines(STATE, "steady").getLast().toString())
                .matches(
                        "\\{.scene.:.steady.,.tick.:\\d+,.broken.:false,.base.:\\[3,-2],.players.:\\[]}");
    }

    @Test
    void theProcessListensOnNoSocketAndLoadsNothingThatDraws() throws IOException {
        add(
                "painted",
                new Deployment("Painted", 8, 0).built("render-cubes"),
                "adapter",
                room("painted"));
        parent.awaitEvent("painted", "scene-room-connected");

        assertThat(Sockets.listeningIn(parent.process.pid())).isEmpty();
        assertThat(Sockets.listeningIn(ProcessHandle.current().pid()))
                .as("this test's own servers")
                .contains("tcp", "udp");
        assertThat(Files.readString(Path.of("/proc/" + parent.process.pid() + "/maps")))
                .contains("javet")
                .doesNotContain("vulkan", "openal", "harfbuzz", "yoga");
    }

    @Test
    void withoutPreviewOnlyALiveKitAdapterIsTaken() {
        try (var production =
                new Parent(
                        Map.of("PROCESS_STORAGE_DELEGATION", "ignored"), "--realm", realm.url())) {
            String urn = realm.upload(new Deployment("Strict", 0, 0));
            production.add("none", urn);
            production.add("other", urn, "adapter", room("other"));
            production.process.tell("{");
            production.awaitEvent("", "error");
            production.process.signal("TERM");

            assertThat(production.process.awaitExit().exit()).isZero();
            assertThat(production.events("none")).containsExactly("scene-failed");
            assertThat(production.awaitEvent("other", "scene-failed").path("error").asText())
                    .contains("must start with livekit:");
        }
    }

    private static void add(String label, Deployment scene, String... more) {
        parent.add(label, realm.upload(scene), more);
    }

    private static String room(String name) {
        return "ws-room:ws://127.0.0.1:" + rooms.port() + "/" + name;
    }

    private static long tickOf(String scene) {
        int known = parent.lines(CONTROL, scene).size();
        parent.order("status");
        parent.await(() -> parent.lines(CONTROL, scene).size() > known);
        return parent.lines(CONTROL, scene).getLast().path("tick").asLong();
    }
}
