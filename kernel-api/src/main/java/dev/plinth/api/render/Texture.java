package dev.plinth.api.render;

import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;

/**
 * An image and how it is sampled. Until the image loads, a material looks as it does without it.
 * Immutable.
 */
public record Texture(Asset<Image> image, Wrap wrapU, Wrap wrapV, Filter filter) {
    /** Makes a texture that wraps alike in both directions. */
    public Texture(Asset<Image> image, Wrap wrap, Filter filter) {
        this(image, wrap, wrap, filter);
    }

    /** What lies beyond the image's edge. */
    public enum Wrap {
        /** The image again. */
        REPEAT,
        /** The texels of the edge. */
        CLAMP,
        /** The image again, flipped each time. */
        MIRROR
    }

    /** How texels are blended. */
    public enum Filter {
        /** The nearest texel. */
        POINT,
        /** A mix of the four nearest. */
        BILINEAR,
        /** As {@link #BILINEAR}, and mixed between mipmaps. */
        TRILINEAR
    }
}
