package dev.plinth.pulse.server;

import decentraland.pulse.PulseClient.ClientMessage;
import decentraland.pulse.PulseClient.SceneListenerAoi;
import dev.plinth.api.scene.Parcel;
import dev.plinth.pulse.wire.Areas;
import dev.plinth.pulse.wire.Farewell;
import dev.plinth.pulse.wire.Grid;
import java.util.List;
import java.util.Optional;

/** A scene listener: it is unseen, and sees whoever stands on its parcels. */
final class Onlooker implements Part {
    private List<SceneListenerAoi> areas;

    Onlooker(List<SceneListenerAoi> areas) throws Foul {
        this.areas = checked(areas);
    }

    @Override
    public void hear(ClientMessage message, long now) throws Foul {
        if (message.hasSceneListenerUpdate()) {
            areas = checked(message.getSceneListenerUpdate().getAoiList());
        }
    }

    @Override
    public Optional<Figure> figure() {
        return Optional.empty();
    }

    @Override
    public int interval(Figure other) {
        Parcel parcel = Grid.parcel(other.state().getParcelIndex());
        return areas.stream()
                        .anyMatch(
                                area ->
                                        area.getRealm().equals(other.realm())
                                                && Areas.contains(area, parcel))
                ? 1
                : Audience.UNSEEN;
    }

    private static List<SceneListenerAoi> checked(List<SceneListenerAoi> areas) throws Foul {
        Foul.unless(Areas.valid(areas), Farewell.INVALID_SCENE_LISTENER_FIELD);
        return areas;
    }
}
