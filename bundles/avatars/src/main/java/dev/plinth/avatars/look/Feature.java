package dev.plinth.avatars.look;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * Eyes, eyebrows or a mouth. Its colour shows where the mask is black, or everywhere without one.
 */
public record Feature(Image picture, Optional<Image> mask) {
    /** Masking is done on the frame thread. The base features have half as many pixels a side. */
    private static final int MAX_SIDE = 512;

    Material paint(Material material, Color color) {
        return material.withBase(
                mask.isPresent() ? Color.WHITE : color,
                new Texture(
                        Asset.of(mask.map(found -> dye(found, color)).orElse(picture)),
                        Texture.Wrap.CLAMP,
                        Texture.Filter.TRILINEAR));
    }

    private Image dye(Image where, Color color) {
        var size =
                new Size(
                        Math.min(picture.size().width(), MAX_SIDE),
                        Math.min(picture.size().height(), MAX_SIDE));
        // The pixels are encoded, and under a pure gamma a product of lights is one of their codes.
        float[] factors = {encoded(color.r()), encoded(color.g()), encoded(color.b()), 1};
        ByteBuffer plain = picture.rgba().asReadOnlyByteBuffer().slice();
        ByteBuffer stencil = where.rgba().asReadOnlyByteBuffer().slice();
        ByteBuffer dyed = ByteBuffer.allocate(4 * size.width() * size.height());
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                int from = pixel(picture.size(), size, x, y);
                float spared =
                        Byte.toUnsignedInt(stencil.get(pixel(where.size(), size, x, y))) / 255f;
                for (int part = 0; part < factors.length; part++) {
                    dyed.put(
                            (byte)
                                    Math.round(
                                            Byte.toUnsignedInt(plain.get(from + part))
                                                    * (spared + (1 - spared) * factors[part])));
                }
            }
        }
        return new Image(size, ByteString.copyFrom(dyed.flip()));
    }

    private static int pixel(Size source, Size size, int x, int y) {
        return 4
                * (y * source.height() / size.height() * source.width()
                        + x * source.width() / size.width());
    }

    private static float encoded(float light) {
        return (float) Math.pow(light, 1 / 2.2);
    }
}
