package dev.plinth.api.comms;

import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.World;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: fills rooms with players who walk about, each with a wallet of its own. Thread-safe. */
@ConsumerType
public interface Bots {
    /**
     * Sends bots to the rooms that the settings name, or else to those of a local world.
     *
     * @param land the parcels to walk on, at least one
     * @throws SettingsException if that gives them no room
     */
    Squad release(int count, Optional<World> world, List<Parcel> land);

    /** Bots that walk until this is closed. Thread-safe. */
    @ConsumerType
    interface Squad extends AutoCloseable {
        /** Completes when every bot is in a room. */
        CompletionStage<Void> assembled();

        /** Returns once they have started to leave their rooms. */
        @Override
        void close();
    }
}
