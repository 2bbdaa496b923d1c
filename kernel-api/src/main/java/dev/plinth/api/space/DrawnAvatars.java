package dev.plinth.api.space;

import dev.plinth.api.render.View;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * The avatars of one frame. It is asked only when a picture is made, perhaps several times, and
 * must not throw. Frame thread only.
 */
@ConsumerType
public interface DrawnAvatars {
    /** Visits their meshes. The local player is among them while the viewport has its figure. */
    void forEachDrawable(View.Visitor visitor);

    /** Visits their name tags. */
    void forEachPanel(View.PanelVisitor visitor);
}
