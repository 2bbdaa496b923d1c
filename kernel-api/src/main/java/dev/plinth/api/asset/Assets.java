package dev.plinth.api.asset;

import org.osgi.annotation.versioning.ProviderType;

/** One scene's assets. */
@ProviderType
public interface Assets {
    /**
     * Returns the one handle for a scene file or a URL. Nothing is read until something is to be
     * drawn. A failure is logged once, with the source and the cause.
     */
    Asset<Image> image(String source);
}
