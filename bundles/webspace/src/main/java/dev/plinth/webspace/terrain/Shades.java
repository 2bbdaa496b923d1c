package dev.plinth.webspace.terrain;

import dev.plinth.api.render.Color;
import dev.plinth.webspace.document.Rgba;

/** The terrain's colours, which darken with height. Immutable. */
public record Shades(Rgba ground, Rgba edge, Rgba grass) {
    /** A drop of more voxels than this is a cliff. */
    private static final int STEP = 3;

    Color top(int voxels) {
        float rise = Math.clamp((voxels - 6) / 42f, 0, 1);
        return washed(ground, 11 + 68 * rise * rise * (3 - 2 * rise));
    }

    Color wall(int voxels, int drop) {
        return drop > STEP ? washed(edge, 15) : top(voxels);
    }

    Color blade() {
        return washed(grass, 0);
    }

    /** A light colour loses more levels, so that the slope shows; daylight then pales each. */
    private static Color washed(Rgba color, float levels) {
        int lightest = Math.max(color.r(), Math.max(color.g(), color.b()));
        int darkest = Math.min(color.r(), Math.min(color.g(), color.b()));
        float loss = levels * Math.min(3, (lightest + darkest) / 127.5f);
        return Color.ofSrgb(
                paled(color.r() - loss), paled(color.g() - loss), paled(color.b() - loss), 1);
    }

    private static float paled(float level) {
        return 0.18f + 0.7f * Math.max(level, 0) / 255;
    }
}
