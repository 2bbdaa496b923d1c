package dev.plinth.pulse.wire;

/**
 * The linear quantisations of pulse_shared.proto. Unity works in floats, and rounds ties to even.
 */
public enum Scale {
    IN_PARCEL(0, 16, 8),
    HEIGHT(0, 200, 13),
    DEGREES(0, 360, 7),
    MOVEMENT_BLEND(0, 3, 5),
    SLIDE_BLEND(0, 1, 4),
    POINT_ACROSS(-3000, 3000, 17),
    POINT_HEIGHT(0, 200, 7);

    private final float min;
    private final float span;
    private final int largest;

    Scale(int min, int max, int bits) {
        this.min = min;
        span = max - min;
        largest = (1 << bits) - 1;
    }

    /** Clamps to the range. What is not a number becomes its start. */
    public int encode(float value) {
        return (int) Math.rint(Math.clamp((value - min) / span, 0, 1) * largest);
    }

    public float decode(int code) {
        return (float) code / largest * span + min;
    }

    public boolean holds(int code) {
        return code >= 0 && code <= largest;
    }
}
