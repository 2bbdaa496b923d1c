package dev.plinth.player;

import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.space.Viewport;
import java.util.List;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.propertytypes.ServiceRanking;

/** Draws the other players as capsules, each in a colour that its address chooses. */
@Component
// After the system that moves them, so that a newcomer shows at once.
@ServiceRanking(-1)
public final class CrowdFigures implements SpaceSystem {
    private final List<Viewport.Figure> figures = Figures.others();

    @Override
    public void update(Space space, Frame frame) {
        if (Crowd.of(space).onlooking()) {
            return;
        }
        for (Avatar avatar : Crowd.of(space).avatars()) {
            space.viewport()
                    .show(
                            figures.get(
                                    Math.floorMod(
                                            avatar.profile().address().hashCode(), figures.size())),
                            avatar.pose());
        }
    }
}
