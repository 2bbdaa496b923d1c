package dev.plinth.component.nftshape;

import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import org.jspecify.annotations.Nullable;

/** What frames are made of. All are two-sided, so no triangle's winding matters. */
final class Finishes {
    static final Material GOLD = lit(0xffc65a, 1, 0.35f);
    static final Material BRONZE = lit(0xb8873f, 1, 0.45f);
    static final Material STEEL = lit(0xc9ced6, 1, 0.35f);
    static final Material OAK = lit(0xb98a56, 0, 0.7f);
    static final Material WALNUT = lit(0x5b3a24, 0, 0.55f);
    static final Material BLACK = lit(0x16161a, 0, 0.5f);
    static final Material GREY = lit(0x8b8d92, 0, 0.6f);
    static final Material WHITE = lit(0xf4f2ee, 0, 0.7f);
    static final Material LINEN = lit(0xe3d6b8, 0, 1);
    static final Material RED = lit(0xd8332c, 0, 0.3f);

    private Finishes() {}

    static Material unlit(Color color, @Nullable Texture texture) {
        return material(false, color, 0, 1, texture);
    }

    private static Material lit(int rgb, float metallic, float roughness) {
        Color color =
                Color.ofSrgb((rgb >> 16) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, 1);
        return material(true, color, metallic, roughness, null);
    }

    private static Material material(
            boolean lit, Color color, float metallic, float roughness, @Nullable Texture texture) {
        return new Material(
                lit,
                color,
                0,
                texture != null,
                metallic,
                roughness,
                Color.BLACK,
                Color.WHITE,
                Material.UvTransform.IDENTITY,
                texture,
                null,
                null,
                null,
                null,
                true,
                Material.Finish.PLAIN);
    }
}
