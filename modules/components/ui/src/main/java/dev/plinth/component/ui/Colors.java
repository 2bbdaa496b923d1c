package dev.plinth.component.ui;

import decentraland.common.Colors.Color4;
import dev.plinth.api.render.Color;

/** Reads the SDK's colours. */
final class Colors {
    private Colors() {}

    static Color of(boolean set, Color4 color, Color unset) {
        return set ? Color.ofSrgb(color.getR(), color.getG(), color.getB(), color.getA()) : unset;
    }

    static Color grey(float level) {
        return Color.ofSrgb(level, level, level, 1);
    }
}
