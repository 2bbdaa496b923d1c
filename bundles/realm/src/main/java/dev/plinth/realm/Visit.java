package dev.plinth.realm;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A space's stay in its present worlds. Frame thread only. */
final class Visit {
    private static final Logger LOG = LoggerFactory.getLogger(Visit.class);
    private static final int MAX_NAME_LENGTH = 60;

    private final Space space;
    private final Whereabouts whereabouts;
    private final long number;
    private final Streamer streamer;

    /** The realm's name; absent for scenes in folders, which need no word. */
    private final Optional<String> name;

    private @Nullable Foothold foothold;

    Visit(Engine engine, Settings settings, Space space) {
        this.space = space;
        whereabouts = Whereabouts.of(space);
        number = whereabouts.visit();
        streamer = new Streamer(engine, settings, space);
        Optional<World> world =
                whereabouts.worlds().stream()
                        .findFirst()
                        .filter(it -> it.streams() || !it.realm().baseUrl().startsWith("file:"));
        name =
                world.map(it -> it.realm().name())
                        .map(text -> text.substring(0, Math.min(text.length(), MAX_NAME_LENGTH)));
        if (world.isPresent()) {
            LOG.info(
                    "In {} at {}{}",
                    name.orElseThrow(),
                    Parcel.under(space.player().position()),
                    world.get().arrival().isEmpty() && world.get().streams()
                            ? ", where no scene stands"
                            : "");
            landed();
        }
    }

    boolean isCurrentIn(Space other) {
        return space.equals(other) && number == whereabouts.visit();
    }

    void landed() {
        foothold = new Foothold(space);
        whereabouts.setSettled(whereabouts.worlds().stream().noneMatch(World::streams));
    }

    void update(Frame frame) {
        streamer.update(frame);
        if (foothold != null && !foothold.hold()) {
            foothold = null;
        }
        name.ifPresent(
                it -> space.viewport().note(it + " " + Parcel.under(space.player().position())));
        if (streamer.pending() > 0) {
            space.viewport().note("Scenes to load: " + streamer.pending());
        }
    }
}
