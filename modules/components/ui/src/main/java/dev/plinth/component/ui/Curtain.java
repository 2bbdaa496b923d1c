package dev.plinth.component.ui;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.space.Space;
import dev.plinth.api.world.SceneWorld;
import java.io.UncheckedIOException;

/** Whether a scene's interface is to be seen. */
final class Curtain {
    private final SceneWorld world;
    private String readManifest = "";
    private boolean hidesPortables;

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
                        .filter(this::hidesPortables)
                        .isEmpty();
    }

    private boolean hidesPortables(SceneManifest manifest) {
        if (!manifest.json().equals(readManifest)) {
            readManifest = manifest.json();
            try {
                String toggle =
                        new ObjectMapper()
                                .readTree(readManifest)
                                .at("/featureToggles/portableExperiences")
                                .asText();
                hidesPortables =
                        toggle.equalsIgnoreCase("hideUi") || toggle.equalsIgnoreCase("disabled");
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        }
        return hidesPortables;
    }
}
