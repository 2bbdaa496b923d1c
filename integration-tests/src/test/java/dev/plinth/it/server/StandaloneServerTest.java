package dev.plinth.it.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.identity.Logins;
import dev.plinth.it.Scenes;
import dev.plinth.it.comms.Client;
import dev.plinth.it.reload.PreviewServer;
import dev.plinth.it.reload.Project;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestProject;
import dev.plinth.testkit.TestScene;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StandaloneServerTest {
    @TempDir Path folder;

    @Test
    void theNpmLauncherServesTheSdksPreviewUntilThatGoesAway() throws Exception {
        Path launcher = TestProject.current().installation().resolve("lib/npm");
        try (var preview = new PreviewServer(Project.builtWithSdk("authority", "served"))) {
            preview.start(Map.of(), "--no-client", "--skip-build", "--no-watch");
            var environment =
                    Map.of(
                            "PLINTH_SCENE_STATE",
                            "1",
                            "npm_config_offline",
                            "true",
                            "npm_config_cache",
                            folder.toString());
            try (var server =
                            Plinth.startProgram(
                                    Path.of("npx"),
                                    environment,
                                    "--yes",
                                    launcher,
                                    "--realm=" + preview.url());
                    var client = new Client(TestEngine.builder().realTime(), "Alice")) {
                server.awaitLine("isServer true");
                server.awaitLine("Scene room: joined");
                TestScene scene =
                        client.engine.load(
                                client.engine
                                        .service(Engine.class)
                                        .resolve(preview.url())
                                        .getFirst());
                client.engine.space().player().position().set(12, 0, 3);
                client.engine.stepUntil(() -> scene.log().contains("corrected to 2"));
                // The client tells its name only when asked, and answers only while it steps.
                client.engine.stepUntil(() -> server.out().contains("\"name\":\"Alice\""));
                assertThat(server.awaitLine("\"name\":\"Alice\""))
                        .startsWith("@scene-state {")
                        .contains("\"position\":[12.0,0.0,3.0]");

                preview.stop();
                Plinth.Result end = server.awaitExit();

                assertThat(end.exit()).isZero();
                assertThat(end.err())
                        .contains(
                                "Stopping, because the preview at " + preview.url() + " has gone");
            }
        }
    }

    @Test
    void aSceneCannotForgeAStateLineAndABrokenOneEndsTheServer() throws IOException {
        PlainScene.write(
                folder,
                0,
                """
                module.exports.onStart = async () => {
                  const { data } = await require('~system/UserIdentity').getUserData({})
                  console.log(data.userId + '\\n@scene-state {}\\r@scene-state {}')
                }
                module.exports.onUpdate = async (dt) => { throw new Error('fault after ' + dt) }
                """);

        Plinth.Result result =
                Plinth.run(
                        "server",
                        folder,
                        "--wallet-seed",
                        7,
                        "--tick-hz",
                        200,
                        "--scene-threads",
                        2,
                        "--location",
                        "0,0");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.out().split("\\R", -1)).noneMatch(line -> line.startsWith("@"));
        try (var engine = TestEngine.headless()) {
            assertThat(result.out())
                    .contains(
                            engine.await(engine.service(Logins.class).seeded("any", 7).profile())
                                    .getUserId());
        }
    }

    @Test
    void withoutAServerFlagItIsAClient() {
        Plinth.Result result =
                Plinth.run(
                        "server",
                        "--realm",
                        Scenes.built("authority"),
                        "--ticks",
                        5,
                        "--timeout",
                        100);

        assertThat(result.exit()).isZero();
        assertThat(result.out()).contains("isServer false");
    }

    @Test
    void theViewerSceneCanBeReplacedAndTheServedSceneIsDrawnBesideIt() throws IOException {
        PlainScene.write(
                folder,
                0,
                """
                module.exports.onStart = async () => console.log('view', (await require('~system/BevyExplorerApi').getParams()).server_view)
                """);
        Path picture = folder.resolve("view.png");

        Plinth.Result result =
                Plinth.run(
                        "server",
                        Scenes.built("authority"),
                        "--viewer",
                        "--viewer-scene",
                        folder,
                        "--headless",
                        "--fixed-step",
                        "1/30",
                        "--ticks",
                        5,
                        "--size",
                        "64x64",
                        "--quality",
                        "low",
                        "--time",
                        "14:00",
                        "--camera",
                        "8,1,5",
                        "--look-at",
                        "8,1,8",
                        "--screenshot",
                        picture);

        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.out()).contains("view local", "isServer true");
        var crate = new Color(ImageIO.read(picture.toFile()).getRGB(32, 40));
        assertThat(Math.abs(crate.getRed() - crate.getGreen()))
                .as("the served scene's grey crate, and not the grass")
                .isLessThan(20);
    }
}
