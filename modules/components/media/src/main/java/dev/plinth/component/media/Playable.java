package dev.plinth.component.media;

/** One entity's AudioSource, AudioStream or VideoPlayer. */
interface Playable<T> extends AutoCloseable {
    /** Hears the component being written, even with the value that it had. */
    void set(T value);

    /** Takes up where the bundle's last version was. Follows the first {@link #set}. */
    void resume(Progress progress);

    Progress progress();

    void update(Moment moment, Speakers speakers);

    /** Tells the scene what has happened. Once a tick. */
    void report(Events events);

    @Override
    void close();

    /** A scene's number within bounds, or the default if it gave none that is usable. */
    static float bounded(boolean given, float value, float fallback, float min, float max) {
        return given && !Float.isNaN(value) ? Math.clamp(value, min, max) : fallback;
    }
}
