package dev.plinth.it.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.physics.Hit;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.it.Scenes;
import dev.plinth.it.host.TestHost;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host with a real server, a client that walks, and a second client that has the viewer. */
class WholeLoopTest {
    private static final Vector3dc GOAL = new Vector3d(14, 0, 2);

    @TempDir static Path folders;

    private static Watcher watcher;
    private static TestHost host;
    private static TestEngine client;

    @BeforeAll
    static void start() throws IOException {
        watcher = new Watcher(TestEngine.builder().realTime());
        Path spinner =
                PlainScene.write(
                        folders.resolve("spinner"),
                        0,
                        """
                module.exports.onUpdate = async () => {
                  const { players } = await require('~system/Players').getConnectedPlayers({})
                  while (players.length > 0 && globalThis.seen++ > 10) globalThis.seen = 11
                }
                globalThis.seen = 0
                """);
        host =
                TestHost.in(
                        watcher.engine,
                        Map.of(
                                "host.isolation",
                                "shared",
                                "host.backoff-seconds",
                                600,
                                "script.tick-seconds",
                                2),
                        Scenes.copy("authority", folders.resolve("arena")),
                        spinner);
        client =
                TestEngine.builder()
                        .realTime()
                        .without("dev.plinth.avatars")
                        .set("identity.name", "Alice")
                        .start();
        LocalPlayer.of(client.space()).spawn(false);
        host.awaitState("arena", "live");
    }

    @AfterEach
    void leave() {
        client.space().scenes().forEach(scene -> client.await(client.space().unload(scene)));
        both(() -> believed("arena").isEmpty());
    }

    @AfterAll
    static void stop() {
        try (var _ = client;
                var _ = host) {
            assertThat(host.scene("arena").path("restarts").asInt()).isZero();
        } finally {
            watcher.end();
        }
    }

    @Test
    void aWalkReachesTheServerTheRelayAndTheViewerAndARejectedWriteIsCorrected()
            throws SceneLoadException {
        watcher.watch(host.url() + "/scene-state?" + host.query("arena").replaceFirst("^\\?", ""));
        TestScene scene =
                enter("arena", host.url().replace("http", "ws") + "/realms/arena/room", "false");

        Vector3dc feet = walk();

        String address = Crowd.of(client.space()).local().orElseThrow().address();
        String roster =
                "roster: %s at %d,%d"
                        .formatted(address, Math.round(feet.x()), Math.round(feet.z()));
        both(() -> host.log("arena").contains(roster) && isNear(believed("arena"), feet, 0.01));
        both(() -> isNear(watcher.markers().stream().findFirst(), feet, 0.01));
        assertThat(watcher.typeset())
                .contains("Alice")
                .anyMatch(text -> text.startsWith("live, tick"));

        both(() -> scene.log().contains("corrected to 2"));
        assertThat(host.log("arena"))
                .containsSubsequence("accepted 2 from " + address, "rejected 9 from " + address);
        client.step(2);
        Optional<Hit> crate =
                client.space()
                        .collisions()
                        .orElseThrow()
                        .ray(
                                new Vector3d(8, 20, 8),
                                new Vector3d(0, -1, 0),
                                20,
                                BodyFilter.of(ColliderLayers.POINTER));
        assertThat(crate.orElseThrow().point().y())
                .as("the top of the client's crate")
                .isCloseTo(2.5, within(1e-3));
    }

    @Test
    void aPositionArrivesOverPulseAlone() throws SceneLoadException {
        enter("arena", "", host.pulse());

        Vector3dc feet = walk();

        both(() -> isNear(believed("arena"), feet, 0.07));
        assertThat(client.service(Comms.class).inRoom(client.space().scenes().getFirst()))
                .isFalse();
    }

    @Test
    void aSceneThatSpinsLosesItsStateAndItsNeighbourKeepsItsProcess() {
        host.awaitState("spinner", "live");
        assertThat(host.processOf("spinner")).isEqualTo(host.processOf("arena"));
        client.service(Settings.class)
                .override(
                        "comms.adapter",
                        "ws-room:" + host.url().replace("http", "ws") + "/realms/spinner/room");
        client.load("harness-counter");

        both(() -> believed("spinner").isPresent());
        both(() -> host.state("spinner").status() == 404);
        long tick = host.scene("arena").path("tick").asLong();

        assertThat(host.scene("spinner").path("lastError").asText())
                .contains("script.tick-seconds");
        both(() -> host.scene("arena").path("tick").asLong() > tick);
    }

    private static TestScene enter(String name, String room, String pulse)
            throws SceneLoadException {
        Settings settings = client.service(Settings.class);
        settings.override("comms.adapter", room.isEmpty() ? "offline" : "ws-room:" + room);
        settings.override("comms.pulse", pulse);
        client.space().player().position().set(2, 0, 2);
        TestScene scene =
                client.load(
                        client.service(Engine.class)
                                .resolve(host.url() + "/realms/" + name)
                                .getFirst());
        both(() -> isNear(believed(name), new Vector3d(2, 0, 2), 0.2));
        return scene;
    }

    /** Returns where the player has come to rest. */
    private static Vector3dc walk() {
        LocalPlayer player = LocalPlayer.of(client.space());
        Vector3dc feet = client.space().player().position();
        player.lookAt(GOAL);
        player.hold(Set.of(InputAction.IA_FORWARD));
        client.stepUntil(() -> feet.x() > 10.5);
        player.letGo();
        client.stepUntil(() -> player.velocity().length() == 0);
        return feet;
    }

    private static Optional<Vector3d> believed(String scene) {
        return host.state(scene)
                .json()
                .path("players")
                .valueStream()
                .map(
                        player ->
                                new Vector3d(
                                        player.path("position")
                                                .valueStream()
                                                .mapToDouble(JsonNode::asDouble)
                                                .toArray()))
                .findFirst();
    }

    private static boolean isNear(Optional<Vector3d> place, Vector3dc wanted, double metres) {
        return place.filter(at -> at.distance(wanted) < metres).isPresent();
    }

    private static void both(BooleanSupplier until) {
        client.stepUntil(
                () -> {
                    watcher.engine.step(1);
                    return until.getAsBoolean();
                });
    }
}
