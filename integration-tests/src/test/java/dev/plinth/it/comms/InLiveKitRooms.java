package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.identity.Identity;
import dev.plinth.it.realm.BlankWindow;
import dev.plinth.testkit.TestEngine;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** Two players and the servers of js/hosted, with a new room for each test. */
abstract class InLiveKitRooms {
    static final BlankWindow WINDOW = new BlankWindow();

    static Hosted hosted;

    /** Its engine also runs the strangers, which no swap must touch. */
    static Client ada;

    static Client bob;

    final String room = hosted.newRoom();

    @BeforeAll
    static void start() {
        hosted = new Hosted();
        ada = new Client(TestEngine.builder().window(WINDOW, BlankWindow.SIZE), "Ada");
        bob = new Client("Bob");
    }

    @AfterEach
    void leave() {
        WINDOW.hold();
        ada.leave();
        bob.leave();
        FakeSoundCard.set(FakeSoundCard.State.UNPLUGGED);
        assertThat(hosted.log()).noneMatch(line -> line.contains(" failed: "));
    }

    @AfterAll
    static void stop() {
        bob.close();
        ada.close();
        hosted.close();
    }

    Stranger stranger(String name) {
        Stranger stranger = ada.stranger(name);
        return stranger.join(hosted.adapter(room, stranger.address()));
    }

    void enter(Client client) {
        client.enter(hosted.adapter(room, addressOf(client)));
    }

    static String addressOf(Client client) {
        return client.engine.await(client.engine.service(Identity.class).profile()).getUserId();
    }
}
