package dev.plinth.text;

import dev.plinth.api.render.Color;
import dev.plinth.api.text.TextBox;
import org.jspecify.annotations.Nullable;

/**
 * How one character looks, once the tags around it have had their say. Lengths are in the unit of
 * the size.
 *
 * @param rise how far it stands above the baseline
 * @param spacing added to its width
 * @param cell the width that it is centred in, or 0 for its own
 * @param indent where its line begins, if it is that line's first
 * @param lineHeight from its line's baseline to the next, or NaN for the font's own
 * @param mark the colour behind it
 */
record Look(
        float size,
        Color color,
        boolean bold,
        boolean italic,
        boolean underlined,
        boolean struck,
        boolean unbreakable,
        float rise,
        float spacing,
        float cell,
        float indent,
        float lineHeight,
        TextBox.Align align,
        @Nullable Color mark) {}
