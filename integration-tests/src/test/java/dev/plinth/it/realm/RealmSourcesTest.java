package dev.plinth.it.realm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.World;
import dev.plinth.it.Checkout;
import dev.plinth.it.Scenes;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of target that names a realm. */
class RealmSourcesTest {
    @RegisterExtension static final Tourist tourist = new Tourist();

    @Test
    void aRealmsUrlOpensTheSceneOnItsFirstParcelWhoseFilesMatchInAnyCase()
            throws SceneLoadException {
        tourist.realm.deploy(
                new Deployment("Plaza", 0, 0)
                        .file("data/greeting.txt", "hello")
                        .onStart(
                                "console.log(String.fromCharCode(...await read('Data/Greeting.TXT')))"));

        tourist.enter(tourist.realm.url());

        assertThat(tourist.scene("Plaza").log()).containsExactly("hello");
        assertThat(tourist.log()).contains("In Testville at 0,0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://HOST/",
                "http://HOST/about",
                " HTTP://HOST ",
                "HOST",
                "decentraland://",
                "decentraland://realm=main&dclenv=zone",
                "decentraland://?realm=http://HOST/",
                "DECENTRALAND://Realm=http%3A%2F%2FHOST"
            })
    void aRealmIsFoundHoweverItIsWritten(String form) throws SceneLoadException {
        String host = tourist.realm.url().substring("http://".length());

        assertThat(tourist.explore(form.replace("HOST", host)).realm().baseUrl())
                .isEqualTo(tourist.realm.url());
    }

    @Test
    void aDescriptionSavedWithAByteOrderMarkAndLittleElseIsRead() throws SceneLoadException {
        tourist.realm.serve(
                "/about", LoopbackRealm.json("\uFEFF{\r\n'configurations': {}\r\n}\r\n"));
        tourist.realm.deploy(new Deployment("Bare", 0, 0));

        tourist.enter(tourist.realm.url());

        assertThat(tourist.scene("Bare").log()).containsExactly("Bare runs");
    }

    @Test
    void aWorldsNameOpensItsScenesAndNoCity() throws SceneLoadException {
        tourist.realm.world(
                "home.dcl.eth", new Deployment("Home", 5, -7), new Deployment("Shed", 6, -7));
        tourist.realm.deploy(new Deployment("City", 4, -7));

        World world = tourist.enter("Home.DCL.eth");

        assertThat(world.start()).isEqualTo(new Parcel(5, -7));
        assertThat(tourist.titles()).containsExactly("Home", "Shed");
        assertThat(tourist.realm.requests(LoopbackRealm.ACTIVE)).isEmpty();
    }

    @Test
    void aWorldsServerListsTheScenesThatItsDescriptionLeavesOut() throws SceneLoadException {
        var annex = new Deployment("Annex", 1, 0);
        tourist.realm.world("big.dcl.eth", new Deployment("Hall", 0, 0));
        tourist.realm.upload(annex);
        tourist.realm.serve(
                "/world/big.dcl.eth/scenes",
                LoopbackRealm.json(
                        "{'total': 1, 'scenes': [{'entityId': '%s'}]}".formatted(annex.id())));

        tourist.enter("big.dcl.eth");

        assertThat(tourist.titles()).containsExactly("Hall", "Annex");
    }

    @Test
    void theSdksLinkOpensAPreviewWhoseFilesAreNeverCached() throws SceneLoadException {
        String hash = "b64-L2EvYj8/Pz8+";
        var draft =
                new Deployment("Draft", 73, -8)
                        .onStart("console.log((await read('a.txt')).length)");
        tourist.realm.describe("", "'realmName': 'LocalPreview', 'localSceneParcels': ['73,-8']");
        String link =
                "decentraland://realm=%s&position=73%%2C-8&dclenv=org&local-scene=true"
                        .formatted(URLEncoder.encode(tourist.realm.url(), StandardCharsets.UTF_8));

        for (String text : List.of("one", "three")) {
            tourist.realm.deploy(draft.file("a.txt", hash, ByteString.copyFromUtf8(text)));
            World world = tourist.enter(link);

            assertThat(world.realm().preview()).isTrue();
            assertThat(world.start()).isEqualTo(new Parcel(73, -8));
            assertThat(tourist.scene("Draft").log()).containsExactly("" + text.length());
        }
        tourist.walkTo(0, 0);
        assertThat(tourist.titles()).containsExactly("Draft");
    }

    @Test
    void aLocalSceneWhoseServerListsNoParcelsIsFoundThroughItsManifest() throws SceneLoadException {
        tourist.realm.deploy(new Deployment("Moved", 9, 9));
        tourist.realm.serve("/scene.json", LoopbackRealm.json("{'scene': {'parcels': ['9,9']}}"));
        tourist.set("realm.local-scene", true);

        assertThat(tourist.enter(tourist.realm.url()).realm().preview()).isTrue();
        assertThat(tourist.titles()).containsExactly("Moved");
    }

    @Test
    void anEntitysUrnOpensWithOrWithoutItsServer() throws SceneLoadException {
        String urn = tourist.realm.upload(new Deployment("Lone", 3, 3));

        for (String form :
                List.of(urn, urn.replace("?=&", "?"), urn.substring(0, urn.indexOf('?')))) {
            tourist.enter(form);

            assertThat(tourist.scene("Lone").log()).containsExactly("Lone runs");
        }
    }

    @Test
    void aGlobalSceneRunsWhereverThePlayerIs() throws SceneLoadException {
        tourist.realm.describe(
                "", "'globalScenesUrn': " + tourist.realm.urns(new Deployment("Compass", 90, 90)));
        tourist.realm.deploy(new Deployment("Square", 0, 0));

        tourist.enter(tourist.realm.url());
        assertThat(tourist.titles()).containsExactlyInAnyOrder("Compass", "Square");
        tourist.walkTo(-40, 0);

        assertThat(tourist.titles()).containsExactly("Compass");
        assertThat(tourist.scene("Compass").log()).containsExactly("Compass runs");
    }

    @Test
    void aGlobalSceneOfSdk6IsStillOne() throws SceneLoadException {
        var old = new Deployment("Old", 9, 9).with("runtimeVersion", "null");
        tourist.realm.describe("", "'globalScenesUrn': " + tourist.realm.urns(old));

        assertThat(tourist.explore(tourist.realm.url()).resident())
                .singleElement()
                .matches(scene -> scene.manifest().portable() && scene.manifest().sdk6());
    }

    @Test
    void aSceneReadsRealmInfoAndTheSameFromTheRuntime() throws SceneLoadException {
        tourist.realm.serve(
                "/about",
                LoopbackRealm.json(
                        "{'configurations': {'realmName': 'Told', 'networkId': 11155111}, 'comms': {'adapter': 'fixed-adapter:offline:offline'}}"));
        tourist.realm.deploy(new Deployment("Curious", 0, 0).built("kernel-puppet"));
        tourist.enter(tourist.realm.url());

        List<String> said =
                tourist.puppets.run(
                        tourist.scene("Curious"),
                        """
                        const say = (it) => console.log([it.realmName, it.baseUrl, it.networkId, it.commsAdapter, it.isPreview].join(' '))
                        say(RealmInfo.get(engine.RootEntity))
                        require('~system/Runtime').getRealm({}).then(({ realmInfo }) => say(realmInfo))
                        """);

        String expected = "Told " + tourist.realm.url() + " 11155111 offline:offline false";
        assertThat(said).containsExactly(expected, expected);
    }

    @Test
    void whatTheSdkExportsOpensFromDiskAndFromAWebServer(@TempDir Path folder) throws Exception {
        Path scene = Scenes.copy("harness-counter", folder.resolve("scene"));
        // More than one chunk, so that its hash is that of a tree.
        byte[] large = new byte[600_000];
        new Random(6).nextBytes(large);
        Files.write(scene.resolve("large.bin"), large);
        Path exported = folder.resolve("my export");
        export(scene, exported, tourist.realm.url() + "/files/");
        try (Stream<Path> files = Files.walk(exported)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                tourist.realm.serve(
                        "/files/" + exported.relativize(file),
                        LoopbackRealm.bytes(ByteString.copyFrom(Files.readAllBytes(file))));
            }
        }

        for (Path target : List.of(exported, exported.resolve("shop"))) {
            assertRuns(target.toString(), large);
        }
        assertThat(tourist.realm.requests()).isEmpty();
        assertRuns(tourist.realm.url() + "/files/shop", large);
        Files.delete(exported.resolve("shop/about"));
        assertRuns(exported.toString(), large);
    }

    @Test
    void aTargetThatIsWrittenWronglySaysWhatIsWrong() {
        assertThatThrownBy(() -> tourist.explore("decentraland://position=here"))
                .hasMessageContaining("position must be a parcel such as 10,-4, not \"here\"");
        assertThatThrownBy(() -> tourist.explore("decentraland://dclenv=example.com"))
                .hasMessageContaining("dclenv must be one of org, zone, today");
        assertThatThrownBy(() -> tourist.explore("decentraland://realm=file:///scene"))
                .hasMessageContaining("is neither a realm's URL nor a world's name");
        assertThatThrownBy(() -> tourist.explore("nobody.dcl.eth"))
                .hasMessageContainingAll("Cannot open nobody.dcl.eth", "404");
    }

    private static void assertRuns(String target, byte[] large) throws SceneLoadException {
        World world = tourist.enter(target);
        var scene = tourist.engine.observe(tourist.engine.space().scenes().getFirst());

        assertThat(world.problems()).isEmpty();
        tourist.engine.stepUntil(() -> scene.log().contains("tick 3"));
        assertThat(tourist.engine.await(scene.scene().readFile("large.bin")).toByteArray())
                .isEqualTo(large);
    }

    private static void export(Path scene, Path destination, String baseUrl)
            throws IOException, InterruptedException {
        Process node =
                new ProcessBuilder(
                                "node",
                                Checkout.root()
                                        .resolve("integration-tests/src/test/js/export-static.mjs")
                                        .toString(),
                                "--dir",
                                scene.toString(),
                                "--destination",
                                destination.toString(),
                                "--realmName",
                                "shop",
                                "--baseUrl",
                                baseUrl)
                        .redirectErrorStream(true)
                        .start();
        String said = new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(node.waitFor()).as(said).isZero();
    }
}
