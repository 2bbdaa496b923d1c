package dev.plinth.pulse.wire;

import dev.plinth.api.scene.Parcel;

/** The parcels that Pulse can number: Genesis City and two more on each side, in every realm. */
public final class Grid {
    public static final Parcel MIN = new Parcel(-152, -152);
    public static final Parcel MAX = new Parcel(165, 160);

    private static final int WIDTH = MAX.x() - MIN.x() + 1;

    private Grid() {}

    /** Ask this before {@link #index}, which would give another parcel's for one outside. */
    public static boolean holds(Parcel parcel) {
        return parcel.x() >= MIN.x()
                && parcel.x() <= MAX.x()
                && parcel.y() >= MIN.y()
                && parcel.y() <= MAX.y();
    }

    static boolean holds(int index) {
        return index >= 0 && index <= index(MAX);
    }

    public static int index(Parcel parcel) {
        return parcel.x() - MIN.x() + (parcel.y() - MIN.y()) * WIDTH;
    }

    public static Parcel parcel(int index) {
        return new Parcel(index % WIDTH + MIN.x(), index / WIDTH + MIN.y());
    }
}
