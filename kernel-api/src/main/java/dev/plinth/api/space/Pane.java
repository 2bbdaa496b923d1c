package dev.plinth.api.space;

import dev.plinth.api.quad.Sheet;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * A flat interface over the picture, which gets the pointer before the world does. It is asked only
 * when something is drawn or pointed at, so a headless run costs it nothing. Neither method may
 * throw. Frame thread only.
 */
@ConsumerType
public interface Pane {
    /** What it looks like now, the lowest sheet first. */
    List<Sheet> sheets();

    /** Whether it takes the pointer at this pixel. */
    boolean covers(Input.Cursor cursor);
}
