package dev.plinth.component.ui;

import decentraland.sdk.components.common.Texts.TextAlignMode;
import dev.plinth.api.quad.Rect;
import dev.plinth.api.text.TextBox;

/**
 * Where something stands in a larger box.
 *
 * @param across from 0 on the left to 1 on the right
 * @param down from 0 at the top to 1 at the bottom
 */
record Alignment(float across, float down) {
    private static final int COLUMNS = 3;

    /** TextAlignMode counts through three rows, from the top left. Unset, it is the middle. */
    static Alignment of(boolean set, int mode) {
        int cell =
                set && mode >= 0 && mode < COLUMNS * COLUMNS
                        ? mode
                        : TextAlignMode.TAM_MIDDLE_CENTER_VALUE;
        int row = cell / COLUMNS;
        return new Alignment(cell % COLUMNS / 2f, row / 2f);
    }

    TextBox.Align ofLines() {
        if (across == 0) {
            return TextBox.Align.LEFT;
        }
        return across == 1 ? TextBox.Align.RIGHT : TextBox.Align.CENTER;
    }

    float x(Rect box, float width) {
        return box.x() + Math.round((box.width() - width) * across);
    }

    float y(Rect box, float height) {
        return box.y() + Math.round((box.height() - height) * down);
    }
}
