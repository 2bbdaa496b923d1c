package dev.plinth.it.realm;

import static dev.plinth.it.realm.LoopbackRealm.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Realms through bin/plinth. */
class RealmCommandTest {
    @AutoClose private final LoopbackRealm realm = new LoopbackRealm();

    @Test
    void theUnityClientsFlagsOpenAPreviewAndATargetThatFailsOnlySetsTheStatus() {
        realm.serve("/scene.json", LoopbackRealm.json("{'scene': {'parcels': ['-7,-9']}}"));
        realm.deploy(
                new Deployment("Draft", -7, -9)
                        .onStart(
                                "console.log((await require('~system/Runtime').getRealm({})).realmInfo.isPreview)"));

        Plinth.Result result =
                Plinth.run(
                        "run",
                        "--offline",
                        "--headless",
                        "--ticks",
                        2,
                        "--realm",
                        realm.url(),
                        "--position",
                        "-7,-9",
                        "--local-scene",
                        "true",
                        "--dclenv",
                        "zone",
                        realm.url() + "/absent");

        assertThat(result.out()).isEqualTo("[Draft -7,-9] true\n");
        assertThat(result.err())
                .contains("In Testville at -7,-9", "Cannot open " + realm.url() + "/absent");
        assertThat(result.exit()).isEqualTo(2);
    }

    @Test
    void processesShareACacheThatAKilledOneLeft(@TempDir Path home) throws IOException {
        var scene =
                new Deployment("Depot", 0, 0)
                        .onStart(
                                """
                                await Promise.all([...Array(8).keys()].map((i) => read(i + '.bin')))
                                console.log('has', (await read('last.bin')).length)
                                """)
                        .file("last.bin", "x".repeat(5000));
        IntStream.range(0, 8).forEach(i -> scene.file(i + ".bin", ("" + i).repeat(100_000)));
        realm.deploy(scene);
        String last = pathOf(scene.hashOf("last.bin"));
        var halfWay = new CompletableFuture<Void>();
        realm.interrupt(
                last,
                1,
                exchange -> {
                    halfWay.complete(null);
                    realm.stalled().handle(exchange);
                });
        var environment = Map.of("PLINTH_HOME", home.toString());
        Object[] command = {"run", "--offline", "--headless", "--ticks", 1, realm.url()};

        try (var killed = Plinth.start(environment, command)) {
            assertThat(halfWay).succeedsWithin(Duration.ofMinutes(2));
            killed.signal("KILL");
            assertThat(killed.awaitExit().exit()).isEqualTo(137);
        }
        assertThat(Cache.in(home).files()).hasSize(9);
        int before = realm.requests().size();

        try (var one = Plinth.start(environment, command);
                var two = Plinth.start(environment, command)) {
            for (Plinth.Result result : new Plinth.Result[] {one.awaitExit(), two.awaitExit()}) {
                assertThat(result.out()).as(result.err()).isEqualTo("[Depot 0,0] has 5000\n");
                assertThat(result.exit()).isZero();
            }
        }
        assertThat(realm.requests().stream().skip(before).map(LoopbackRealm.Request::path))
                .containsOnly("/about", LoopbackRealm.ACTIVE, last);
        assertThat(Cache.in(home).files()).hasSize(10);
        assertThat(Cache.in(home).misnamed()).isEmpty();
    }
}
