package dev.plinth.api.server;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.engine.Session;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneLoadException;
import java.net.URI;
import java.util.Optional;
import java.util.OptionalInt;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: the work of {@code plinth server}, in a session that the command turns. Main thread. */
@ConsumerType
public interface SceneServer {
    /**
     * Reads what must be known before a session opens. May block.
     *
     * @param terminal takes scenes' logs, unless a parent process does
     * @throws SceneLoadException if there is nothing to serve, or an order is unusable
     */
    Duty prepare(Orders orders, SceneLog terminal) throws SceneLoadException;

    /**
     * What to serve. Immutable.
     *
     * @param location a parcel of the realm's scene; without one, where a player would arrive
     * @param orchestrated whether a parent process names the scenes, on standard input
     * @param delegation lets a standalone server's scene use its storage
     * @param storage a server to use in place of Decentraland's and the preview's
     */
    record Orders(
            String realm,
            Optional<Parcel> location,
            boolean preview,
            boolean orchestrated,
            double ticksPerSecond,
            Optional<String> delegation,
            Optional<URI> storage) {}

    /** One run of a server, and the log for its session. */
    @ConsumerType
    interface Duty extends SceneLog, AutoCloseable {
        /** Opens a space for each scene, now or as they are named. */
        void begin(Session session);

        /** Reports on the frame that has just run. Returns the exit status once there is one. */
        OptionalInt afterFrame();

        /** Writes out what is left to say. */
        @Override
        void close();
    }
}
