package dev.plinth.it.host;

import static dev.plinth.it.host.TestHost.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.comms.Stranger;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host with real servers. */
class HostProcessTest {
    private static final String COUNTS_ITS_RUNS =
            """
            const { crdtSendToRenderer } = require('~system/EngineApi')
            const { signedFetch } = require('~system/SignedFetch')
            module.exports.onStart = async () => {
              const url = (await require('~system/Runtime').getRealm({})).realmInfo.baseUrl + '/values/runs'
              const before = await signedFetch({ url })
              const value = (before.ok ? JSON.parse(before.body).value : 0) + 1
              const stored = await signedFetch({ url, init: { method: 'PUT', headers: {}, body: JSON.stringify({ value }) } })
              console.log('run ' + JSON.parse(stored.body).value)
            }
            module.exports.onUpdate = () => crdtSendToRenderer({ data: new Uint8Array() })
            """;

    @Test
    void aKilledServerAndADeafSubscriberLeaveOtherScenesTickingAndNoStaleState(@TempDir Path folder)
            throws IOException {
        Path doomed = PlainScene.write(folder.resolve("doomed"), 0, COUNTS_ITS_RUNS);
        Path spared = PlainScene.write(folder.resolve("spared"), 0, COUNTS_ITS_RUNS);
        try (var engine = TestEngine.headless();
                var host =
                        TestHost.in(engine, Map.of("host.backoff-seconds", 0.1), doomed, spared);
                var alice = new Stranger(engine, "Alice");
                var bob = new Stranger(engine, "Bob")) {
            host.awaitState("doomed", "live").awaitState("spared", "live");
            try (var _ = host.deafSubscriber("/scene-state?" + host.query("spared"))) {
                walkIn(host, "doomed", alice);
                walkIn(host, "spared", bob);
                var watcher = new Subscriber(host, "/scene-state?ws=1&" + host.query("doomed"));
                var _ = watcher.await(alice.address());
                assertThat(host.state("spared").body()).doesNotContain(alice.address());

                alice.close();
                host.processOf("doomed").destroyForcibly();
                watcher.awaitEnd();
                assertThat(host.state("doomed").body()).doesNotContain(alice.address());

                long tick = host.state("spared").json().path("tick").asLong();
                await("ticks", () -> host.state("spared").json().path("tick").asLong() > tick + 30);
                await("a second run", () -> host.log("doomed").contains("run 2"));
                assertThat(host.log("spared")).contains("run 1").doesNotContain("run 2");
            }
        }
    }

    private static void walkIn(TestHost host, String scene, Stranger player) {
        await("the room", () -> host.scene(scene).path("roomConnected").asBoolean());
        player.join(
                host.get("/realms/" + scene + "/about").json().at("/comms/fixedAdapter").asText());
        await(
                "the player",
                () -> {
                    player.moveTo(4, 0, 4);
                    return host.state(scene).body().contains(player.address());
                });
    }
}
