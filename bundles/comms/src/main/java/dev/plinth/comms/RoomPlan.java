package dev.plinth.comms;

import dev.plinth.api.net.Network;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import java.util.Optional;

/**
 * A room that the player should be in. A room is left when its plan is no longer wanted.
 *
 * @param fallback is joined instead, if the first attempt at the adapter fails
 * @param realm the realm's name, or for Pulse its key
 * @param sceneId what the transport is told
 */
record RoomPlan(
        Use use,
        Adapter adapter,
        Optional<Adapter> fallback,
        String realm,
        Optional<String> sceneId,
        Author author) {

    /** What a room carries. */
    enum Use {
        /** Player state only. */
        PULSE("Pulse"),
        /** Those nearby, and the messages of every scene that has no room of its own. */
        SHARED("Scene room"),
        /** Those nearby, and the messages of portable scenes, which stand in no scene's room. */
        ISLAND("Island room"),
        /** Those in one scene, and its messages. */
        SCENE("Scene room");

        final String label;

        Use(String label) {
            this.label = label;
        }
    }

    /** Who named the adapter, which decides the addresses that it may reach. */
    sealed interface Author {
        WebClient client(Network network);
    }

    record ByUser() implements Author {
        @Override
        public WebClient client(Network network) {
            return network.forEngine();
        }
    }

    record ByRealm(Realm realm) implements Author {
        @Override
        public WebClient client(Network network) {
            return network.forRealm(realm);
        }
    }

    record ByScene(Scene scene) implements Author {
        @Override
        public WebClient client(Network network) {
            return network.forScene(scene);
        }
    }

    static RoomPlan of(Use use, Adapter adapter, String realm, Author author) {
        return new RoomPlan(use, adapter, Optional.empty(), realm, Optional.empty(), author);
    }

    RoomPlan forScene(String id) {
        return new RoomPlan(use, adapter, fallback, realm, Optional.of(id), author);
    }

    RoomPlan orElse(Adapter other) {
        return new RoomPlan(use, adapter, Optional.of(other), realm, sceneId, author);
    }
}
