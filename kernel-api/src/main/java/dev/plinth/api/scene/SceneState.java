package dev.plinth.api.scene;

/** A scene's place in its life. */
public enum SceneState {
    NOT_STARTED("NotStarted"),
    /** The script is being evaluated, or {@code onStart} has not finished. */
    STARTING("Starting"),
    RUNNING("Running"),
    /** Suspended by faults in a module; swapping that bundle resumes the scene. */
    ENGINE_ERROR("EngineError"),
    /** Suspended by faults in a component system; swapping that bundle resumes the scene. */
    ECS_ERROR("EcsError"),
    /** Stopped by its own doing: its files did not load, it kept throwing, or it broke a limit. */
    JAVASCRIPT_ERROR("JavaScriptError"),
    /** Waiting for the tick in progress. */
    DISPOSING("Disposing"),
    DISPOSED("Disposed");

    private final String label;

    SceneState(String label) {
        this.label = label;
    }

    /** The name in logs and statistics. */
    public String label() {
        return label;
    }

    public boolean suspended() {
        return this == ENGINE_ERROR || this == ECS_ERROR;
    }

    public boolean failed() {
        return suspended() || this == JAVASCRIPT_ERROR;
    }
}
