package dev.plinth.component.playeridentity;

import dev.plinth.api.comms.Crowd;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Shows a scene the players who stand in it, as entities. */
@Component
public final class PlayerIdentitySystem implements ComponentSystem {
    @Override
    public List<ComponentType<?>> provides() {
        return List.of(Likeness.IDENTITY, Likeness.BASE, Likeness.EQUIPPED, Likeness.EMOTES);
    }

    @Override
    public void attach(SceneWorld world) {
        Crowd crowd = Crowd.of(world.scene().space());
        var local = new Likeness(world, Entities.PLAYER, crowd.localEmoting());
        var visitors = new Visitors(world, crowd);
        world.on(Phase.ANIMATE, 0, _ -> visitors.follow());
        world.on(
                Phase.REPLY,
                0,
                _ -> {
                    crowd.local().ifPresent(local::describe);
                    local.reportEmotes();
                    visitors.replied();
                });
    }
}
