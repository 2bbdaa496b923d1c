package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Material;

/**
 * How a drawable is drawn. The low bits are those of variant.glsl, and begin with one for each
 * {@link TextureSlot}. The bits that matter to depth alone are the highest.
 */
final class Variant {
    static final int TEXTURES = 63;
    static final int LIT = 64;
    static final int BLENDED = 128;
    static final int FLAT = 256;
    static final int COLORED = 512;
    static final int CUT_OUT = 1024;
    static final int SKINNED = 2048;
    static final int MORPHED = 4096;
    static final int DOUBLE_SIDED = 8192;
    static final int MIRRORED = 16384;

    /** Those that shaders read. */
    static final int SHADED = DOUBLE_SIDED - 1;

    private Variant() {}

    static int of(Material material, boolean mirrored) {
        return (material.lit() ? LIT : 0)
                | (material.alphaCutoff() > 0 ? CUT_OUT : 0)
                | (material.blended() ? BLENDED : 0)
                | (material.doubleSided() ? DOUBLE_SIDED : 0)
                | (mirrored ? MIRRORED : 0);
    }

    /** Drops what has no bearing on which pixels are covered. */
    static int forDepth(int variant) {
        int alpha = TextureSlot.BASE.bit | TextureSlot.ALPHA.bit | COLORED;
        return variant & (-CUT_OUT | ((variant & CUT_OUT) != 0 ? alpha : 0));
    }
}
