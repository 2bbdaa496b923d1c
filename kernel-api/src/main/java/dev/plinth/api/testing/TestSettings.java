package dev.plinth.api.testing;

/**
 * The keys of the settings through which a test command instructs {@code ~system/Testing}. Any
 * thread.
 */
public final class TestSettings {
    /** Whether a scene that is no local preview may move the camera and take screenshots. */
    public static final String REMOTE_SCENES = "testing.remote-scenes";

    /** Whether a screenshot replaces its stored snapshot. */
    public static final String UPDATE_SNAPSHOTS = "testing.update-snapshots";

    /** The folder for screenshots that differ from their snapshots. */
    public static final String DIFFS = "testing.diffs";

    private TestSettings() {}
}
