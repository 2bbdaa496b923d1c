package dev.plinth.hud;

import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Space;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** The scenes that the HUD is attached to. Frame thread only. */
final class Guests {
    private final Set<Guest> all = new LinkedHashSet<>();

    void add(Guest guest) {
        all.add(guest);
    }

    void remove(Guest guest) {
        all.remove(guest);
    }

    Collection<Guest> all() {
        return all;
    }

    Optional<Guest> of(Scene scene) {
        String id = scene.definition().id();
        return all.stream()
                .filter(guest -> guest.world.scene().definition().id().equals(id))
                .findFirst();
    }

    /** The scene on whose parcels the player stands, which may not have started yet. */
    static Optional<Scene> underfoot(Space space) {
        Parcel parcel = Parcel.under(space.player().position());
        return space.scenes().stream()
                .filter(scene -> scene.definition().standsOn(parcel))
                .findFirst();
    }
}
