package dev.plinth.it.avatars;

import static dev.plinth.it.avatars.Catwalk.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Emoting;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.player.EmoteWheel;
import dev.plinth.api.space.Space;
import dev.plinth.testkit.Shipped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Emotes from a content server, from scenes and of our own, and what scenes hear of them. */
class AvatarEmoteTest {
    private static final String SPIN = "urn:decentraland:matic:collections-v2:0xc0ffee:spin";

    @RegisterExtension static final Catwalk walk = new Catwalk(true);

    @BeforeEach
    void listen() {
        walk.boutique.stock(
                SPIN,
                "emoteDataADR74",
                "'loop': true",
                "spin.glb",
                Map.of("spin.glb", Dummies.emote()));
        walk.run(
"""
state.hear = entity => AvatarEmoteCommand.onChange(entity, emote =>
  console.log(['started', 'finished', 'interrupted'][emote.state], emote.emoteUrn.split(/[:-]/).at(-1), emote.loop, emote.mask ?? 'whole'))
state.on = (anchorPointId, avatarId) => (AvatarAttach.create(at(0, 0, 0), {anchorPointId, avatarId}), last)
hear(me)
state.head = on(AvatarAnchorPointType.AAPT_HEAD)
state.hips = on(AvatarAnchorPointType.AAPT_HIP)
""");
    }

    @Test
    void aScenesFilePlaysToItsEndAndAMaskSparesTheLegs() {
        walk.run(
                "actions.triggerSceneEmote({src: 'EMOTES/lift_emote.glb'}).then(answer => console.log(answer.success))");
        playUntil(0.5);
        assertThat(walk.placeOf("hips").y).isCloseTo(1.57f, within(0.04f));
        walk.engine.step(30);
        assertThat(walk.scene.log())
                .filteredOn(line -> !line.matches("\\d+"))
                .containsExactlyInAnyOrder(
                        "true", "started false false whole", "finished false false whole");
        assertNear(walk.placeOf("head"), 8, 1.735, 8, 0.04);

        walk.run("actions.triggerSceneEmote({src: 'emotes/Lift_emote.glb', loop: true, mask: 0})");
        playUntil(1.4);
        assertThat(walk.placeOf("hips").y).isCloseTo(1, within(0.02f));
        assertThat(walk.placeOf("head").y).isCloseTo(1.735f + 0.27f, within(0.04f));
        walk.engine.space().player().position().x += 3;
        walk.engine.step(3);
        assertThat(heard().getLast()).as("it outlasts moving").isEqualTo("started true true 0");
        walk.engine.space().player().position().x = 17;
        walk.engine.step(3);
        assertThat(heard().getLast())
                .as("but not leaving its scene")
                .isEqualTo("interrupted true true 0");
    }

    @Test
    void aFileThatIsNoEmoteIsRefusedWithTheReason() {
        walk.run(
                "actions.triggerSceneEmote({src: 'hat.glb'}).then(answer => console.log(answer.success))");
        walk.engine.stepUntil(() -> !walk.scene.log().isEmpty());

        assertThat(walk.scene.log()).containsExactly("false");
        assertThat(walk.scene.engineLog())
                .containsExactly(
                        "Cannot play the emote hat.glb: none of its animations moves an avatar's bones");
    }

    @Test
    void anEmoteLoopsIfItsMetadataSaysSoAndGoesOnThroughASwap() {
        walk.run("actions.triggerEmote({predefinedEmote: '%s:77'})".formatted(SPIN));
        playUntil(2.2);
        walk.engine.dropIn("avatars.jar", Shipped.jar("dev.plinth.avatars"));
        double played = walk.crowd().localEmoting().played().orElseThrow();
        assertThat(played).isGreaterThan(2.1);
        playUntil(Math.ceil(played) + 0.5);
        assertThat(walk.placeOf("hips").y).isCloseTo(1.57f, within(0.04f));

        walk.run("actions.stopEmote({})");
        walk.engine.step(2);
        assertThat(heard()).containsExactly("started 77 true whole", "interrupted 77 true whole");
    }

    @Test
    void theWheelNamesAProfilesEmotesAndOursStandInForThoseThatTheServerLacks() {
        EmoteWheel wheel = walk.engine.service(EmoteWheel.class);
        Space space = walk.engine.space();
        walk.run("state.hand = on(AvatarAnchorPointType.AAPT_RIGHT_HAND)");
        for (EmoteWheel.Entry entry : wheel.entries(space)) {
            wheel.play(space, entry.id());
            playUntil(0.7);
            assertThat(walk.placeOf("hand").y).as(entry.name()).isGreaterThan(1.03f);
        }
        assertThat(wheel.entries(space))
                .map(EmoteWheel.Entry::name)
                .startsWith("Wave", "Clap", "Dance", "Raise hand");

        walk.crowd()
                .setLocal(new Profile(Profile.unknown(Catwalk.ME).user(), List.of(SPIN, "wave")));
        wheel.entries(space);
        walk.engine.step(1);
        assertThat(wheel.entries(space))
                .containsExactly(
                        new EmoteWheel.Entry("The spin", SPIN),
                        new EmoteWheel.Entry("Wave", "wave"));
    }

    @Test
    void anotherPlayersEmoteShowsItsPropsUntilTheyWalk() {
        Avatar other = walk.visitor(Profile.unknown("0xabcd"), 4);
        walk.run("hear(entityOf('0xabcd'))");
        other.emoting()
                .start(
                        Emoting.urnOf(
                                walk.scene.scene(),
                                walk.scene
                                        .scene()
                                        .definition()
                                        .content()
                                        .find("emotes/Lift_emote.glb")
                                        .orElseThrow(),
                                true),
                        true,
                        Optional.empty());
        walk.engine.stepUntil(() -> other.emoting().played().orElse(0) >= 1.49);
        assertNear(walk.one("prop").first(), 4, 0, 9, 0.1);

        other.velocity().set(1.5f, 0, 0);
        walk.engine.step(5);
        assertThat(walk.labels()).doesNotContain("prop");
        assertThat(heard())
                .containsExactly("started true true whole", "interrupted true true whole");
    }

    @Test
    void anAvatarShapePlaysItsExpressionOnceForEachTimestamp() {
        walk.run(
                "state.dancer = npc({expressionTriggerId: 'emotes/lift_emote.glb'}); on(AvatarAnchorPointType.AAPT_HIP, 'NPC')");
        walk.engine.step(15);
        assertThat(walk.placeOf("last").y).isGreaterThan(1.3f);
        walk.engine.step(25);
        walk.engine.dropIn("avatars.jar", Shipped.jar("dev.plinth.avatars"));
        walk.engine.step(12);
        assertNear(walk.placeOf("last"), 4, 1, 8, 0.03);

        walk.run("AvatarShape.getMutable(dancer).expressionTriggerTimestamp = 1");
        walk.engine.step(15);
        assertThat(walk.placeOf("last").y).isGreaterThan(1.3f);
        walk.run("AvatarShape.getMutable(dancer).expressionTriggerId = 'absent.glb'");
        assertThat(walk.scene.engineLog())
                .containsExactly("Cannot play the emote absent.glb: the scene has no such file");
    }

    private static void playUntil(double seconds) {
        Emoting emoting = walk.crowd().localEmoting();
        walk.engine.step(2);
        walk.engine.stepUntil(
                () ->
                        emoting.playing().isPresent()
                                && emoting.played().orElse(0) >= seconds - 0.01);
    }

    private static List<String> heard() {
        return walk.scene.log().stream()
                .filter(line -> line.matches("(started|finished|interrupted) .*"))
                .toList();
    }
}
