package dev.plinth.api.engine;

import dev.plinth.api.asset.Size;
import dev.plinth.api.render.RenderException;
import dev.plinth.api.space.Space;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import org.osgi.annotation.versioning.ProviderType;

/** A running frame loop, which its owner turns. Frame thread only, except {@link #stop}. */
@ProviderType
public interface Session extends AutoCloseable {
    /** The scenes, the player and the camera of this session. */
    Space space();

    /**
     * Adds an {@linkplain Space#authoritative authoritative} space, which shares no player, room or
     * collider with any other. The session's display, if it has one, shows its scenes too.
     */
    Space openSpace();

    /** Unloads the scenes of a space that {@link #openSpace} made, and then lets go of it. */
    CompletionStage<Void> closeSpace(Space space);

    /** The session's own space, and then those that have been opened. */
    List<Space> spaces();

    /** Sets how many frames run in a second of real time: at first 60 in a window, or else 30. */
    void setFrameRate(double framesPerSecond);

    /**
     * Runs one frame. In real time it first waits until the frame is due, and never for a script.
     * Under a fixed step it advances the clock, and returns once each script has run its tick as
     * far as it can.
     */
    void frame() throws RenderException;

    /** Waits for a result while running posted tasks. No frame runs, and no virtual time passes. */
    <T> T await(CompletionStage<T> result) throws ExecutionException;

    /** The size of the window as the user has left it, or else the size that was asked for. */
    Size size();

    /** Asks the owner to stop, and releases a frame that waits for scripts. Any thread. */
    void stop();

    /** Whether {@link #stop} was called or the user closed the window. */
    boolean stopped();

    /** What the session has cost so far. */
    SessionStats stats();

    /** Unloads every scene and closes the display. */
    @Override
    void close();
}
