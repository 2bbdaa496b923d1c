package dev.plinth.it.webspace;

import static dev.plinth.it.webspace.Visit.html;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.render.Sky;
import dev.plinth.api.render.View;
import dev.plinth.api.scene.Scene;
import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player's way into a world, about it, and on to the next. */
class ArrivingTest {
    private static final String SPAWN = "environment.spawn_point.transform";
    private static final String RADIUS = "environment.spawn_point.radius";
    private static final String TERRAIN = "environment.terrain.type";

    @TempDir private static Path folder;
    private static TestEngine engine;
    private static LocalPlayer player;
    private static Vector3d feet;

    @BeforeAll
    static void start() {
        engine = TestEngine.headless();
        player = LocalPlayer.of(engine.space());
        player.spawn(true);
        feet = engine.space().player().position();
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    private static String write(String name, String html) throws IOException {
        return Files.writeString(folder.resolve(name), html).toString();
    }

    private static void hold(InputAction action, Vector3d towards, int frames) {
        player.lookAt(towards);
        player.hold(Set.of());
        engine.step(3);
        player.hold(Set.of(action));
        engine.step(frames);
        player.hold(Set.of());
        engine.step(10);
    }

    @Test
    void thePlayerStartsOnTheSpawnCircleAndWalksUpAnIsland() throws Exception {
        Visit world =
                Visit.of(
                        engine,
                        write(
                                "island.html",
                                html(
                                        "",
                                        TERRAIN,
                                        "islands",
                                        "environment.terrain.seed",
                                        "33",
                                        SPAWN,
                                        "translate3d(1400cm, 0cm, -800cm) rotate3d(0, 1, 0, 90deg)",
                                        RADIUS,
                                        "4")));
        Vector3dc faced =
                world.scene().scene().definition().manifest().cameraTarget().orElseThrow();

        assertThat(feet.distance(18, 1.375, 8)).isLessThan(0.13);
        assertThat(faced.x()).isCloseTo(8, within(0.01));

        hold(InputAction.IA_FORWARD, new Vector3d(-100, 3, 8), 70);

        assertThat(feet.x).isBetween(-3.0, 3.0);
        assertThat(feet.y).isCloseTo(2.375, within(0.03));
    }

    @Test
    void aLockedModelIsSolidAndAWalkerComesAround() throws Exception {
        write("wall.svox", "size = 40 40 2\nmaterial\ncolors = A:#888\nvoxels\n3200A");
        String wall =
                "<model type='model/vnd.svox' src='wall.svox' %s style='transform: translate3d(0cm, 200cm, %dcm)'></model>";
        Visit.of(
                engine,
                write(
                        "walls.html",
                        html(
                                wall.formatted("draggable", -200)
                                        + wall.formatted("id=locked1", -500),
                                TERRAIN,
                                "flat",
                                RADIUS,
                                "0")));

        hold(InputAction.IA_FORWARD, new Vector3d(0, 2, 100), 40);
        assertThat(feet.distance(0, 0.75, 5 - 0.25 - 0.3)).isLessThan(0.05);

        feet.set(126, 0.75, 0);
        hold(InputAction.IA_FORWARD, new Vector3d(1000, 2, 0), 30);
        assertThat(feet.x).isBetween(-128.0, -115.0);
        assertThat(feet.y).isCloseTo(0.75, within(0.03));
    }

    @Test
    void aLinkLeadsToAnotherWorldAndABrokenOneNowhere() throws Exception {
        write(
                "there.html",
                html("", TERRAIN, "flat", SPAWN, "translate3d(700cm, 0cm, 900cm)", RADIUS, "0"));
        String link =
                "<a href='%s' style='transform: translate3d(%dcm, 250cm, -400cm) scale3d(3, 3, 3)'></a>";
        Visit here =
                Visit.of(
                        engine,
                        write(
                                "here.html",
                                html(
                                        link.formatted("gone.html", -300)
                                                + link.formatted("there.html", 300),
                                        TERRAIN,
                                        "flat",
                                        RADIUS,
                                        "0")));

        hold(InputAction.IA_POINTER, new Vector3d(-3, 2.5, 4), 2);
        assertThat(here.scene().engineLog())
                .singleElement()
                .asString()
                .contains("Cannot follow the link to gone.html: there is no such file");

        hold(InputAction.IA_POINTER, new Vector3d(3, 2.5, 4), 2);
        assertThat(engine.space().scenes())
                .map(scene -> scene.definition().name())
                .containsExactly("there");
        assertThat(feet.distance(7, 0.75, -9)).isLessThan(0.05);
        assertThat(Sky.of(engine.space()).air()).isNotEqualTo(Sky.Air.USUAL);
    }

    @Test
    void theImportComesFirstThenTheRoomAndThenTheAvatar() throws Exception {
        try (var site = new LoopbackRealm();
                var live =
                        TestEngine.builder()
                                .realTime()
                                .set("comms.adapter", "loopback:boot")
                                .start()) {
            var released = new CompletableFuture<Void>();
            site.serve(
                    "/slow.svox",
                    LoopbackRealm.bytes(
                            ByteString.copyFromUtf8(
                                    "size = 1\nmaterial\ncolors = A:#888\nvoxels\nA")));
            site.delay("/slow.svox", released);
            site.serve(
                    "/w.html",
                    LoopbackRealm.bytes(
                            ByteString.copyFromUtf8(
                                    html(
                                            "<model type='model/vnd.svox' src='slow.svox'></model>",
                                            TERRAIN,
                                            "flat"))));
            LocalPlayer.of(live.space()).spawn(true);
            Scene scene = Visit.begin(live, site.url() + "/w.html").scene().scene();
            live.step(2);
            Supplier<String> stage =
                    () ->
                            (((View) live.space()).loading() ? "loading" : "loaded")
                                    + (live.service(Comms.class).inRoom(scene)
                                            ? ", in the room"
                                            : "")
                                    + (live.space().viewport().figure().isPresent()
                                            ? ", with an avatar"
                                            : "");
            live.stepUntil(() -> !site.requests("/slow.svox").isEmpty());
            live.step(20);
            var stages = new LinkedHashSet<>(List.of(stage.get()));

            released.complete(null);
            live.stepUntil(() -> stages.add(stage.get()) && stages.getLast().contains("avatar"));

            assertThat(stages)
                    .containsExactly(
                            "loading",
                            "loaded",
                            "loaded, in the room",
                            "loaded, in the room, with an avatar");
        }
    }
}
