package dev.plinth.player;

import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Moves the local player and its camera, once the space's owner has spawned it. */
@Component
public final class PlayerSystem implements SpaceSystem {
    private @Nullable Player player;

    @Override
    public void update(Space space, Frame frame) {
        if (LocalPlayer.of(space).spawned()) {
            if (player == null || !player.space().equals(space)) {
                player = new Player(space);
            }
            player.update(frame);
        }
    }
}
