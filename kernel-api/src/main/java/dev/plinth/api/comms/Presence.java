package dev.plinth.api.comms;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import dev.plinth.api.scene.Scene;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: who is here. Its answers include the local player, where there is one. Addresses are in
 * lower case. Thread-safe; no method blocks.
 */
@ConsumerType
public interface Presence {
    /** Everyone who shares a room with the scene. */
    List<String> connected(Scene scene);

    /** Those of them who stand on its parcels. */
    List<String> inside(Scene scene);

    /**
     * A connected player's profile, or nothing if it cannot be had. The answer always comes,
     * without waiting for a frame.
     *
     * @param address untrusted
     */
    CompletionStage<Optional<UserData>> profile(Scene scene, String address);
}
