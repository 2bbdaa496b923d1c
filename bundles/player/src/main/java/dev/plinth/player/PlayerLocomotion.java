package dev.plinth.player;

import dev.plinth.api.player.Locomotion;
import dev.plinth.api.scene.Scene;
import java.util.concurrent.CompletionStage;
import org.osgi.service.component.annotations.Component;

/** Serves {@code movePlayerTo}. */
@Component
public final class PlayerLocomotion implements Locomotion {
    @Override
    public CompletionStage<Boolean> move(Scene scene, Move move) {
        return new Trip(new Memory(scene.space())).begin(scene, move);
    }
}
