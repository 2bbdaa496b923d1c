package dev.plinth.api.comms;

import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Space;
import java.util.Optional;

/** The room that one space is to join, whatever its realm and the settings say. Thread-safe. */
public final class RoomAssignment {
    private static final StateKey<RoomAssignment> KEY =
            new StateKey<>("dev.plinth.api.room-assignment", RoomAssignment::new);

    private volatile Optional<String> adapter = Optional.empty();

    private RoomAssignment() {}

    /** The space's one instance. */
    public static RoomAssignment of(Space space) {
        return space.kept(KEY);
    }

    /** Names the room, with the trust of the user's own choice. It may be changed later. */
    public void assign(String roomAdapter) {
        adapter = Optional.of(roomAdapter);
    }

    /** What was assigned. It may hold a token, so never show it to a scene or in a log. */
    public Optional<String> adapter() {
        return adapter;
    }
}
