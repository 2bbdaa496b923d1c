package dev.plinth.it.avatars;

import static dev.plinth.it.avatars.Catwalk.assertNear;
import static org.assertj.core.api.Assertions.assertThat;

import decentraland.sdk.components.AvatarBase.PBAvatarBase;
import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import decentraland.sdk.components.common.InputActionOuterClass.InputAction;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.player.EmoteWheel;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.quad.Quad;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Color;
import dev.plinth.testkit.Shipped;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** AvatarAttach, AvatarModifierArea and AvatarNametag, on our own avatar. */
class AvatarMarksTest {
    private static final Color RED = new Color(1, 0, 0, 1);

    @RegisterExtension static final Catwalk walk = new Catwalk(false);

    @Test
    void eachAnchorIsOnItsOwnPartOfTheBody() {
        walk.run(
"""
state.on = {}
for (const name of Object.keys(AvatarAnchorPointType).filter(key => key.startsWith('AAPT_')))
  AvatarAttach.create(on[name.slice(5)] = at(1, 2, 3), {anchorPointId: AvatarAnchorPointType[name]})
""");
        assertThat(
                        walk.eval(
                                "new Set(Object.values(on).map(entity => JSON.stringify(Transform.get(entity).position))).size"))
                .isEqualTo("26");
        assertNear(walk.placeOf("on.POSITION"), 8, -0.75, 8, 1e-4);
        assertNear(walk.placeOf("on.NAME_TAG"), 8, 1.965, 8, 1e-4);
        assertNear(walk.placeOf("on.HEAD"), 8, 1.73, 8, 0.05);
        assertNear(walk.placeOf("on.LEFT_HAND"), 7.72, 0.94, 8.05, 0.08);
        assertNear(walk.placeOf("on.RIGHT_TOE_BASE"), 8.14, 0.02, 8.14, 0.02);
    }

    @Test
    void anAttachedEntityCarriesItsChildrenAndTheSdkKnowsWhereItIs() {
        Avatar other = walk.visitor(Profile.unknown("0xabcd"), 4);
        other.pose().rotation().rotationY((float) Math.PI / 2);
        walk.run(
"""
state.held = at(1, 1, 1, {parent: at(5, 5, 5), scale: Vector3.create(2, 2, 2)})
AvatarAttach.create(held, {avatarId: '0xabcd', anchorPointId: AvatarAnchorPointType.AAPT_NAME_TAG})
state.child = at(0, 0, 1, {parent: held})
""");
        assertNear(walk.placeOf("child"), 6, 1.965, 8, 1e-4);
        assertThat(
                        walk.eval(
                                "Object.values(getWorldPosition(engine, child)).map(n => +n.toFixed(3))"))
                .isEqualTo("[6,1.965,8]");

        walk.crowd().remove(other);
        walk.engine.step(1);
        assertThat(walk.placeOf("child").y).as("with nobody to hold it").isLessThan(-1000);

        walk.run(
                "AvatarAttach.deleteFrom(held); Transform.createOrReplace(held, {position: Vector3.create(3, 0, 3)})");
        assertNear(walk.placeOf("child"), 3, 0, 4, 1e-4);
    }

    @Test
    void anAreaHidesThePlayersInItButThoseThatItSpares() {
        walk.visitor(Profile.unknown("0xaaaa"), 4);
        walk.visitor(Profile.unknown("0xbbbb"), 5);
        walk.visitor(Profile.unknown("0xcccc"), 7);
        walk.visitor(Profile.unknown("0xdddd"), -1);
        walk.run(
"""
npc({}, 3)
AvatarModifierArea.create(at(1, 1, 8, {rotation: Quaternion.fromEulerDegrees(0, 90, 0), scale: Vector3.create(9, 9, 9)}),
  {area: Vector3.create(1, 2, 10), excludeIds: ['0xBBBB'], modifiers: [AvatarModifierType.AMT_HIDE_AVATARS]})
""");
        assertThat(walk.avatars()).containsExactlyInAnyOrder(-1.0, 3.0, 5.0, 7.0);
        assertThat(walk.tags()).containsOnlyKeys(-1.0, 3.0, 5.0, 7.0);

        walk.run(
                "AvatarModifierArea.getMutable(last).modifiers = [AvatarModifierType.AMT_HIDE_NAMETAGS]");
        assertThat(walk.avatars()).contains(4.0);
        assertThat(walk.tags()).containsOnlyKeys(-1.0, 3.0, 5.0, 7.0);

        walk.run("engine.removeEntity(last)");
        assertThat(walk.tags()).containsKey(4.0);
    }

    @Test
    void aPlateStandsOverTheNameOfAPlayerOrOfAScenesAvatar() {
        walk.visitor(Profile.unknown("0xabcd"), 6);
        walk.run(
"""
for (const entity of [npc({name: ''}), entityOf('0xabcd'), at(1, 0, 1)])
  AvatarNametag.create(entity, {label: '<b>Chief', backgroundColor: Color3.Red(), borderColor: Color3.Blue()})
AvatarBase.createOrReplace(entityOf('0xabcd'), {name: 'Forged', bodyShapeUrn: ''})
""");
        assertThat(walk.tags()).containsOnlyKeys(4.0, 6.0);
        List<Quad> alone = walk.tags().get(4.0);
        assertThat(alone).as("a plate, eight letters and a border").hasSize(10);
        assertThat(alone.getLast().color()).isEqualTo(new Color(0, 0, 1, 1));
        assertThat(plateAt(6).bottom()).isLessThan(walk.tags().get(6.0).getFirst().area().y());
        assertThat(
                        walk.world
                                .get(ComponentType.of(PBAvatarBase.getDefaultInstance()), 32)
                                .orElseThrow()
                                .getName())
                .as("other components of players stay closed to the scene")
                .isEqualTo("Guest#abcd");

        walk.run("AvatarNametag.getMutable(entityOf('0xabcd')).label = ''");
        float empty = plateAt(6).width();
        walk.run("AvatarNametag.getMutable(entityOf('0xabcd')).label = ' '.repeat(12)");
        assertThat(plateAt(6).width()).isGreaterThan(2 * empty);

        walk.run("AvatarNametag.deleteFrom(entityOf('0xabcd'))");
        assertThat(walk.tags().get(6.0)).noneMatch(quad -> quad.color().equals(RED));
    }

    @Test
    void thePlayerSeesTheirOwnAvatarAndPlateExceptInFirstPerson() {
        LocalPlayer player = LocalPlayer.of(walk.engine.space());
        player.spawn(true);
        walk.run("AvatarNametag.create(me, {label: 'Me', backgroundColor: Color3.Red()})");
        assertThat(walk.avatars()).containsExactly(8.0);
        assertThat(walk.tags().get(8.0)).as("a plate and two letters, and no name").hasSize(3);

        walk.run(
                "AvatarAttach.create(state.foot = at(0, 0, 0), {anchorPointId: AvatarAnchorPointType.AAPT_RIGHT_FOOT}); actions.triggerEmote({predefinedEmote: 'dance'})");
        walk.engine.step(20);
        assertThat(walk.crowd().localEmoting().playing()).isPresent();
        player.hold(Set.of(InputAction.IA_JUMP));
        walk.engine.step(6);
        assertThat(walk.placeOf("foot").y - walk.engine.space().player().position().y)
                .as("a jumper draws a knee up")
                .isGreaterThan(0.3);
        assertThat(walk.crowd().localEmoting().playing()).isEmpty();
        player.letGo();

        player.setView(CameraType.CT_FIRST_PERSON);
        walk.engine.step(60);
        assertThat(walk.look()).isEmpty();
        assertThat(walk.tags()).isEmpty();
    }

    @Test
    void aSwapKeepsEverythingInPlaceAndTheOldBundleIsCollected() {
        walk.visitor(Profile.unknown("0xabcd"), 6).emoting().start("dance", true, Optional.empty());
        walk.run(
                "AvatarNametag.create(npc({}), {label: 'A', backgroundColor: Color3.Red()}); AvatarAttach.create(at(0, 0, 0), {avatarId: 'npc', anchorPointId: 1})");
        int meshes = walk.look().size();
        var old =
                new WeakReference<>(
                        walk.engine.service(EmoteWheel.class).getClass().getClassLoader());

        walk.engine.dropIn("avatars.jar", Shipped.jar("dev.plinth.avatars"));
        walk.engine.step(1);
        assertNear(walk.placeOf("last"), 4, 1.965, 8, 1e-4);
        assertThat(walk.look()).hasSize(meshes);
        assertThat(plateAt(4).width()).isPositive();
        walk.engine.stepUntil(
                () -> {
                    System.gc();
                    return old.get() == null;
                });
    }

    private static Rect plateAt(double x) {
        return walk.tags().get(x).stream()
                .filter(quad -> quad.color().equals(RED))
                .findFirst()
                .orElseThrow()
                .area();
    }
}
