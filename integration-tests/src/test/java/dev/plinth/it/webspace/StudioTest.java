package dev.plinth.it.webspace;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.WorldSource;
import dev.plinth.api.space.Typing;
import dev.plinth.it.Checkout;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudioTest {
    @TempDir private Path folder;

    @Test
    void aPlayerInARoomDropsAFileFliesTheCameraAndLosesNothingInASwap()
            throws IOException, SceneLoadException {
        Path file =
                Files.writeString(
                        folder.resolve("world.html"),
                        Visit.html("", "environment.terrain.type", "flat"));
        Path model =
                Files.writeString(
                        folder.resolve("dot.svox"),
                        "model\nsize = 1 1 1\nmaterial\ncolors = A:#f00\nvoxels\nA");
        try (var engine = TestEngine.builder().set("comms.adapter", "loopback:studio").start()) {
            engine.dropIn(
                    "webspace.jar",
                    Checkout.root().resolve("bundles/webspace/target/dev.plinth.webspace.jar"));
            Visit world = Visit.of(engine, file.toString());
            LocalPlayer player = LocalPlayer.of(engine.space());
            player.spawn(true);
            var loader =
                    new WeakReference<>(
                            engine.service(Services.class).all(WorldSource.class).stream()
                                    .filter(source -> source.accepts("a.html"))
                                    .findFirst()
                                    .orElseThrow()
                                    .getClass()
                                    .getClassLoader());
            engine.stepUntil(
                    () ->
                            Files.exists(
                                    engine.service(Settings.class)
                                            .dataFolder()
                                            .resolve("webspace")));
            engine.step(30);

            Vector3d feet = new Vector3d(engine.space().player().position());
            player.type("/spectate\n");
            engine.step(20);
            player.hold(Set.of(InputAction.IA_JUMP));
            engine.step(45);
            player.letGo();
            assertThat(engine.space().camera().position().y()).isGreaterThan(feet.y + 10);
            assertThat(engine.space().player().position().distance(feet)).isLessThan(0.1);

            player.type(Typing.of(new Typing.Dropped(model)));
            engine.step(1);
            player.type("/place 0,20,0\n");
            engine.step(1);
            engine.takeOut("webspace.jar");

            assertThat(file)
                    .content()
                    .contains("keys.owner", "src=\"assets/dot-", "translate3d(0cm, 2000cm, 0cm)");
            engine.stepUntil(() -> !world.aloft().isEmpty());
            for (int tries = 0; tries < 50 && !loader.refersTo(null); tries++) {
                engine.step(5);
                System.gc();
            }
            assertThat(loader.refersTo(null)).isTrue();
        }
    }
}
