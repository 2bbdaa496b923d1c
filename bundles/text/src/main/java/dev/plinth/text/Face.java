package dev.plinth.text;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_MEMORY_MODE_DUPLICATE;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_blob_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_create_from_file_or_fail;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_face_reference;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_face;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_h_extents;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_nominal_glyph;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_set_scale;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_set_synthetic_bold;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_set_synthetic_slant;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.OpenType;
import org.lwjgl.util.harfbuzz.hb_font_extents_t;

/** One typeface in HarfBuzz, compared by identity. */
final class Face implements AutoCloseable {
    /** HarfBuzz's units in an em. */
    static final int EM = 1 << 14;

    private static final float EMBOLDENING = 0.02f;
    private static final float SLANT = 0.2f;

    private final long font;
    private final Map<Imitation, Face> imitations = new HashMap<>();

    private record Imitation(boolean bold, boolean italic) {}

    /** Takes over the reference to the face. */
    private Face(long face) {
        font = hb_font_create(face);
        hb_face_destroy(face);
        hb_font_set_scale(font, EM, EM);
    }

    static Face of(byte[] file) {
        ByteBuffer bytes = MemoryUtil.memAlloc(file.length).put(0, file);
        long blob = hb_blob_create(bytes, HB_MEMORY_MODE_DUPLICATE, 0, null);
        MemoryUtil.memFree(bytes);
        var face = new Face(hb_face_create(blob, 0));
        hb_blob_destroy(blob);
        return face;
    }

    /** Maps the first typeface of a file; empty if it is no font. */
    static Optional<Face> open(Path file) {
        long face = hb_face_create_from_file_or_fail(file.toString(), 0);
        return face == 0 ? Optional.empty() : Optional.of(new Face(face));
    }

    long font() {
        return font;
    }

    boolean has(int codePoint) {
        try (var stack = stackPush()) {
            return hb_font_get_nominal_glyph(font, codePoint, stack.mallocInt(1));
        }
    }

    /** Whether its glyphs have colours of their own. */
    boolean colored() {
        return OpenType.hb_ot_color_has_palettes(hb_font_get_face(font));
    }

    /** This face, thickened and slanted in place of a bold or an italic that it lacks. */
    Face imitating(boolean bold, boolean italic) {
        if (!bold && !italic) {
            return this;
        }
        return imitations.computeIfAbsent(
                new Imitation(bold, italic),
                _ -> {
                    var face = new Face(hb_face_reference(hb_font_get_face(font)));
                    float weight = bold ? EMBOLDENING : 0;
                    hb_font_set_synthetic_bold(face.font, weight, weight, false);
                    hb_font_set_synthetic_slant(face.font, italic ? SLANT : 0);
                    return face;
                });
    }

    Metrics metrics() {
        try (var stack = stackPush()) {
            var extents = hb_font_extents_t.calloc(stack);
            hb_font_get_h_extents(font, extents);
            return new Metrics((float) extents.ascender() / EM, (float) -extents.descender() / EM);
        }
    }

    @Override
    public void close() {
        imitations.values().forEach(Face::close);
        hb_font_destroy(font);
    }

    /** How far a line reaches above and below its baseline, in ems. */
    record Metrics(float ascent, float descent) {}
}
