package dev.plinth.avatars;

import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import dev.plinth.avatars.content.Library;
import dev.plinth.avatars.content.Repertoire;
import dev.plinth.avatars.content.Wardrobe;
import dev.plinth.avatars.look.Look;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** All the avatars of one space. */
final class Troupe {
    final Space space;
    final Actor local;

    private final Services services;
    private final Crowd crowd;
    private final Map<Avatar, Actor> others = new LinkedHashMap<>();
    private final Map<String, Actor> byAddress = new HashMap<>();
    private final Set<Actor> actors = new LinkedHashSet<>();
    private final Set<Runnable> directions = new LinkedHashSet<>();
    private volatile Wardrobe wardrobe;
    private Repertoire repertoire;

    Troupe(Space space, Services services) {
        this.space = space;
        this.services = services;
        crowd = Crowd.of(space);
        local =
                new Actor(
                        space.player(),
                        crowd.localEmoting(),
                        Look.of(Profile.unknown("0x0000"), true),
                        0);
        actors.add(local);
        wardrobe =
                new Wardrobe(new Library(services, space.assets(), Whereabouts.of(space).realm()));
        repertoire = new Repertoire(wardrobe.library(), space);
    }

    Wardrobe wardrobe() {
        return wardrobe;
    }

    /** That of the realm which the player is in now. */
    Repertoire repertoire() {
        Optional<Realm> realm = Whereabouts.of(space).realm();
        if (realm.isPresent() && !realm.equals(wardrobe.library().realm())) {
            close();
            wardrobe = new Wardrobe(new Library(services, space.assets(), realm));
            repertoire = new Repertoire(wardrobe.library(), space);
        }
        return repertoire;
    }

    Set<Actor> actors() {
        return actors;
    }

    /** The local player's and the others'. */
    Stream<Actor> players() {
        return Stream.concat(Stream.of(local), others.values().stream());
    }

    /** Takes an address in lower case. */
    Optional<Actor> player(String address) {
        return address.equals(local.address())
                ? Optional.of(local)
                : Optional.ofNullable(byAddress.get(address));
    }

    void add(Actor actor) {
        actors.add(actor);
    }

    void remove(Actor actor) {
        actors.remove(actor);
        actor.close();
    }

    /** Takes something that marks actors as a scene wants them, before each picture. */
    void direct(Runnable direction) {
        directions.add(direction);
    }

    void stopDirecting(Runnable direction) {
        directions.remove(direction);
    }

    void mark() {
        for (Actor actor : actors) {
            actor.hidden = false;
            actor.nameless = false;
            actor.plate = null;
        }
        directions.forEach(Runnable::run);
        local.present = space.viewport().figure().isPresent();
    }

    void update(Frame frame) {
        LocalPlayer player = LocalPlayer.of(space);
        crowd.local().ifPresent(profile -> local.follow(profile, true));
        local.velocity.set(player.velocity());
        local.airborne = player.airborne();
        followCrowd();
        Repertoire emotes = repertoire();
        for (Actor actor : actors) {
            actor.update(frame.deltaSeconds(), emotes);
        }
    }

    private void followCrowd() {
        Set<Avatar> avatars = crowd.avatars();
        others.entrySet()
                .removeIf(
                        entry -> {
                            boolean gone = !avatars.contains(entry.getKey());
                            if (gone) {
                                byAddress.remove(entry.getValue().address());
                                remove(entry.getValue());
                            }
                            return gone;
                        });
        for (Avatar avatar : avatars) {
            Actor actor = others.computeIfAbsent(avatar, this::welcome);
            actor.follow(avatar.profile(), false);
            actor.velocity.set(avatar.velocity());
            actor.airborne = avatar.airborne();
        }
    }

    private Actor welcome(Avatar avatar) {
        String address = avatar.profile().address();
        var actor =
                new Actor(
                        avatar.pose(),
                        avatar.emoting(),
                        Look.of(avatar.profile(), false),
                        address.hashCode());
        byAddress.put(address, actor);
        add(actor);
        return actor;
    }

    /** Gives back the memory of wearables and emotes. Any thread. */
    void close() {
        wardrobe.library().close();
    }
}
