package dev.plinth.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.sdk.components.Billboard.PBBillboard;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Bundles;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.model.Model;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Drops jars that were compiled against each release into today's engine. */
class ReleasedModuleTest {
    private static final int LAMP = 600;
    private static final String SCRIPT =
            """
            const lighthouse = require('~system/Lighthouse')
            const engine = require('~system/EngineApi')
            exports.onStart = async () => {
              await lighthouse.signal({}).catch((error) => console.log(error.message))
              await lighthouse.signal({ text: 'ahoy' })
            }
            exports.onUpdate = async () => {
              for (const text of (await lighthouse.heard({})).texts) console.log('heard ' + text)
              await engine.crdtSendToRenderer({ data: new Uint8Array() })
            }
            """;

    static List<Path> jars() throws IOException {
        try (Stream<Path> files =
                Files.list(Path.of(System.getProperty("plinth.root"), "compatibility"))) {
            return files.filter(file -> file.toString().endsWith(".jar")).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("jars")
    void eachOfItsPartsStillWorks(Path jar, @TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("main.js"), SCRIPT);
        Files.writeString(folder.resolve("lamp.txt"), "lamp");
        try (var engine = TestEngine.builder().set("comms.adapter", "lighthouse:bay").start()) {
            engine.dropIn("lighthouse.jar", jar);
            assertThat(engine.service(Bundles.class).list())
                    .filteredOn(info -> info.file().endsWith("lighthouse.jar"))
                    .extracting(info -> info.state() + info.problem())
                    .containsExactly("active");

            TestScene scene =
                    engine.load(
                            engine.service(Engine.class)
                                    .resolve("lighthouse:" + folder)
                                    .getFirst());
            SceneWorld world = engine.worldOf(scene);
            assertThat(engine.run("lighthouse", "Rocks", "ahead")).isZero();
            engine.stepUntil(
                    () ->
                            scene.log().contains("heard ahoy")
                                    && world.models().shown(LAMP).isPresent());

            assertThat(scene.log().getFirst()).contains("a signal needs a text");
            assertThat(world.models().shown(LAMP).orElseThrow().parts())
                    .extracting(Model.Part::name)
                    .containsExactly("glass");
            assertThat(world.transforms().matrix(LAMP).m31()).isEqualTo(12);
            assertThat(world.get(ComponentType.of(PBBillboard.getDefaultInstance()), LAMP))
                    .isPresent();
            assertThat(engine.space().viewport().notes()).contains("Rocks ahead");
        }
    }
}
