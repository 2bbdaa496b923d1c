package dev.plinth.api.render;

import dev.plinth.api.asset.Size;
import org.osgi.annotation.versioning.ConsumerType;

/** Service: draws views. Building one is cheap and touches no device. Frame thread only. */
@ConsumerType
public interface Renderer {
    /**
     * Opens a resizable window.
     *
     * @throws NoDisplayException if this machine can show none
     */
    Display openWindow(Size size, String title) throws RenderException;

    /** Opens a target that needs no display. */
    Display openOffscreen(Size size) throws RenderException;
}
