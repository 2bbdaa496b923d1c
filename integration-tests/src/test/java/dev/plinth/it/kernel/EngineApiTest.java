package dev.plinth.it.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.scene.SceneState;
import dev.plinth.it.Puppets;
import dev.plinth.it.Scenes;
import dev.plinth.it.Viewer;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineApiTest {
    /**
     * A put of the Transform (1, 2, 3) on entity 512, and of three bytes under an id that no bundle
     * knows.
     */
    private static final byte[] MAIN_CRDT =
            ByteBuffer.allocate(95)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(68)
                    .putInt(1)
                    .putInt(512)
                    .putInt(1)
                    .putInt(0)
                    .putInt(44)
                    .putFloat(1)
                    .putFloat(2)
                    .putFloat(3)
                    .putFloat(0)
                    .putFloat(0)
                    .putFloat(0)
                    .putFloat(1)
                    .putFloat(1)
                    .putFloat(1)
                    .putFloat(1)
                    .putInt(0)
                    .putInt(27)
                    .putInt(1)
                    .putInt(512)
                    .putInt(0xF0000001)
                    .putInt(0)
                    .putInt(3)
                    .put(new byte[] {0x0a, 0x0b, 0x0c})
                    .array();

    private static final String API = "const api = require('~system/EngineApi');";

    @TempDir Path folder;
    private final TestEngine engine = TestEngine.headless();
    private final Puppets puppets = new Puppets(engine);

    @AfterEach
    void stop() {
        engine.close();
    }

    @Test
    void crdtGetStateReturnsMainCrdtWithItsUnknownComponentsRelativeToTheScenesBase()
            throws IOException {
        Files.write(Scenes.copy("kernel-puppet", folder).resolve("main.crdt"), MAIN_CRDT);
        Files.writeString(
                folder.resolve("scene.json"),
                """
        {"runtimeVersion": "7", "main": "bin/index.js", "scene": {"base": "2,-1", "parcels": ["2,-1"]}}""");
        engine.space().player().position().set(33, 0, -15);
        TestScene scene = puppets.running(engine.load(folder));

        List<String> log =
                puppets.run(
                        scene,
                        API
                                + """
        console.log(Transform.get(512).position, Transform.get(engine.PlayerEntity).position)
        MeshRenderer.setBox(512)
        api.crdtGetState({}).then(({ hasEntities, data }) => console.log(hasEntities, data[0].join().includes('1,0,0,240,0,0,0,0,3,0,0,0,10,11,12')))""");

        assertThat(log)
                .containsExactly(
                        "{\"x\":1,\"y\":2,\"z\":3} {\"x\":1,\"y\":0,\"z\":1}", "true true");
        assertThat(new Viewer(engine).positions()).containsExactly("33,2,-13");
    }

    @Test
    void aTruncatedMainCrdtStopsItsSceneAloneAndIsNamed() throws IOException {
        Path file =
                Files.write(
                        Scenes.copy("kernel-puppet", folder).resolve("main.crdt"),
                        Arrays.copyOf(MAIN_CRDT, 90));
        TestScene damaged = engine.load(folder);

        TestScene neighbour = puppets.load();

        assertThat(damaged.state()).isEqualTo(SceneState.JAVASCRIPT_ERROR);
        assertThat(damaged.engineLog())
                .singleElement()
                .asString()
                .contains(file.toString(), "byte 68 is truncated");
        assertThat(neighbour.state()).isEqualTo(SceneState.RUNNING);
    }

    @Test
    void crdtSendToRendererKeepsWhatPrecedesATruncationAndNamesTheScript() {
        TestScene scene = puppets.load();
        String batch = Arrays.toString(Arrays.copyOf(MAIN_CRDT, 90));

        puppets.run(
                scene,
                API + "api.crdtSendToRenderer({ data: new Uint8Array(%s) })".formatted(batch));

        assertThat(scene.engineLog())
                .singleElement()
                .asString()
                .contains("bin/index.js sent a bad batch", "byte 68 is truncated");
        assertThat(scene.scene().stats().entities()).isEqualTo(1);
        assertThat(
                        puppets.run(
                                scene,
                                API
                                        + "api.crdtGetState({}).then((state) => console.log(state.hasEntities))"))
                .containsExactly("false");
    }

    @Test
    void crdtSendToRendererAnswersEachTickWithTheEngineInfoOfTheTickBefore() {
        engine.step(10);
        TestScene scene = puppets.load();
        engine.step(29);

        List<String> log =
                puppets.run(
                        scene,
                        """
        engine.addSystem((dt) => {
          const info = EngineInfo.get(engine.RootEntity)
          console.log(info.tickNumber, info.frameNumber, info.totalRuntime.toFixed(3), dt.toFixed(3))
        })""");

        assertThat(log).containsExactly("31 41 1.000 0.033");
        assertThat(scene.scene().ticks()).isEqualTo(32);
    }

    @Test
    void crdtGetMessageFromRendererAnswersWithTheEnginesWrites() {
        TestScene scene = puppets.load();

        // From a timer, which fires before the tick, so that this call is the first to be answered.
        List<String> log =
                puppets.run(
                        scene,
                        API
                                + """
        setTimeout(() => api.crdtGetMessageFromRenderer({}).then(({ data }) => console.log(new DataView(data[0].buffer).getUint32(12, true))))""");

        assertThat(log).containsExactly("1048");
    }

    @Test
    void isServerIsFalseInAClient() {
        assertThat(puppets.run(puppets.load(), API + "api.isServer({}).then(console.log)"))
                .containsExactly("{\"isServer\":false}");
    }
}
