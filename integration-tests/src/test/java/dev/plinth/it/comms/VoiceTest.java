package dev.plinth.it.comms;

import static dev.plinth.it.comms.Hosted.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.space.Input;
import dev.plinth.testkit.Plinth;
import org.junit.jupiter.api.Test;

/** Talking and listening in a LiveKit room, through a {@link FakeSoundCard}. */
class VoiceTest extends InLiveKitRooms {
    private static final String NODE = "0x" + "Ab".repeat(20);

    @Test
    void liveKitsOwnClientExchangesDataAndVoiceWithThePlayer() {
        FakeSoundCard.set(FakeSoundCard.State.WORKING);
        ada.engine.space().camera().rotation().identity();
        try (Plinth peer =
                Hosted.node("livekit-peer.mjs", hosted.adapter(room, NODE), "10,0,8", 440)) {
            enter(ada);
            Stranger cy = stranger("Cy");
            await(
                    ada,
                    () ->
                            ada.said("Node stands at 10,0,8")
                                    && peer.out().contains(ada.address() + " is at 8,8"));
            cy.chat("é🦊", 1);
            await(
                    ada,
                    () ->
                            !cy.heard(packet -> packet.getChat().getMessage().equals("echo é🦊"))
                                    .isEmpty());

            await(
                    ada,
                    () ->
                            FakeSoundCard.heard().hertz() == 440
                                    && FakeSoundCard.heard().right() > 8000);
            assertThat((double) FakeSoundCard.heard().left() / FakeSoundCard.heard().right())
                    .isCloseTo(0.3, within(0.02));
            assertThat(FakeSoundCard.MICROPHONE_OPENINGS).hasValue(0);

            WINDOW.hold(Input.Button.T);
            await(
                    ada,
                    () ->
                            peer.out().contains(ada.address() + " hums 600 Hz")
                                    && WINDOW.title().contains("talking"));
            WINDOW.hold();
            await(
                    ada,
                    () ->
                            FakeSoundCard.OPEN_MICROPHONES.get() == 0
                                    && hosted.events(room, ada.address())
                                            .getLast()
                                            .equals("mutes"));

            ada.engine.space().player().position().x = 70;
            await(
                    ada,
                    () ->
                            FakeSoundCard.OPEN_SPEAKERS.get() == 0
                                    && hosted.events(room, ada.address()).contains("unsubscribes"));
            FakeSoundCard.set(FakeSoundCard.State.WORKING);
            ada.engine.space().player().position().x = 12;
            await(
                    ada,
                    () ->
                            FakeSoundCard.heard().hertz() == 440
                                    && FakeSoundCard.heard().left()
                                            > 2 * FakeSoundCard.heard().right());
            assertThat(hosted.events(room, cy.address()))
                    .as("who does not listen")
                    .containsExactly("joins");

            FakeSoundCard.set(FakeSoundCard.State.BUSY);
            ada.leave();
            enter(ada);
            WINDOW.hold(Input.Button.T);
            await(
                    ada,
                    () ->
                            WINDOW.title().contains("no microphone")
                                    && ada.said("Node stands at 10,0,8"));
            ada.awaitProcessLog(
                    "Voices are not played, because no output device opened: the card is busy");
            assertThat(ada.inRoom()).isTrue();
        }
    }

    @Test
    void noMicrophoneIsOpenWhereTalkingIsForbiddenOrTheKeyIsNotWatched() {
        FakeSoundCard.set(FakeSoundCard.State.WORKING);
        WINDOW.hold(Input.Button.T);
        ada.enter(hosted.order("adapter", room, addressOf(ada), "silent"));
        await(ada, () -> WINDOW.title().contains("this room allows no talking"));
        ada.leave();

        ada.enter(
                hosted.adapter(room, addressOf(ada)),
                ada.stage("{\"featureToggles\": {\"voiceChat\": \"disabled\"}}"));
        stranger("Cy");
        ada.engine.step(10);
        assertThat(FakeSoundCard.MICROPHONE_OPENINGS).hasValue(0);

        ada.engine.space().player().position().x = 20;
        await(ada, () -> hosted.events(room, ada.address()).contains("publishes a MICROPHONE"));

        // Only the other engine runs frames now, so nobody watches the key.
        await(bob, () -> FakeSoundCard.OPEN_MICROPHONES.get() == 0);
    }
}
