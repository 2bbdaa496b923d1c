package dev.plinth.it.realm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.testkit.TestScene;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Scenes that take the player elsewhere, and scenes that come along. */
class TravelTest {
    private static final String ACTIONS = "require('~system/RestrictedActions')";

    @RegisterExtension static final Tourist tourist = new Tourist();

    static String teleport(int x, int y) {
        return ACTIONS + ".teleportTo({worldCoordinates: {x: %d, y: %d}})".formatted(x, y);
    }

    @Test
    void teleportToLandsAtTheSpawnPointOfTheSceneThere() throws SceneLoadException {
        tourist.realm.deploy(
                new Deployment("Far", 0, 0)
                        .parcels(new Parcel(-30, 12), new Parcel(-29, 12))
                        .with("spawnPoints", "[{'position': {'x': 1, 'y': 0, 'z': 2}}]"));

        travel(teleport(-29, 12));

        assertThat(feet()).isEqualTo(new Vector3d(-30 * 16 + 1, 0, 12 * 16 + 2));
        assertThat(tourist.titles()).containsExactly("Far");
    }

    @Test
    void teleportToEmptyLandLandsInTheParcelsMiddle() throws SceneLoadException {
        travel(teleport(50, 50));

        assertThat(feet()).isEqualTo(new Vector3d(808, 0, 808));
        assertThat(tourist.titles()).isEmpty();
    }

    @Test
    void changeRealmLeavesEverySceneOfTheOldRealmBehind() throws SceneLoadException {
        tourist.realm.describe(
                "", "'globalScenesUrn': " + tourist.realm.urns(new Deployment("Global", 9, 9)));
        tourist.realm.deploy(new Deployment("Neighbour", 1, 0));
        tourist.realm.world("away.dcl.eth", new Deployment("Away", 2, 0));

        travel(ACTIONS + ".changeRealm({realm: 'away.dcl.eth'})");

        assertThat(tourist.titles()).containsExactly("Away");
        assertThat(Parcel.under(feet())).isEqualTo(new Parcel(2, 0));
        assertThat(tourist.log()).contains("In away.dcl.eth at 2,0");
    }

    @Test
    void teleportToTakesARealmAndAParcel() throws SceneLoadException {
        tourist.realm.world(
                "two.dcl.eth", new Deployment("First", 0, 0), new Deployment("Second", 20, 0));

        travel(ACTIONS + ".teleportTo({realm: 'two.dcl.eth', worldCoordinates: {x: 20, y: 0}})");

        assertThat(tourist.titles()).containsExactly("Second");
    }

    @Test
    void aRealmThatCannotBeReadLeavesThePlayerWhereTheyAre() throws SceneLoadException {
        TestScene gate = gate();

        assertThat(changeRealm(gate, "nobody.dcl.eth")).containsExactly("false");

        assertThat(gate.engineLog())
                .anyMatch(line -> line.matches("Cannot travel to \"nobody.dcl.eth\": .*404.*"));
        assertThat(tourist.titles()).containsExactly("Gate");
    }

    @Test
    void aDeployedSceneReachesARealmOnThisMachineOnlyIfTheSettingsAllowIt()
            throws SceneLoadException {
        TestScene gate = gate();
        try (var other = new LoopbackRealm()) {
            other.deploy(new Deployment("Private", 0, 0));

            assertThat(changeRealm(gate, other.url())).containsExactly("false");
            assertThat(gate.engineLog())
                    .anyMatch(line -> line.contains("cannot reach loopback or private"));
            assertThat(other.requests()).isEmpty();

            tourist.set("network.allow", other.url().substring("http://".length()));
            changeRealm(gate, other.url());
            tourist.settle();
            assertThat(tourist.titles()).containsExactly("Private");
        } finally {
            tourist.set("network.allow", "");
        }
    }

    @Test
    void aSpawnedWorldComesAlongAndHearsOfTheNewRealm() throws SceneLoadException {
        tourist.realm.world("pet.dcl.eth", new Deployment("Pet", 70, 70).built("kernel-puppet"));
        tourist.realm.world("park.dcl.eth", new Deployment("Park", 0, 0));
        TestScene gate = gate();
        tourist.puppets.order(
                gate, "require('~system/PortableExperiences').spawn({ens: 'pet.dcl.eth'})");
        tourist.engine.stepUntil(() -> tourist.titles().contains("Pet"));
        TestScene pet = tourist.puppets.running(tourist.scene("Pet"));
        String tell = "console.log(RealmInfo.get(engine.RootEntity).realmName)";
        assertThat(tourist.puppets.run(pet, tell)).containsExactly("Testville");

        changeRealm(gate, "park.dcl.eth");
        tourist.settle();

        assertThat(tourist.titles()).containsExactly("Pet", "Park");
        assertThat(tourist.puppets.run(pet, tell)).containsExactly("park.dcl.eth");
    }

    private static TestScene gate() throws SceneLoadException {
        tourist.realm.deploy(new Deployment("Gate", 0, 0).built("kernel-puppet"));
        tourist.enter(tourist.realm.url());
        return tourist.scene("Gate");
    }

    private static List<String> changeRealm(TestScene scene, String realm) {
        return tourist.puppets.run(
                scene,
                ACTIONS
                        + ".changeRealm({realm: '%s'}).then((it) => console.log(it.success))"
                                .formatted(realm));
    }

    private static void travel(String code) throws SceneLoadException {
        tourist.puppets.run(gate(), code);
        tourist.settle();
    }

    private static Vector3d feet() {
        return tourist.engine.space().player().position();
    }
}
