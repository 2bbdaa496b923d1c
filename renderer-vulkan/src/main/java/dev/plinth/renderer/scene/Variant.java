package dev.plinth.renderer.scene;

import dev.plinth.api.render.Material;

/** The bits of variant.glsl, which choose what the mesh shaders do. */
final class Variant {
    static final int LIT = 1;
    static final int CUT_OUT = 2;
    static final int BLENDED = 4;
    static final int DOUBLE_SIDED = 8;
    static final int FLAT = 16;
    static final int COLORED = 32;
    static final int SKINNED = 64;
    static final int MORPHED = 128;

    /** One bit for each {@link TextureSlot} starts here. */
    static final int FIRST_TEXTURE = 256;

    private Variant() {}

    static int of(Material material) {
        return (material.lit() ? LIT : 0)
                | (material.alphaCutoff() > 0 ? CUT_OUT : 0)
                | (material.blended() ? BLENDED : 0)
                | (material.doubleSided() ? DOUBLE_SIDED : 0);
    }
}
