package dev.plinth.kernel.systems;

import dev.plinth.api.asset.Assets;
import dev.plinth.api.scene.Scene;
import dev.plinth.kernel.ecs.SceneColliders;
import dev.plinth.kernel.extension.Origin;

/** What systems need of their scene. */
public interface SystemHost {
    Scene scene();

    SceneColliders colliders();

    Assets assets();

    /** Whether callbacks may run now. */
    boolean running();

    void systemFault(Origin origin, Throwable fault);

    /** The scene did something wrong. */
    void scriptError(String message);
}
