package dev.plinth.api.asset;

import org.osgi.annotation.versioning.ProviderType;

/**
 * An image that may be another in each frame. A renderer keeps one texture for it, and overwrites
 * that. Frame thread only.
 */
@ProviderType
public interface Video extends Asset<Image> {
    /** Makes this picture its value. */
    void show(Image picture);

    /** Leaves it without a value. Whoever has shown a picture calls this on leaving. */
    void clear();
}
