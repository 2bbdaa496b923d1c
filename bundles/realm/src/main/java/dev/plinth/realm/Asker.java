package dev.plinth.realm;

import dev.plinth.api.scene.Scene;

/** Who names a realm. */
enum Asker {
    USER,
    SCENE_UNDER_DEVELOPMENT,
    DEPLOYED_SCENE;

    static Asker of(Scene scene) {
        return scene.definition().realm().preview() ? SCENE_UNDER_DEVELOPMENT : DEPLOYED_SCENE;
    }

    /** Whether the realm may be on this machine or its network. */
    boolean trusted() {
        return this != DEPLOYED_SCENE;
    }
}
