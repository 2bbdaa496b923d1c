package dev.plinth.host.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.host.scenes.Listing;
import java.io.IOException;

/** What the supervisor needs of the world around it. */
public interface Launcher {
    /** Scenes can share a process only if this is the same. Any thread. */
    String kindOf(Listing scene);

    /** Starts a process for a scene, and for others of its kind. Main thread. */
    Process start(Listing scene) throws IOException;

    /** The {@code add-scene} order, with a new adapter and delegation. Any thread; blocks. */
    JsonNode order(Listing scene) throws IOException;

    /** Another delegation. Any thread; blocks. */
    String delegate(Listing scene) throws IOException;

    /** The scene's run is over. Any thread. */
    void revoke(Listing scene);
}
