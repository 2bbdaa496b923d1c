package dev.plinth.api.quad;

import dev.plinth.api.render.Texture;

/** What a quad shows. The quad's colour multiplies it. Immutable. */
public sealed interface Fill {
    /** The whole quad. */
    Fill SOLID = new Shape(0, 0);

    /**
     * A rectangle, measured in the quad's own units.
     *
     * @param border how thick its rim is, if only that is drawn; 0 fills it
     */
    record Shape(float cornerRadius, float border) implements Fill {}

    /**
     * An image. The quad is not drawn until that has loaded.
     *
     * @param part from 0 to 1 across the image, counted from its top left corner
     * @param skewX how far that part moves right from the quad's top to its bottom
     * @param skewY how far it moves down from the quad's left to its right
     */
    record Picture(Texture texture, Rect part, float skewX, float skewY) implements Fill {
        /** Makes an upright one. */
        public Picture(Texture texture, Rect part) {
            this(texture, part, 0, 0);
        }
    }

    /**
     * The inside of a distance field. Growth and half the blur together should stay within its
     * spread.
     *
     * @param growth moves the edge outwards, in texels
     * @param blur how many texels the edge fades over; 0 keeps it one pixel wide
     * @param hollow whether to draw only what the growth added
     */
    record Field(DistanceField field, float growth, float blur, boolean hollow) implements Fill {}
}
