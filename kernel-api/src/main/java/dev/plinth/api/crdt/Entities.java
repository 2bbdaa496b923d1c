package dev.plinth.api.crdt;

/** SDK entity ids: a 16-bit version above a 16-bit number. Any thread. */
public final class Entities {
    /** The scene's origin, which also carries the components that concern the whole scene. */
    public static final int ROOT = 0;

    /** The local player. */
    public static final int PLAYER = 1;

    /** The camera. */
    public static final int CAMERA = 2;

    /** Remote players take the numbers from this one to {@link #LAST_REMOTE_PLAYER}. */
    public static final int FIRST_REMOTE_PLAYER = 32;

    /** The highest number of a remote player. */
    public static final int LAST_REMOTE_PLAYER = 255;

    /** Lower numbers belong to the engine. */
    public static final int FIRST_SCENE_NUMBER = 512;

    private Entities() {}

    /** The id of one version of an entity's number. */
    public static int of(int number, int version) {
        return version << 16 | number;
    }

    /** The part of an id that is used again after the entity has been deleted. */
    public static int number(int entity) {
        return entity & 0xFFFF;
    }

    /** The part of an id that rises each time that its number is used again. */
    public static int version(int entity) {
        return entity >>> 16;
    }
}
