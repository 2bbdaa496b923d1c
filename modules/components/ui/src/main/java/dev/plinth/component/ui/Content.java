package dev.plinth.component.ui;

import dev.plinth.api.quad.Rect;

/** Something that an element shows, and that has a size of its own. */
interface Content {
    /** Returns the size that it wants in pixels, given a width that may be infinite. */
    Rect measure(Lettering lettering, float width);

    void paint(Lettering lettering, Rect box, Brush brush);
}
