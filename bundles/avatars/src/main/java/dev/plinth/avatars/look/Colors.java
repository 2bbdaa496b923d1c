package dev.plinth.avatars.look;

import decentraland.common.Colors.Color3;
import dev.plinth.api.render.Color;

/** An avatar's colours. Only our own avatar has a shirt to dye. */
public record Colors(Color skin, Color hair, Color eyes, Color shirt) {
    Color of(Tint tint) {
        return switch (tint) {
            case NONE -> Color.WHITE;
            case SKIN -> skin;
            case HAIR -> hair;
            case EYES -> eyes;
            case SHIRT -> shirt;
        };
    }

    /** Reads {@code 0xrrggbb}. */
    public static Color rgb(int rgb) {
        return Color.ofSrgb(
                (rgb >> 16 & 0xff) / 255f, (rgb >> 8 & 0xff) / 255f, (rgb & 0xff) / 255f, 1);
    }

    /** Anything past white is white. */
    public static Color of(Color3 color) {
        return Color.ofSrgb(
                Math.min(1, color.getR()), Math.min(1, color.getG()), Math.min(1, color.getB()), 1);
    }
}
