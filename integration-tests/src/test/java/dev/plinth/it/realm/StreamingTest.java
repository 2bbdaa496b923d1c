package dev.plinth.it.realm;

import static dev.plinth.it.realm.LoopbackRealm.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import decentraland.sdk.components.TriggerAreaResult.PBTriggerAreaResult;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.world.Phase;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestScene;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Scenes come, slow down and go with the player's distance. A player stands 8 m inside a parcel.
 */
class StreamingTest {
    @RegisterExtension static final Tourist tourist = new Tourist();

    @Test
    void scenesLoadNearestFirstAndUnloadAParcelFurtherOut() throws SceneLoadException {
        street(8);

        tourist.enter(tourist.realm.url());
        assertThat(tourist.titles()).containsExactly("0", "1", "2", "3");
        TestScene first = tourist.scene("0");

        tourist.walkTo(4, 0);
        assertThat(tourist.titles()).containsExactly("0", "1", "2", "3", "4", "5", "6", "7");
        tourist.walkTo(5, 0);
        assertThat(tourist.titles()).doesNotContain("0").contains("1");
        assertThat(first.state()).isEqualTo(SceneState.DISPOSED);
        tourist.walkTo(4, 0);
        assertThat(tourist.titles()).doesNotContain("0");
    }

    @Test
    void aSceneThatComesBackStartsAfreshFromTheCache() throws SceneLoadException {
        Deployment scene = tourist.realm.deploy(new Deployment("Cached", 0, 0));
        tourist.enter(tourist.realm.url());
        Scene before = tourist.scene("Cached").scene();

        tourist.walkTo(30, 0);
        tourist.walkTo(0, 0);

        assertThat(tourist.scene("Cached").scene()).isNotSameAs(before);
        assertThat(tourist.scene("Cached").log()).containsExactly("Cached runs");
        assertThat(tourist.realm.requests(pathOf(scene.hashOf(Deployment.MAIN)))).hasSize(1);
    }

    @Test
    void aFileThatScenesShareIsDownloadedOnce() throws SceneLoadException {
        var last = new Deployment("", 0, 0);
        for (int x = 0; x < 3; x++) {
            last =
                    new Deployment("Twin " + x, x, 0)
                            .file("a.bin", "twins")
                            .onStart("await Promise.all([read('a.bin'), read('a.bin')])");
            tourist.realm.deploy(last);
        }

        tourist.enter(tourist.realm.url());

        assertThat(tourist.titles()).hasSize(3);
        assertThat(tourist.realm.requests(pathOf(last.hashOf("a.bin")))).hasSize(1);
    }

    @Test
    void aLongSceneLoadsOnceAndStaysWhileAnyParcelIsNear() throws SceneLoadException {
        Parcel[] road =
                IntStream.range(0, 30).mapToObj(x -> new Parcel(29 - x, 0)).toArray(Parcel[]::new);
        tourist.realm.deploy(new Deployment("Road", 0, 0).parcels(road));
        tourist.enter(tourist.realm.url());
        Scene loaded = tourist.scene("Road").scene();

        IntStream.of(10, 20, 31).forEach(x -> tourist.walkTo(x, 0));

        assertThat(tourist.scene("Road").scene()).isSameAs(loaded);
    }

    @Test
    void theSettingsBoundHowFarAndHowManyLoad() throws SceneLoadException {
        street(8);
        tourist.set("realm.load-metres", 10);
        tourist.enter(tourist.realm.url());
        assertThat(tourist.titles()).containsExactly("0", "1");

        tourist.set("realm.load-metres", 200);
        tourist.set("realm.max-scenes", 3);
        tourist.enter(tourist.realm.url());
        tourist.walkTo(7, 0);
        assertThat(tourist.titles()).containsExactlyInAnyOrder("5", "6", "7");
    }

    @Test
    void ticksAndTheEnginesAppendsFallWithDistanceWhileTimeKeepsItsSpeed()
            throws SceneLoadException {
        var events = ComponentType.of(PBTriggerAreaResult.getDefaultInstance());
        var event = PBTriggerAreaResult.newBuilder();
        var chatty =
                tourist.engine.provideSystem(
                        world ->
                                world.on(
                                        Phase.ANIMATE,
                                        0,
                                        _ ->
                                                world.append(
                                                        events,
                                                        Entities.ROOT,
                                                        event.setTimestamp(event.getTimestamp() + 1)
                                                                .build())));
        tourist.realm.deploy(new Deployment("Busy", 0, 0).built("kernel-puppet"));
        tourist.enter(tourist.realm.url());
        TestScene busy = tourist.scene("Busy");
        tourist.puppets.run(
                busy,
                """
                let heard = 0
                TriggerAreaResult.onChange(engine.RootEntity, () => heard++)
                engine.addSystem((dt) => { console.log(`dt ${dt.toFixed(3)}, heard ${heard}`); heard = 0 })
                """);

        int[] ticksPerSecond = {30, 30, 15, 10, 5};
        for (int x = 0; x < ticksPerSecond.length; x++) {
            tourist.walkTo(x, 0);
            tourist.engine.step(20);
            int before = busy.log().size();
            tourist.engine.step(30);

            assertThat(busy.log().stream().skip(before))
                    .as("a second at %d,0", x)
                    .hasSize(ticksPerSecond[x])
                    .containsOnly(
                            String.format(
                                    Locale.ROOT, "dt %.3f, heard 1", 1.0 / ticksPerSecond[x]));
        }
        chatty.unregister();
    }

    @Test
    void aSwapOfTheBundleRestartsNoSceneAndStreamingGoesOn() throws SceneLoadException {
        street(6);
        tourist.enter(tourist.realm.url());
        Scene kept = tourist.scene("3").scene();

        tourist.engine.dropIn("realm.jar", Shipped.jar("dev.plinth.realm"));
        tourist.walkTo(5, 0);

        assertThat(tourist.log()).anyMatch(line -> line.startsWith("swapped dev.plinth.realm"));
        assertThat(tourist.titles()).containsExactlyInAnyOrder("1", "2", "3", "4", "5");
        assertThat(tourist.scene("3").scene()).isSameAs(kept);
    }

    private static void street(int length) {
        IntStream.range(0, length).forEach(x -> tourist.realm.deploy(new Deployment("" + x, x, 0)));
    }
}
