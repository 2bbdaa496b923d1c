package dev.plinth.player;

import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.player.FollowRanks;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Moves the local player and its camera, once the space's owner has spawned it. */
@Component
public final class PlayerSystem implements SpaceSystem, ComponentSystem {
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

    @Override
    public List<ComponentType<?>> provides() {
        return List.of();
    }

    /** A scene animates after the player has moved, so the player and the camera then catch up. */
    @Override
    public void attach(SceneWorld world) {
        follow(world, FollowRanks.CARRY_PLAYER, Player::ride);
        follow(world, FollowRanks.MOVE_CAMERA, Player::refocus);
    }

    private void follow(SceneWorld world, int rank, BiConsumer<Player, Frame> step) {
        world.on(
                Phase.TRANSFORM,
                rank,
                frame -> {
                    if (world.hasPlayer()
                            && player != null
                            && player.space().equals(world.scene().space())) {
                        step.accept(player, frame);
                    }
                });
    }
}
