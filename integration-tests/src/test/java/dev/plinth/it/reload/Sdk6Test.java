package dev.plinth.it.reload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.plinth.api.engine.Settings;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Sdk6Test {
    /** Does what the real layer does to get at a scene. */
    private static final String LAYER =
            """
            const read = async (fileName) =>
              String.fromCharCode(...(await require('~system/Runtime').readFile({fileName})).content)
            exports.onUpdate = () => {}
            exports.onStart = async () => {
              const code = await read(JSON.parse(await read('scene.json')).main)
              new Function('scope', 'with (scope) {' + code + '}')({dcl: {log: console.log}})
            }
            """;

    @Test
    void aSceneWithoutRuntimeVersion7RunsInsideTheLayerFromAUrlOrAFile(@TempDir Path folder)
            throws IOException {
        var project = new Project(PlainScene.write(folder.resolve("old"), 0, "dcl.log('hosted')"));
        project.edit("scene.json", "\"runtimeVersion\": \"7\",", "");
        var downloads = new AtomicInteger();
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(
                "/layer.js",
                exchange -> {
                    try (exchange) {
                        downloads.incrementAndGet();
                        exchange.sendResponseHeaders(200, 0);
                        exchange.getResponseBody().write(LAYER.getBytes(UTF_8));
                    }
                });
        server.start();
        String base = "http://127.0.0.1:" + server.getAddress().getPort();
        try (var engine = TestEngine.builder().set("reload.watch", true).start()) {
            Function<Object, TestScene> run =
                    layer -> {
                        engine.service(Settings.class).override("sdk6.layer", layer.toString());
                        TestScene scene = engine.load(project.folder());
                        engine.step(2);
                        return scene;
                    };
            assertThat(run.apply(base + "/absent.js").engineLog().getFirst())
                    .contains("SDK6", "404", "--sdk6-layer");
            assertThat(run.apply(folder.resolve("absent.js")).engineLog().getFirst())
                    .contains("absent.js: no such file");
            assertThat(run.apply(base + "/layer.js").log()).containsExactly("hosted");
            assertThat(run.apply(base + "/layer.js").log()).containsExactly("hosted");
            assertThat(downloads).hasValue(1);

            TestScene scene = run.apply(Files.writeString(folder.resolve("my layer.js"), LAYER));
            project.edit(Project.BUNDLE, "hosted", "edited");
            engine.stepUntil(() -> scene.log().equals(List.of("hosted", "edited")));
        } finally {
            server.stop(0);
        }
    }
}
