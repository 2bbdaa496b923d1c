package dev.plinth.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Puppets;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class RealTimeTest {
    @Test
    void framesAndNeighboursGoOnWhileAScriptIsBusy() {
        var release = new Semaphore(0);
        try (var engine = TestEngine.builder().realTime().start()) {
            var puppets = new Puppets(engine);
            puppets.provideModule(
                    "Work",
                    exports ->
                            exports.rpc(
                                    "block",
                                    Map.class,
                                    (_, _) -> {
                                        release.acquireUninterruptibly();
                                        return Map.of();
                                    }));
            TestScene busy = puppets.load();
            TestScene neighbour = puppets.load();
            puppets.order(busy, "require('~system/Work').block()");
            engine.stepUntil(release::hasQueuedThreads);
            long stuckAt = busy.scene().ticks();
            long neighbourAt = neighbour.scene().ticks();

            engine.stepUntil(() -> neighbour.scene().ticks() > neighbourAt + 5);
            assertThat(busy.scene().ticks()).isEqualTo(stuckAt);

            release.release();
            engine.stepUntil(() -> busy.scene().ticks() > stuckAt + 1);
        }
    }

    @Test
    void aBatchTooLargeForOneFrameArrivesWholeAndNoSceneTicksPastTheLimit() {
        try (var engine = TestEngine.builder().realTime().tickLimit(5).start()) {
            var puppets = new Puppets(engine);
            TestScene scene = engine.load("kernel-puppet");
            puppets.order(
                    scene,
                    """
          const data = new Uint8Array(60000 * 68), view = new DataView(data.buffer)
          for (let i = 0; i < 60000; i++) [68, 1, 512 + i, 1, 1, 44].forEach((field, at) => view.setUint32(i * 68 + at * 4, field, true))
          require('~system/EngineApi').crdtSendToRenderer({ data }).then(() => console.log('applied'))""");

            engine.stepUntil(() -> scene.scene().ticks() == 5);
            engine.step(5);

            assertThat(scene.log()).containsExactly("applied");
            assertThat(scene.scene().stats().entities()).isEqualTo(60000);
            assertThat(scene.scene().ticks()).isEqualTo(5);
        }
    }
}
