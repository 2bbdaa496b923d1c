package dev.plinth.it.reload;

import static dev.plinth.it.reload.Project.SOURCE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.comms.Comms;
import dev.plinth.api.engine.Engine;
import dev.plinth.it.comms.Doubles;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PreviewReloadTest {
    @Test
    void editsUnderTheRealPreviewServerReachTheRunningScene() throws Exception {
        Project project = Project.withSdk("preview");
        try (var server = new PreviewServer(project)) {
            server.start(Map.of(), "--no-client");
            try (var author = new Author(TestEngine.builder().set("comms.pulse", "127.0.0.1:1"))) {
                TestEngine engine = author.engine;
                var doubles = new Doubles(engine, "offline");
                TestScene scene =
                        engine.load(engine.service(Engine.class).resolve(server.url()).getFirst());
                author.awaitModel(scene, "first");

                project.saveModel("second");
                author.awaitModel(scene, "second");
                assertThat(Author.starts(scene)).containsExactly("started version-1");

                // One burst, whose notice names only one of the two files.
                project.edit(SOURCE, "version-1", "version-2");
                project.saveModel("third");
                author.awaitLog(scene, "version-2 is at tick");
                author.awaitModel(scene, "third");

                project.edit(SOURCE, "'version-2'", "'version-3' +* 1");
                author.awaitRefusal(scene, "src/index.ts:4");

                engine.stepUntil(() -> engine.service(Comms.class).inRoom(scene.scene()));
                server.stop();
                engine.stepUntil(() -> !engine.service(Comms.class).inRoom(scene.scene()));
                engine.stepUntil(() -> engine.processLog().toString().contains("does not answer"));
                project.edit(SOURCE, " +* 1", "");
                server.start(Map.of(), "--no-client");
                author.awaitLog(scene, "version-3 is at tick");
                author.awaitNoError();
                engine.stepUntil(() -> engine.service(Comms.class).inRoom(scene.scene()));
                assertThat(doubles.asked())
                        .as("the realm key, through two reloads and a restart")
                        .containsExactly(
                                "pulse lsd:"
                                        + engine.service(Engine.class)
                                                .resolve(server.url())
                                                .getFirst()
                                                .id());

                project.edit("scene.json", "{", "{,");
                author.awaitRefusal(scene, "scene.json");
                assertThat(Author.starts(scene))
                        .containsExactly(
                                "started version-1", "started version-2", "started version-3");
            }
        }
    }
}
