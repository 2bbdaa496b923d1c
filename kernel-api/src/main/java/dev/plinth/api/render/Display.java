package dev.plinth.api.render;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.space.Input;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A window or an offscreen target. It keeps nothing that the next view cannot rebuild. Frame thread
 * only.
 */
@ConsumerType
public interface Display extends AutoCloseable {
    /** Handles the window's events, and returns the input since the last call. */
    Input poll();

    /**
     * Hides the cursor and keeps it in the window, or frees it. Called before each frame's draw.
     */
    default void lockPointer(boolean locked) {}

    /** Changes the window's title. Frame thread. */
    default void setTitle(String title) {}

    /**
     * Says where the caret is, in pixels, or that no text is being edited. Called in each frame.
     */
    default void editText(Optional<Rect> caret) {}

    /** Puts text on the clipboard. */
    default void copy(String text) {}

    /** How many pixels make a point of an interface. */
    default float scale() {
        return 1;
    }

    /** Whether the user has asked to close the window. */
    boolean closeRequested();

    /** The current size, which the user may have changed. */
    Size size();

    /** Submits a frame without waiting for it, and returns how many draw calls it took. */
    int draw(View view) throws RenderException;

    /** Draws a picture of any size and waits for it. */
    Capture capture(View view, Size size) throws RenderException;

    @Override
    void close();

    /** An opaque sRGB picture, and how many draw calls it took. */
    record Capture(Image image, int drawCalls) {}
}
