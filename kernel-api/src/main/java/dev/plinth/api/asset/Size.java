package dev.plinth.api.asset;

/** The size of a picture or a window, in pixels. Immutable. */
public record Size(int width, int height) {
    /** The longest side of any picture. */
    public static final int MAX_SIDE = 8192;

    /** Refuses a side below 1 or above {@link #MAX_SIDE}. */
    public Size {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "%dx%d is not between 1x1 and %dx%d"
                            .formatted(width, height, MAX_SIDE, MAX_SIDE));
        }
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
