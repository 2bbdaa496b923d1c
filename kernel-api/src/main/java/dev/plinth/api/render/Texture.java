package dev.plinth.api.render;

import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;

/**
 * An image and how it is sampled. Until the image loads, a material looks as it does without it.
 *
 * @param wrap along U
 * @param wrapV along V
 */
public record Texture(Asset<Image> image, Wrap wrap, Filter filter, Wrap wrapV) {
    /** Makes a texture that wraps alike in both directions. */
    public Texture(Asset<Image> image, Wrap wrap, Filter filter) {
        this(image, wrap, filter, wrap);
    }

    /** What lies beyond the image's edge. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR
    }

    /** How texels are blended. */
    public enum Filter {
        POINT,
        BILINEAR,
        TRILINEAR
    }
}
