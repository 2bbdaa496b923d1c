package dev.plinth.api.player;

import decentraland.sdk.components.common.AvatarMaskOuterClass.AvatarMask;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Service: animates the local player's avatar. Without a mask, an emote moves the whole body. Frame
 * thread only.
 */
@ConsumerType
public interface Emotes {
    /**
     * Plays an emote that the avatar knows.
     *
     * @param name such as {@code wave}, or a URN; untrusted
     */
    void play(Scene scene, String name, Optional<AvatarMask> mask);

    /**
     * Plays the animation in one of the scene's files.
     *
     * @return completes once the file has loaded, with whether the emote started
     */
    CompletionStage<Boolean> playFile(
            Scene scene, ContentFile file, boolean loop, Optional<AvatarMask> mask);

    /** Ends the emote that is playing, at this scene's request. */
    void stop(Scene scene);
}
