package dev.plinth.api.space;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.SharedAssets;
import dev.plinth.api.asset.Size;
import dev.plinth.api.physics.Collisions;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.StateKey;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Scenes, the player and the camera. Only methods that say so may be called off the frame thread.
 */
@ProviderType
public interface Space {
    /**
     * Whether this is a server's space, whose scenes are the authority for their players. It has no
     * local player. Any thread.
     */
    boolean authoritative();

    /** The loaded scenes, in the order of loading. Any thread. */
    List<Scene> scenes();

    /** Starts loading a scene. */
    Scene load(SceneDefinition definition);

    /** Disposes of a scene once its tick in progress has ended. Completes on the frame thread. */
    CompletionStage<Void> unload(Scene scene);

    /** The camera. Changing the pose moves it. */
    Pose camera();

    /** The local player, at the feet. */
    Pose player();

    /** How the space is shown in this frame. */
    Viewport viewport();

    /** What the frame before took; zeros during the first. */
    FrameCost lastFrame();

    /** Whether a file that a scene has asked for, such as a model, is still being loaded. */
    default boolean loadingAssets() {
        return pendingAssets() > 0;
    }

    /** How many such files there are. */
    int pendingAssets();

    /** Returns what the space keeps under this key. It goes when the session does. */
    <T> T kept(StateKey<T> key);

    /**
     * Seconds since 1970 on the engine's clock, which is virtual under a fixed step. Any thread.
     */
    double epochSeconds();

    /** Whether frames and scripts run in lockstep on virtual time. Any thread. */
    boolean fixedStep();

    /** Whether the session runs in a window, and so has someone to hear it. Any thread. */
    boolean inWindow();

    /** Empty while no physics engine is at work. Ask at each use. */
    Optional<Collisions> collisions();

    /** Runs a task on the frame thread, between two frames. Any thread. */
    <T> CompletionStage<T> post(Supplier<T> task);

    /** Keeps a fixed step from ending until this work has, which must not wait for a frame. */
    void holdClock(CompletionStage<?> work);

    /**
     * Draws what the camera sees now, once the assets in view have loaded. Works without a window
     * too. Fails with a {@link RenderException} if there is no renderer or it cannot draw.
     */
    CompletionStage<Image> capture(Size size);

    /**
     * Slows a scene down from its first tick on. It then sits frames out: its script does not tick
     * and its systems do not run, so the engine writes to it that much less too. Frame thread.
     *
     * @param ticksPerSecond above zero; infinity, as at first, for every frame
     */
    void pace(Scene scene, double ticksPerSecond);

    /** Decodes files that belong to no one scene. Any thread. */
    SharedAssets assets();
}
