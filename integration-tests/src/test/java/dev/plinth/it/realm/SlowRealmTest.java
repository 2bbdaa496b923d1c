package dev.plinth.it.realm;

import static dev.plinth.it.realm.LoopbackRealm.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneState;
import dev.plinth.testkit.TestEngine;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the player gets, in real time, while a server takes its time. */
class SlowRealmTest {
    private static final BlankWindow window = new BlankWindow();

    @RegisterExtension
    static final Tourist tourist =
            new Tourist(TestEngine.builder().realTime().window(window, BlankWindow.SIZE));

    private final CompletableFuture<Void> release = new CompletableFuture<>();

    @Test
    void filesComeInParallelWithProgressAndHoldUpNoOtherScene() throws SceneLoadException {
        var heavy =
                new Deployment("Heavy", 0, 0)
                        .onStart(
                                "await Promise.all([...Array(20).keys()].map((i) => read(i + '.bin')))");
        IntStream.range(0, 20).forEach(i -> heavy.file(i + ".bin", "part " + i));
        List<String> paths =
                IntStream.range(0, 20).mapToObj(i -> pathOf(heavy.hashOf(i + ".bin"))).toList();
        tourist.realm.deploy(heavy);
        tourist.realm.deploy(new Deployment("Light", 1, 0));
        paths.forEach(path -> tourist.realm.delay(path, release));

        tourist.arrive(tourist.realm.url());
        tourist.engine.stepUntil(
                () ->
                        tourist.titles().contains("Light")
                                && tourist.scene("Light").scene().ticks() > 2
                                && requestsFor(paths) >= 6
                                && logged("Downloading: "));

        assertThat(requestsFor(paths)).as("a scene's share of 8 lanes").isEqualTo(6);
        assertThat(tourist.scene("Heavy").state()).isEqualTo(SceneState.STARTING);
        assertThat(window.title())
                .matches("Plinth - Testville 0,0 - .*Downloading: \\d+ of \\d+ files, 0.0 MiB");

        release.complete(null);
        tourist.settle();
        tourist.engine.stepUntil(() -> logged("Downloaded "));
        assertThat(requestsFor(paths)).isEqualTo(20);
        assertThat(window.title()).isEqualTo("Plinth - Testville 0,0");
    }

    @Test
    void aPlayerWhoIsTeleportedToAnUpperFloorDoesNotFallBeforeItHasArrived()
            throws SceneLoadException {
        var tower =
                new Deployment("Tower", 40, 0)
                        .with("spawnPoints", "[{'position': {'x': 4, 'y': 30, 'z': 4}}]");
        tourist.realm.deploy(tower);
        tourist.realm.delay(pathOf(tower.hashOf(Deployment.MAIN)), release);
        tourist.realm.deploy(new Deployment("Gate", 0, 0).onStart(TravelTest.teleport(40, 0)));
        LocalPlayer.of(tourist.engine.space()).spawn(true);
        var feet = tourist.engine.space().player().position();

        tourist.arrive(tourist.realm.url());
        tourist.engine.stepUntil(() -> tourist.titles().contains("Tower"));
        tourist.engine.step(20);
        assertThat(feet.y).isGreaterThan(29.9);

        release.complete(null);
        tourist.engine.stepUntil(() -> feet.y < 29.5);
    }

    private static long requestsFor(List<String> paths) {
        return tourist.realm.requests().stream()
                .filter(request -> paths.contains(request.path()))
                .count();
    }

    private static boolean logged(String start) {
        return tourist.log().stream().anyMatch(line -> line.startsWith(start));
    }
}
