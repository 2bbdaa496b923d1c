package dev.plinth.api.player;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Space;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: takes the local player to other parcels and realms. Frame thread only. */
@ConsumerType
public interface Travel {
    /**
     * Goes where a scene asks, which the player has agreed to.
     *
     * @param realm a world's name or a realm's URL; untrusted, so the scene's network rules apply.
     *     Without one, the player stays in this realm
     * @param parcel without one, the realm's own starting place
     * @return whether the player is on the way. It must not wait for the asking scene to unload
     */
    CompletionStage<Boolean> go(Scene scene, Optional<String> realm, Optional<Parcel> parcel);

    /** Goes to a parcel of this realm, at the player's own wish, and says whether that worked. */
    default CompletionStage<Boolean> go(Space space, Parcel parcel) {
        return CompletableFuture.completedStage(false);
    }
}
