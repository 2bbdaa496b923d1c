package dev.plinth.component.ui;

import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.space.Space;
import dev.plinth.api.world.SceneWorld;

/** Whether a scene's interface is to be seen. */
final class Curtain {
    private final SceneWorld world;

    Curtain(SceneWorld world) {
        this.world = world;
    }

    boolean isOpen() {
        Space space = world.scene().space();
        if (!world.hasPlayer() || LocalPlayer.of(space).interfaceHidden()) {
            return false;
        }
        return !world.scene().definition().manifest().portable()
                || world.scene().definition().system()
                || space.scenes().stream()
                        .map(scene -> scene.definition().manifest())
                        .filter(it -> !it.portable() && it.covers(space.player().position()))
                        .findFirst()
                        .filter(Curtain::hidesPortables)
                        .isEmpty();
    }

    private static boolean hidesPortables(SceneManifest manifest) {
        return manifest.toggles("portableExperiences", "hideUi")
                || manifest.toggles("portableExperiences", "disabled");
    }
}
