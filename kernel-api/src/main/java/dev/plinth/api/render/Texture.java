package dev.plinth.api.render;

import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;

/**
 * An image and how it is sampled. Until the image loads, a material looks as it does without it.
 */
public record Texture(Asset<Image> image, Wrap wrap, Filter filter) {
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
