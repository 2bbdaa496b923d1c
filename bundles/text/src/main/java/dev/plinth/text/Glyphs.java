package dev.plinth.text;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_glyph_extents;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_draw_create_or_fail;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_draw_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_draw_glyph;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_draw_render;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_draw_set_extents;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_draw_set_scale_factor;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_image_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_image_get_buffer;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_image_get_extents;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_create_or_fail;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_glyph;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_render;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_set_extents;
import static org.lwjgl.util.harfbuzz.HarfBuzzRaster.hb_raster_paint_set_scale_factor;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.quad.DistanceField;
import dev.plinth.api.quad.Fill;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.render.Texture;
import java.nio.ByteBuffer;
import org.lwjgl.util.harfbuzz.hb_glyph_extents_t;
import org.lwjgl.util.harfbuzz.hb_raster_extents_t;

/** Draws each glyph once: an outline as a distance field, and an emoji as a picture. */
final class Glyphs implements AutoCloseable {
    /** Texels in an em of a distance field. */
    static final int EM = 64;

    /** How far a field reaches past its glyph, in texels. */
    static final int SPREAD = 9;

    private static final int EMOJI_EM = 128;
    private static final int EMOJI_MARGIN = 4;

    /** Up to 7 KB each, or 100 KB for an emoji. */
    private static final int KEPT = 8192;

    private static final int EMOJI_WEIGHT = 16;
    private static final int OPAQUE_BLACK = 0xff;

    private final long outliner = hb_raster_draw_create_or_fail();
    private final long painter = hb_raster_paint_create_or_fail();
    private final Recent<Key, Glyph> recent =
            new Recent<>(KEPT, key -> key.face().colored() ? EMOJI_WEIGHT : 1);

    private record Key(Face face, int glyph) {}

    /** Areas are in ems from the pen, with Y down. */
    sealed interface Glyph {}

    record Blank() implements Glyph {}

    record Outlined(Rect area, Fill.Field fill) implements Glyph {}

    record Colored(Rect area, Fill.Picture picture) implements Glyph {}

    Glyphs() {
        float fine = (float) Face.EM / (EM * DistanceTransform.FINENESS);
        hb_raster_draw_set_scale_factor(outliner, fine, fine);
        hb_raster_paint_set_scale_factor(
                painter, (float) Face.EM / EMOJI_EM, (float) Face.EM / EMOJI_EM);
    }

    Glyph of(Face face, int glyph) {
        return recent.get(new Key(face, glyph), this::draw);
    }

    private Glyph draw(Key key) {
        boolean colored = key.face().colored();
        int em = colored ? EMOJI_EM : EM;
        int margin = colored ? EMOJI_MARGIN : SPREAD;
        long font = key.face().font();
        try (var stack = stackPush()) {
            var ink = hb_glyph_extents_t.calloc(stack);
            if (!hb_font_get_glyph_extents(font, key.glyph(), ink)
                    || ink.width() <= 0
                    || ink.height() >= 0) {
                return new Blank();
            }
            int unitsPerTexel = Face.EM / em;
            int left = Math.floorDiv(ink.x_bearing(), unitsPerTexel) - margin;
            int bottom = Math.floorDiv(ink.y_bearing() + ink.height(), unitsPerTexel) - margin;
            var size =
                    new Size(
                            Math.min(
                                    Math.ceilDiv(ink.x_bearing() + ink.width(), unitsPerTexel)
                                            + margin
                                            - left,
                                    DistanceField.MAX_SIDE),
                            Math.min(
                                    Math.ceilDiv(ink.y_bearing(), unitsPerTexel) + margin - bottom,
                                    DistanceField.MAX_SIDE));
            Rect area =
                    new Rect(left, -bottom - size.height(), size.width(), size.height())
                            .placed(0, 0, 1f / em);
            int fineness = colored ? 1 : DistanceTransform.FINENESS;
            var extents =
                    hb_raster_extents_t
                            .calloc(stack)
                            .set(
                                    left * fineness,
                                    bottom * fineness,
                                    size.width() * fineness,
                                    size.height() * fineness,
                                    0);
            // LWJGL still passes a pen and a palette, and reads a result. This HarfBuzz has none.
            if (colored) {
                hb_raster_paint_set_extents(painter, extents);
                hb_raster_paint_glyph(painter, font, key.glyph(), 0, 0, 0, OPAQUE_BLACK);
                return new Colored(
                        area, picture(size, rows(hb_raster_paint_render(painter), extents, 4)));
            }
            hb_raster_draw_set_extents(outliner, extents);
            hb_raster_draw_glyph(outliner, font, key.glyph(), 0, 0);
            byte[] coverage = rows(hb_raster_draw_render(outliner), extents, 1);
            return new Outlined(
                    area,
                    new Fill.Field(DistanceTransform.of(coverage, size, SPREAD), 0, 0, false));
        }
    }

    /** Takes the pixels out of HarfBuzz's image, whose rows are padded and start at the bottom. */
    private static byte[] rows(long image, hb_raster_extents_t extents, int pixelBytes) {
        int rowBytes = extents.width() * pixelBytes;
        int height = extents.height();
        byte[] pixels = new byte[rowBytes * height];
        if (image != 0) {
            hb_raster_image_get_extents(image, extents);
            ByteBuffer source =
                    requireNonNull(
                            hb_raster_image_get_buffer(image, (long) extents.stride() * height));
            for (int row = 0; row < height; row++) {
                source.get((height - 1 - row) * extents.stride(), pixels, row * rowBytes, rowBytes);
            }
            hb_raster_image_destroy(image);
        }
        return pixels;
    }

    /**
     * From premultiplied BGRA. Clear pixels take the mean colour, or filtering would add a dark
     * rim.
     */
    private static Fill.Picture picture(Size size, byte[] bgra) {
        long[] sums = new long[4];
        for (int i = 0; i < bgra.length; i++) {
            sums[i % 4] += Byte.toUnsignedInt(bgra[i]);
        }
        byte[] rgba = new byte[bgra.length];
        for (int at = 0; at < bgra.length; at += 4) {
            int alpha = Byte.toUnsignedInt(bgra[at + 3]);
            for (int channel = 0; channel < 3; channel++) {
                long straight =
                        alpha == 0
                                ? sums[channel] * 255 / Math.max(1, sums[3])
                                : Byte.toUnsignedLong(bgra[at + channel]) * 255 / alpha;
                rgba[at + 2 - channel] = (byte) Math.min(straight, 255);
            }
            rgba[at + 3] = (byte) alpha;
        }
        Asset<Image> image = Asset.of(new Image(size, ByteString.copyFrom(rgba)));
        return new Fill.Picture(
                new Texture(image, Texture.Wrap.CLAMP, Texture.Filter.TRILINEAR), Rect.UNIT);
    }

    @Override
    public void close() {
        hb_raster_draw_destroy(outliner);
        hb_raster_paint_destroy(painter);
    }
}
