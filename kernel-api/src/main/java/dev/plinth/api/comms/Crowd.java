package dev.plinth.api.comms;

import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Space;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the bundle that hears other players meets those that show them. It belongs to the space, so
 * avatars stay in place while any of those bundles is swapped. Frame thread only.
 */
public final class Crowd {
    private static final StateKey<Crowd> KEY = new StateKey<>("dev.plinth.api.crowd", Crowd::new);

    private final Set<Avatar> avatars = new LinkedHashSet<>();
    private final Emoting localEmoting = new Emoting();

    private volatile Optional<Profile> local = Optional.empty();

    private @Nullable Crowd mirrored;

    private Crowd() {}

    /** The space's one instance. */
    public static Crowd of(Space space) {
        return space.kept(KEY);
    }

    /** The other players, in the order of their arrival. A view, which follows changes. */
    public Set<Avatar> avatars() {
        return mirrored != null ? mirrored.avatars() : Collections.unmodifiableSet(avatars);
    }

    /**
     * Makes the space an onlooker's: its scenes are told of another space's players, it joins no
     * room, and nobody in it is drawn. Call it before the space loads a scene.
     */
    public void mirror(Crowd other) {
        mirrored = other;
    }

    /** Whether {@link #mirror} has been called. */
    public boolean onlooking() {
        return mirrored != null;
    }

    /** Shows a player, whose pose is set. */
    public void add(Avatar avatar) {
        avatars.add(avatar);
    }

    /** Takes a player away. */
    public void remove(Avatar avatar) {
        avatars.remove(avatar);
    }

    /**
     * The local player as others know them; empty until their identity has been read, and on a
     * server. Any thread.
     */
    public Optional<Profile> local() {
        return local;
    }

    /** For whoever reads the identity. */
    public void setLocal(Profile profile) {
        local = Optional.of(profile);
    }

    /** The local player's emote. What is started here is told to scenes and to other players. */
    public Emoting localEmoting() {
        return localEmoting;
    }
}
