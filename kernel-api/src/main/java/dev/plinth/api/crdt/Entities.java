package dev.plinth.api.crdt;

/** SDK entity ids: a 16-bit version above a 16-bit number. */
public final class Entities {
    public static final int ROOT = 0;
    public static final int PLAYER = 1;
    public static final int CAMERA = 2;

    /** Remote players take the numbers from this one to {@link #LAST_REMOTE_PLAYER}. */
    public static final int FIRST_REMOTE_PLAYER = 32;

    public static final int LAST_REMOTE_PLAYER = 255;

    /** Lower numbers belong to the engine. */
    public static final int FIRST_SCENE_NUMBER = 512;

    private Entities() {}

    public static int of(int number, int version) {
        return version << 16 | number;
    }

    public static int number(int entity) {
        return entity & 0xFFFF;
    }

    public static int version(int entity) {
        return entity >>> 16;
    }
}
