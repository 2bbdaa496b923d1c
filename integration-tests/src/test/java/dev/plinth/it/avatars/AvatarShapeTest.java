package dev.plinth.it.avatars;

import static dev.plinth.it.avatars.Boutique.BASE;
import static dev.plinth.it.avatars.Catwalk.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.asset.Image;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Texture;
import dev.plinth.it.Viewer;
import dev.plinth.it.avatars.Dummies.Scrap;
import dev.plinth.it.realm.LoopbackRealm;
import dev.plinth.testkit.Shipped;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Scenes' own avatars and players', in what a realm's content server has. */
class AvatarShapeTest {
    private static final String COLLECTION = "urn:decentraland:matic:collections-v2:0xc0ffee:";
    private static final Color RED = new Color(1, 0, 0, 1);
    private static final Color GREEN = new Color(0, 1, 0, 1);

    @RegisterExtension static final Catwalk walk = new Catwalk(true);

    @Test
    void wearablesCoverTheBodyAndTakeItsColours() {
        walk.boutique.wearable(
                COLLECTION + "top",
                "upper_body",
                "",
                new Scrap("top", "Cloth", Dummies.HIPS),
                new Scrap("arms", "AvatarSkin_MAT", Dummies.HIPS));
        walk.boutique.wearable(
                BASE + "locks", "hair", "", new Scrap("locks", "Hair_MAT", Dummies.SPRING));
        walk.run(
                "npc({wearables: ['%sTOP:12345', 'dcl://base-avatars/locks'], skinColor: Color3.Red(), hairColor: Color3.Green(), eyeColor: Color3.Blue()})"
                        .formatted(COLLECTION));

        assertThat(walk.labels())
                .containsExactlyInAnyOrder(
                        "F_Head",
                        "F_lBody_BaseMesh",
                        "bun_shoes",
                        "F_Mask_Eyes",
                        "F_Mask_Eyebrows",
                        "F_Mask_Mouth",
                        "top",
                        "arms",
                        "locks");
        assertThat(
                        Stream.of("F_Head", "arms", "locks", "top", "F_Mask_Eyebrows")
                                .map(label -> walk.one(label).material().baseColor()))
                .containsExactly(RED, RED, GREEN, Color.WHITE, GREEN);
        assertThat(
                        walk.one("F_Mask_Eyes")
                                .material()
                                .baseTexture()
                                .image()
                                .value()
                                .orElseThrow()
                                .rgba())
                .as("dyed where the mask is black")
                .isEqualTo(ByteString.fromHex("0000ffffffffffff"));

        int requests = walk.boutique.realm.requests().size();
        walk.run(
                "AvatarShape.getMutable(last).skinColor = Color3.Green(); npc({wearables: ['%slocks']}, 6)"
                        .formatted(BASE));
        walk.dressed();
        assertThat(walk.one("arms").material().baseColor()).isEqualTo(GREEN);
        assertThat(walk.boutique.realm.requests()).hasSize(requests);
    }

    @Test
    void everyKindOfMeshFollowsItsBoneThroughOurOwnClips() {
        walk.boutique.wearable(
                BASE + "crown",
                "hat",
                "",
                new Scrap("skinned", "", Dummies.HEAD),
                new Scrap("sprung", "", Dummies.SPRING),
                new Scrap("rigid", "", Dummies.RIGID));
        walk.run("npc({wearables: ['%scrown']})".formatted(BASE));
        walk.dressed();
        assertNear(walk.one("skinned").first(), 4, 1.735, 8, 0.04);
        assertNear(walk.one("rigid").first(), 4, 1.735, 8, 0.04);
        assertNear(walk.one("sprung").first(), 4, 1.835, 8, 0.04);

        walk.run("Tween.setMove(last, Vector3.create(4, 0, 0), Vector3.create(4, 0, 16), 2000)");
        walk.engine.step(28);
        Catwalk.Drawn head = walk.one("skinned");
        assertThat(head.origin().z()).isCloseTo(8, within(0.6));
        assertThat(head.first().z - head.origin().z())
                .as("a runner leans forward")
                .isBetween(0.12, 0.3);
        assertThat(walk.one("rigid").first().distance(head.first())).isLessThan(0.001f);
        assertThat(walk.one("sprung").first().distance(head.first()))
                .isCloseTo(0.1f, within(0.001f));
    }

    @Test
    void wearablesHideOthersByPriorityUnlessAProfileForcesThem() {
        List<String> urns =
                List.of(
                        item("visor", "eyewear", ", 'hides': ['helmet', 'earring']"),
                        item("helmet", "helmet", ", 'hides': ['head'], 'replaces': ['eyewear']"),
                        item("stud", "earring", ""),
                        item("second", "earring", ""),
                        item("vest", "upper_body", ", 'removesDefaultHiding': ['hands']"));
        Avatar wearer = walk.visitor(wearing(urns, List.of()), 4);
        assertThat(walk.labels())
                .containsExactlyInAnyOrder(
                        "helmet",
                        "stud",
                        "vest",
                        "F_Hands_BaseMesh",
                        "F_lBody_BaseMesh",
                        "F_Feet_BaseMesh");

        wearer.setProfile(wearing(urns.subList(0, 2), List.of("eyewear", "helmet")));
        walk.engine.step(1);
        assertThat(walk.labels()).contains("helmet", "visor").doesNotContain("F_Head");

        wearer.setProfile(
                wearing(List.of(urns.get(2), urns.get(4), item("suit", "skin", "")), List.of()));
        walk.engine.step(1);
        assertThat(walk.labels()).containsExactlyInAnyOrder("suit", "stud");
    }

    @Test
    void emptySlotsTakeTheDefaultsAndAMannequinShowsOnlyItsWearables() {
        walk.run("npc({wearables: ['%s']})".formatted(item("cap", "hat", "")));
        assertThat(walk.labels())
                .contains("cap", "bun_shoes", "F_Head")
                .doesNotContain("F_Feet_BaseMesh");

        walk.run("AvatarShape.getMutable(last).showOnlyWearables = true");
        assertThat(walk.labels()).containsExactly("cap");
        walk.engine.dropIn("avatars.jar", Shipped.jar("dev.plinth.avatars"));
        walk.engine.step(2);
        assertThat(walk.labels()).as("after a swap").containsExactly("cap");
    }

    @Test
    void aWearableThatCannotBeHadIsNamedAndHidesNothing() {
        walk.boutique.stock(
                BASE + "torn",
                "data",
                "'category': 'lower_body', 'hides': ['head']",
                "a.glb",
                Map.of("a.glb", ByteString.copyFromUtf8("no model")));
        walk.boutique.stock(
                BASE + "hollow", "data", "'category': 'hat', 'hides': 7", "absent.glb", Map.of());
        walk.run(
                "npc({wearables: ['torn', 'hollow', 'unheard\\nof'].map(name => '%s' + name)}); npc({bodyShape: 'urn:nobody'}, 6)"
                        .formatted(BASE));

        assertThat(walk.labels()).contains("F_Head", "F_lBody_BaseMesh");
        assertThat(walk.look())
                .filteredOn(drawn -> drawn.origin().x() == 6)
                .as("our own avatar")
                .isNotEmpty()
                .allMatch(drawn -> drawn.label().isEmpty());
        assertThat(String.join("\n", walk.engine.processLog()))
                .contains(
                        "wearable " + BASE + "torn: no installed bundle reads its format",
                        "hollow: it has no file \"absent.glb\"",
                        "unheard of: the content server does not have it",
                        "the body urn:nobody: the content server does not have it");
    }

    @Test
    void aWearableThatCouldNotBeDownloadedIsAskedForAgain() {
        ByteString model = Dummies.wearable(new Scrap("belated", "", Dummies.HEAD));
        String urn = item("belated", "hat", "");
        walk.boutique.realm.interrupt(
                LoopbackRealm.pathOf(walk.boutique.upload(model)), 1, LoopbackRealm.status(404));
        walk.run("npc({wearables: ['%s']})".formatted(urn));
        assertThat(walk.labels()).contains("F_Head").doesNotContain("belated");

        walk.engine.step(310);
        assertThat(walk.labels()).contains("F_Head", "belated");
    }

    @Test
    void nothingIsDownloadedForAnAvatarThatIsNeverDrawn() {
        int requests = walk.boutique.realm.requests().size();
        walk.run("npc({wearables: ['%s']})".formatted(item("unseen", "hat", "")));
        walk.engine.step(5);
        assertThat(walk.boutique.realm.requests()).hasSize(requests);

        new Viewer(walk.engine).look();
        assertThat(walk.look())
                .as("a screenshot waits for wearables")
                .anyMatch(drawn -> drawn.label().equals("unseen"));
    }

    @Test
    void anAvatarGoesToItsEntityOnFootAndShowsOnlyWhereThatWould() {
        walk.run("npc({}); Transform.getMutable(last).scale = Vector3.create(2, 2, 2)");
        walk.dressed();
        assertNear(walk.one("F_Head").first(), 4, 3.47, 8, 0.08);

        walk.run("Transform.getMutable(last).position.x = 8");
        walk.engine.step(14);
        assertThat(walk.avatars().getFirst()).isCloseTo(6, within(0.2));
        walk.engine.step(20);
        assertThat(walk.avatars()).containsExactly(8.0);

        walk.run("VisibilityComponent.create(last, {visible: false})");
        assertThat(walk.look()).isEmpty();
        walk.run("VisibilityComponent.deleteFrom(last)");
        assertThat(walk.tags()).containsOnlyKeys(8.0);
        walk.run("Transform.getMutable(last).position.x = 80");
        assertThat(walk.look()).as("outside its scene").isEmpty();
        walk.run("Transform.getMutable(last).position.x = 8");
        assertThat(walk.look()).isNotEmpty();
        walk.run("AvatarShape.deleteFrom(last)");
        assertThat(walk.look()).isEmpty();
        assertThat(walk.tags()).isEmpty();
    }

    @Test
    void anAvatarTextureIsTheFaceInAProfileAsAUrlOrAHash() {
        String byUrl = "0x" + "b2".repeat(20);
        String byHash = "0x" + "c3".repeat(20);
        walk.boutique.profile(
                byUrl,
                "Bo",
                "'snapshots': {'face256': '%s'}"
                        .formatted(
                                walk.boutique.realm.url()
                                        + LoopbackRealm.pathOf(
                                                walk.boutique.upload(
                                                        walk.boutique.picture("112233ff")))));
        walk.boutique.profile(
                byHash,
                "Cy",
                "'snapshots': {'face256': '%s'}"
                        .formatted(walk.boutique.upload(walk.boutique.picture("445566ff"))));
        walk.run(
"""
for (const userId of ['%s', '%s', '../about']) {
  MeshRenderer.setPlane(at(1, 1, 1))
  Material.setBasicMaterial(last, {texture: Material.Texture.Avatar({userId, wrapMode: TextureWrapMode.TWM_REPEAT})})
}"""
                        .formatted("0x" + "B2".repeat(20), byHash));
        List<Texture> textures =
                walk.look().stream().map(drawn -> drawn.material().baseTexture()).toList();
        textures.forEach(texture -> texture.image().value());
        walk.engine.step(1);

        assertThat(textures)
                .allMatch(texture -> texture.wrapU() == Texture.Wrap.REPEAT)
                .flatMap(texture -> texture.image().value().map(Image::rgba).stream().toList())
                .containsExactlyInAnyOrder(
                        ByteString.fromHex("112233ff"), ByteString.fromHex("445566ff"));
        assertThat(walk.scene.engineLog())
                .containsExactly(
                        "Cannot load the image of the face of ../about: no profile has a picture of it");
    }

    private static String item(String name, String category, String more) {
        return walk.boutique.wearable(
                BASE + name, category, more, new Scrap(name, "", Dummies.HEAD));
    }

    private static Profile wearing(List<String> urns, List<String> forced) {
        UserData.Builder user = Profile.unknown("0xabcd").user().toBuilder();
        user.getAvatarBuilder().setBodyShape(Boutique.FEMALE).addAllWearables(urns);
        return new Profile(user.build(), List.of(), forced);
    }
}
