package dev.plinth.soak;

import static dev.plinth.soak.Mischief.Kind.RELOAD;
import static dev.plinth.soak.Mischief.Kind.SWAP;
import static dev.plinth.soak.Mischief.Kind.TCP_CUT;
import static dev.plinth.soak.Mischief.Kind.UDP_LOSS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.FixtureBundle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The soak's short form, and proof that each of its checks can fail. */
class SoakTest {
    @Test
    void aShortSoakFindsNothingUntilItIsSabotaged(@TempDir Path folder) throws Exception {
        try (var rig = new Rig(folder)) {
            rig.start(List.of("v8"));
            var soak = new Soak(rig, 1);
            var steps =
                    List.of(
                            List.of(SWAP, SWAP, SWAP, RELOAD),
                            List.of(SWAP, SWAP, SWAP, TCP_CUT, UDP_LOSS));
            if (soak.round(List.of()) && swapWhatIsInUse(rig, soak) && soak.round(steps)) {
                soak.judgeGrowth();
            }
            assertThat(rig.ledger.faults)
                    .as(Files.readString(folder.resolve("soak.log")))
                    .isEmpty();

            sabotage(rig, soak);

            assertThat(String.join("\n", rig.ledger.faults))
                    .contains(
                            "v8-client lost a message: the store lacks the entity",
                            "v8-client lost a message: the store keeps the deleted Transform",
                            "v8-client lost a message: the reply of tick",
                            "v8-client lost a message: the ray of tick",
                            "messages of authoritative-server while both were connected",
                            "v8-client has a deadlock",
                            "v8-client keeps a bundle that was swapped out",
                            "v8-client's heap grew",
                            "v8-client's Metaspace grew",
                            "v8-client's native memory grew",
                            "v8-client's threads grew",
                            "v8-client's file handles grew",
                            "v8-client logged: error:",
                            "server does not hear v8-client",
                            "v8-client does not tick");
        }
    }

    /** Each is in use for the whole run: by the host's rooms, by Pulse's link, and as a command. */
    private static boolean swapWhatIsInUse(Rig rig, Soak soak)
            throws IOException, InterruptedException {
        soak.mischief.swap(rig.server, "dev.plinth.transport-ws-room", false);
        soak.mischief.swap(rig.server, "dev.plinth.transport-pulse", false);
        soak.mischief.swap(rig.clients.keySet().iterator().next(), "dev.plinth.network", false);
        soak.mischief.swap(rig.clients.keySet().iterator().next(), "dev.plinth.identity", false);
        return soak.step(List.of());
    }

    private static void sabotage(Rig rig, Soak soak) throws IOException, InterruptedException {
        Party client = rig.clients.keySet().iterator().next();
        Files.writeString(client.modules.resolve("half.jar"), "PK");
        client.dropIn("saboteur", FixtureBundle.of("saboteur", "1", Saboteur.class));
        // The ledger is not told of this cut.
        rig.clients.get(client).cutTcp(Duration.ZERO);
        soak.step(List.of());
        client.takeOut("saboteur");
        soak.examine(client, Duration.ZERO);
        soak.judgeGrowth();
        ProcessHandle.of(client.pid).ifPresent(ProcessHandle::destroyForcibly);
        rig.awaitRecovery(Duration.ZERO);
    }

    @Test
    void theHeapLeavesOutDeadSpace() throws IOException {
        String histogram =
                """
                   1:     390    16000000  [Ljdk.internal.vm.FillerElement; (java.base@25)
                   2:      10        2000  [B (java.base@25)
                   3:       5          40  jdk.internal.vm.FillerObject (java.base@25)
                Total     405    16002040
                """;

        assertThat(Vitals.liveBytes(histogram)).isEqualTo(2000);
    }

    @Test
    void growthLeavesOutTheWarmUpAndOneOddReading() {
        assertThat(Gauge.growth(List.of(1.0, 5.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 50.0))).isZero();
        assertThat(Gauge.growth(IntStream.range(0, 30).mapToObj(round -> round / 2.0).toList()))
                .isEqualTo(9.5);
    }
}
