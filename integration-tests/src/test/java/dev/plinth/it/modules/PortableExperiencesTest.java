package dev.plinth.it.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Consent;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.WorldSource;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.TestScene;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PortableExperiencesTest {
    private static final String HAT =
            "{'pid':'hat','parentCid':'main','name':'HAT','ens':'hat.dcl.eth'}";
    private static final String SPAWN_HAT = "PortableExperiences.spawn({ens: 'hat.dcl.eth'})";
    private static final String KILL_HAT = "PortableExperiences.kill({pid: 'hat'})";
    private static final String LIST = "PortableExperiences.getPortableExperiencesLoaded({})";
    private static final String URN = "urn:decentraland:entity:hat";
    private static final Parcel FAR = new Parcel(50, 50);

    @RegisterExtension static final Probe probe = new Probe();

    private final List<String> opened = new CopyOnWriteArrayList<>();

    @BeforeEach
    void offerAHat() {
        SceneDefinition hat = probe.definition("hat", FAR, false);
        probe.set(Action.SPAWN_PORTABLE, "allow");
        probe.provide(
                WorldSource.class,
                new WorldSource() {
                    @Override
                    public boolean accepts(String target) {
                        return false;
                    }

                    @Override
                    public List<SceneDefinition> open(String target) throws SceneLoadException {
                        throw new SceneLoadException("Not for the command line");
                    }

                    @Override
                    public Optional<SceneDefinition> openFor(Scene asking, String target)
                            throws SceneLoadException {
                        opened.add(target);
                        if (target.equals("broken.dcl.eth")) {
                            throw new SceneLoadException("cache/broken is cut short");
                        }
                        return Set.of("hat.dcl.eth", URN).contains(target)
                                ? Optional.of(hat)
                                : Optional.empty();
                    }
                });
    }

    @Test
    void aSpawnedWorldRunsAsAPortableSceneUntilItsParentKillsIt() {
        assertThat(probe.eval("PortableExperiences.spawn({ens: ' Hat.DCL.eth'})")).isEqualTo(HAT);
        TestScene hat = loaded("hat");
        assertThat(probe.eval(hat, "RestrictedActions.stopEmote({})"))
                .contains("rejected", "a portable scene needs");
        assertThat(probe.eval(SPAWN_HAT)).isEqualTo(HAT);
        assertThat(probe.eval(LIST)).isEqualTo("{'loaded':[" + HAT + "]}");
        assertThat(probe.eval(hat, KILL_HAT)).isEqualTo("{'status':false}");

        assertThat(probe.eval(KILL_HAT)).isEqualTo("{'status':true}");

        assertThat(hat.state()).isEqualTo(SceneState.DISPOSED);
        assertThat(probe.eval(LIST)).isEqualTo("{'loaded':[]}");
        assertThat(probe.eval(KILL_HAT)).isEqualTo("{'status':false}");
    }

    @Test
    void aChildOutlivesItsParentWhichGetsItBackOnReloading() {
        SceneDefinition shop = probe.definition("shop", FAR, false);
        TestScene first = probe.engine().load(shop);
        assertThat(probe.eval(first, "PortableExperiences.spawn({pid: '" + URN + "'})"))
                .isEqualTo("{'pid':'" + URN + "','parentCid':'shop','name':'HAT'}");
        probe.engine().unload(first);

        String kill = "PortableExperiences.kill({pid: '" + URN + "'})";
        assertThat(probe.eval(kill)).isEqualTo("{'status':false}");
        assertThat(probe.eval(probe.engine().load(shop), kill)).isEqualTo("{'status':true}");
    }

    @Test
    void onlyAPortableSceneCanExit() {
        TestScene pet = probe.engine().load(probe.definition("pet", FAR, true));
        assertThat(probe.eval("PortableExperiences.exit({})")).isEqualTo("{'status':false}");
        assertThat(probe.eval(LIST))
                .isEqualTo("{'loaded':[{'pid':'pet','parentCid':'','name':'PET'}]}");

        var _ = probe.start(pet, "PortableExperiences.exit({})");
        probe.engine().stepUntil(() -> pet.state() == SceneState.DISPOSED);

        assertThat(probe.engine().space().scenes()).containsExactly(probe.scene().scene());
    }

    @Test
    void nothingIsOpenedWithoutConsent() {
        probe.set(Action.SPAWN_PORTABLE, "ask");

        for (int i = 0; i < 6; i++) {
            assertThat(probe.eval(SPAWN_HAT)).contains("rejected", "consent.portable");
        }
        assertThat(opened).isEmpty();
    }

    @Test
    void aSceneCanDisablePortablesWhileThePlayerIsInIt() {
        probe.engine()
                .load(
                        probe.definition(
                                "quiet",
                                FAR,
                                false,
                                "{\"featureToggles\": {\"portableExperiences\": \"disabled\"}}"));

        probe.standIn(FAR);
        assertThat(probe.eval(SPAWN_HAT)).contains("rejected", "disabled portable experiences");
        probe.standIn(Probe.BASE);
        assertThat(probe.eval(SPAWN_HAT)).isEqualTo(HAT);
    }

    @Test
    void aScriptCannotSpawnAFolder() {
        String folder = Scenes.built("modules-probe").toString().replace('\\', '/');

        for (String request :
                List.of(
                        "{pid: '" + folder + "'}",
                        "{ens: '" + folder + "'}",
                        "{ens: '../a.eth'}",
                        "{}")) {
            assertThat(probe.eval("PortableExperiences.spawn(" + request + ")"))
                    .contains("rejected", "give ens");
        }
        assertThat(opened).isEmpty();
    }

    @Test
    void aFailedSpawnSaysWhy() {
        assertThat(probe.eval("PortableExperiences.spawn({ens: 'nobody.dcl.eth'})"))
                .contains("rejected", "no installed WorldSource can open nobody.dcl.eth");
        assertThat(probe.eval("PortableExperiences.spawn({ens: 'broken.dcl.eth'})"))
                .contains("rejected", "could not be loaded")
                .doesNotContain("cache/");
        assertThat(probe.scene().engineLog())
                .anyMatch(line -> line.contains("cache/broken is cut short"));

        probe.engine().load(probe.definition("hat", FAR, false));
        assertThat(probe.eval(SPAWN_HAT)).contains("rejected", "is loaded as a scene");
    }

    @Test
    void spawnsUnderWayAreLimited() {
        var verdict = new CompletableFuture<Boolean>();
        probe.provide(Consent.class, (_, _, _) -> verdict);
        var waiting =
                Stream.generate(() -> probe.start(probe.scene(), SPAWN_HAT)).limit(4).toList();

        assertThat(probe.eval(SPAWN_HAT)).contains("rejected", "at most 4 spawns");

        verdict.complete(true);
        assertThat(waiting.stream().map(probe::finish)).containsOnly(HAT);
        assertThat(probe.engine().space().scenes()).hasSize(2);
    }

    @Test
    void sixteenPortablesAreTheMost() {
        SceneDefinition pet = probe.definition("pet", FAR, true);
        // Without files they fail at once, and cost no script engine.
        var nothing = new SceneContent("", List.of());
        for (int i = 0; i < 16; i++) {
            probe.engine()
                    .load(
                            new SceneDefinition(
                                    "pet" + i, pet.name(), pet.manifest(), nothing, pet.realm()));
        }

        assertThat(probe.eval(SPAWN_HAT)).contains("rejected", "at most 16 portable experiences");
    }

    private static TestScene loaded(String id) {
        return probe.engine()
                .observe(
                        probe.engine().space().scenes().stream()
                                .filter(scene -> scene.definition().id().equals(id))
                                .findAny()
                                .orElseThrow());
    }
}
