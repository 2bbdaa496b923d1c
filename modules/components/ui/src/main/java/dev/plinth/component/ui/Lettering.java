package dev.plinth.component.ui;

import decentraland.sdk.components.common.Texts;
import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBlock;
import dev.plinth.api.text.TextBox;
import dev.plinth.api.text.TextStyle;
import dev.plinth.api.text.Typesetter;

/**
 * Turns the SDK's settings for text into the typesetter's.
 *
 * @param scale pixels in a point
 */
record Lettering(Typesetter typesetter, float scale) {
    private static final int DEFAULT_SIZE = 10;
    private static final int LARGEST_SIZE = 4096;

    TextStyle style(int font, boolean sized, int size, Color color) {
        return TextStyle.of(
                switch (font) {
                    case Texts.Font.F_SERIF_VALUE -> TextStyle.Font.SERIF;
                    case Texts.Font.F_MONOSPACE_VALUE -> TextStyle.Font.MONO;
                    default -> TextStyle.Font.SANS;
                },
                scale * (sized ? Math.clamp(size, 0, LARGEST_SIZE) : DEFAULT_SIZE),
                color);
    }

    /** One line, in which tags are text. */
    TextBlock line(String text, TextStyle style) {
        return typesetter.layout(
                text, style, new TextBox(Float.POSITIVE_INFINITY, TextBox.Align.LEFT, 0, 1, false));
    }
}
