package dev.plinth.webspace.mesh;

import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The few kinds of surface in a world. */
public final class Materials {
    /** Takes its colour from the vertices. */
    public static final Material MATTE = lit(Color.WHITE, 1, 0, Color.BLACK);

    private Materials() {}

    public static Material lit(Color color, float roughness, float metallic, Color emissive) {
        return new Material(
                true,
                color,
                0,
                color.a() < 1,
                metallic,
                roughness,
                emissive,
                Color.WHITE,
                Material.UvTransform.IDENTITY,
                null,
                null,
                null,
                null);
    }

    public static Material unlit(Color color) {
        return unlit(color, 0, color.a() < 1, null);
    }

    /** Shows an image exactly, blended only if it has to be: a blended surface casts no shadow. */
    public static Material picture(Asset<Image> image, Alpha alpha) {
        return unlit(
                Color.WHITE,
                alpha == Alpha.CUT_OUT ? 0.5f : 0,
                alpha == Alpha.BLENDED,
                new Texture(image, Texture.Wrap.CLAMP, Texture.Filter.TRILINEAR));
    }

    private static Material unlit(
            Color color, float cutoff, boolean blended, @Nullable Texture texture) {
        return new Material(
                false,
                color,
                cutoff,
                blended,
                0,
                1,
                Color.BLACK,
                Color.WHITE,
                Material.UvTransform.IDENTITY,
                texture,
                null,
                null,
                null);
    }

    /** A colour with its light scaled. */
    public static Color dimmed(Color color, float share) {
        return new Color(color.r() * share, color.g() * share, color.b() * share, color.a());
    }

    /** What an image's alpha holds. */
    public enum Alpha {
        OPAQUE,
        CUT_OUT,
        BLENDED;

        public static Alpha of(Image image) {
            ByteBuffer rgba = image.rgba().asReadOnlyByteBuffer().slice();
            Alpha found = OPAQUE;
            for (int at = 3; at < rgba.limit(); at += 4) {
                byte alpha = rgba.get(at);
                if (alpha == 0) {
                    found = CUT_OUT;
                } else if (alpha != -1) {
                    return BLENDED;
                }
            }
            return found;
        }
    }
}
