package dev.plinth.api.quad;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Size;

/**
 * A shape that stays sharp at any size, such as a glyph: each texel holds its distance from the
 * shape's edge. Immutable, and compared by identity, so share it. A renderer packs many into one
 * texture.
 */
public final class DistanceField {
    /** The longest side, in texels. */
    public static final int MAX_SIDE = 512;

    private final Size size;
    private final float spread;
    private final ByteString texels;

    /**
     * Wraps texels.
     *
     * @param spread how many texels from the edge the values reach 0, outside, and 255, inside
     * @param texels a byte each, in rows from the top
     */
    public DistanceField(Size size, float spread, ByteString texels) {
        if (Math.max(size.width(), size.height()) > MAX_SIDE || !(spread > 0)) {
            throw new IllegalArgumentException(
                    "a field needs a spread, and sides of at most " + MAX_SIDE);
        }
        if (texels.size() != size.width() * size.height()) {
            throw new IllegalArgumentException(texels.size() + " bytes are no " + size + " field");
        }
        this.size = size;
        this.spread = spread;
        this.texels = texels;
    }

    /** Its size in texels. */
    public Size size() {
        return size;
    }

    /** How many texels from the edge the values run out. */
    public float spread() {
        return spread;
    }

    /** A byte for each texel, in rows from the top. */
    public ByteString texels() {
        return texels;
    }
}
