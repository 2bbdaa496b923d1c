package dev.plinth.api.scene;

/** A scene's place in its life. */
public enum SceneState {
    /** Its script and {@code main.crdt} are being read. */
    NOT_STARTED("NotStarted"),
    /** The script is being evaluated, or {@code onStart} has not finished. */
    STARTING("Starting"),
    /** It ticks, and its systems run. */
    RUNNING("Running"),
    /** Suspended by faults in a module; swapping that bundle resumes the scene. */
    ENGINE_ERROR("EngineError"),
    /** Suspended by faults in a component system; swapping that bundle resumes the scene. */
    ECS_ERROR("EcsError"),
    /** Stopped by its own doing: its files did not load, it kept throwing, or it broke a limit. */
    JAVASCRIPT_ERROR("JavaScriptError"),
    /** Waiting for the tick in progress. */
    DISPOSING("Disposing"),
    /** Gone. */
    DISPOSED("Disposed");

    private final String label;

    SceneState(String label) {
        this.label = label;
    }

    /** The name in logs and statistics. */
    public String label() {
        return label;
    }

    /** Whether faults of a bundle have halted it until that bundle is swapped. */
    public boolean suspended() {
        return this == ENGINE_ERROR || this == ECS_ERROR;
    }

    /** Whether it is suspended, or has been stopped by its own doing. */
    public boolean failed() {
        return suspended() || this == JAVASCRIPT_ERROR;
    }
}
