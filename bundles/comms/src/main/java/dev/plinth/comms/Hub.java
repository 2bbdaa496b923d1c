package dev.plinth.comms;

import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One space's multiplayer. Frame thread only. */
final class Hub implements Participant.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(Hub.class);

    /** Frames between two looks at where the player is. */
    private static final int REVIEW_FRAMES = 8;

    /** The SDK runs a scene's main function in its first tick. */
    private static final int ARRIVAL_TICKS = 2;

    private static final double ARRIVAL_SECONDS = 30;

    private final Space space;
    private final Services services;
    private final Clock clock;
    private final SceneMail mail;
    private final Lookouts lookouts;
    private final Itinerary itinerary;
    private final Roster roster;
    private final Talk talk;
    private final Profiles profiles;
    private List<Scene> scenes = List.of();
    private volatile List<Parcel> parcels = List.of();
    private volatile Parcel standing = new Parcel(0, 0);
    private @Nullable CompletableFuture<Profile> login;
    private @Nullable CompletableFuture<Profile> dressing;
    private @Nullable Participant participant;
    private volatile @Nullable Presence presence;
    private double arrivalEnds;

    Hub(
            Space space,
            Services services,
            Settings settings,
            Clock clock,
            SceneMail mail,
            Lookouts lookouts) {
        this.space = space;
        this.services = services;
        this.clock = clock;
        this.lookouts = lookouts;
        this.mail = mail;
        itinerary = new Itinerary(space, settings);
        roster = new Roster(space, clock);
        profiles = new Profiles(services);
        talk = new Talk(services, clock);
    }

    Space space() {
        return space;
    }

    /** Empty while no room is planned. */
    Optional<Participant> participant() {
        return Optional.ofNullable(participant);
    }

    /** Empty while no room is planned. Any thread. */
    Optional<Presence> presence() {
        return Optional.ofNullable(presence);
    }

    boolean say(String text) {
        return participant != null && talk.say(participant, text);
    }

    CompletionStage<Boolean> join(Scene scene, String adapter) {
        return itinerary.request(scene, adapter);
    }

    void update(Frame frame) {
        review(frame);
        roster.begin(frame.seconds());
        List<RoomPlan> plans = itinerary.plans();
        if (plans.isEmpty()) {
            leave();
            dressAlone();
        } else if (participant == null) {
            logIn();
        }
        if (participant != null) {
            standing = Parcel.under(space.player().position());
            follow(participant, plans);
            mail.route(scenes, participant.rooms());
            participant.update(
                    space.player(),
                    LocalPlayer.of(space).airborne(),
                    frame.seconds(),
                    Crowd.of(space).localEmoting().playing());
            mail.flush(participant.self());
            itinerary.settle(scenes, participant.rooms());
        }
        roster.update(address -> profiles.deployed(itinerary.realmOfProfiles(), address));
    }

    private void follow(Participant own, List<RoomPlan> plans) {
        if (!space.authoritative()) {
            own.follow(plans, _ -> new RoomLog());
            return;
        }
        own.follow(
                plans.stream().filter(plan -> plan.use() != RoomPlan.Use.PULSE).toList(),
                _ -> new RoomLog());
        for (RoomPlan plan : plans) {
            if (plan.use() == RoomPlan.Use.PULSE) {
                lookouts.share(plan, own.self(), roster, parcels);
            }
        }
    }

    private void review(Frame frame) {
        List<Scene> loaded = space.scenes();
        if (loaded.equals(scenes) && frame.number() % REVIEW_FRAMES != 0) {
            return;
        }
        if (!loaded.equals(scenes)) {
            scenes = loaded;
            parcels =
                    loaded.stream()
                            .map(scene -> scene.definition().manifest())
                            .filter(manifest -> !manifest.portable())
                            .flatMap(manifest -> manifest.parcels().stream())
                            .distinct()
                            .toList();
        }
        Optional<Realm> before = itinerary.realm();
        itinerary.review(loaded);
        if (before.isPresent() && !before.equals(itinerary.realm())) {
            leave();
            roster.clear();
        }
    }

    private void logIn() {
        if (login == null) {
            arrivalEnds = clock.real() + ARRIVAL_SECONDS;
            login =
                    profiles.own(itinerary.realm())
                            .whenComplete(
                                    (_, failure) -> {
                                        if (failure != null) {
                                            LOG.warn(
                                                    "Carrying on alone, because the player has no identity");
                                        }
                                    })
                            .toCompletableFuture();
        }
        if (login.isCompletedExceptionally()) {
            mail.idle();
            itinerary.abandon();
        } else if (login.isDone()) {
            var self =
                    new Participant.Self(
                            new InstalledIdentity(services),
                            login.join(),
                            space.authoritative(),
                            () -> parcels);
            if (!self.server()) {
                Crowd.of(space).setLocal(self.profile());
            }
            if (itinerary.hasRequests()
                    || clock.real() > arrivalEnds
                    || scenes.stream().noneMatch(this::isStartingUnderfoot)) {
                participant = new Participant(services, self, clock, this);
                presence =
                        new RosterPresence(
                                roster,
                                self.server() ? Optional.empty() : Optional.of(self.profile()),
                                () -> standing);
            }
        }
    }

    /** Other copies of a scene greet a newcomer at once, so its own should be listening by then. */
    private boolean isStartingUnderfoot(Scene scene) {
        SceneManifest manifest = scene.definition().manifest();
        return !manifest.portable()
                && (space.authoritative() || manifest.covers(space.player().position()))
                && !scene.state().failed()
                && scene.ticks() < ARRIVAL_TICKS;
    }

    private void leave() {
        if (participant != null) {
            mail.flush(participant.self());
            participant.close();
            participant = null;
            presence = null;
            lookouts.leave(roster);
        }
        login = null;
        mail.idle();
    }

    /** Leaves the crowd standing, for this bundle's successor. */
    void close() {
        leave();
        itinerary.abandon();
    }

    /** With no room to join, a wallet still wears what it has deployed. */
    private void dressAlone() {
        Crowd crowd = Crowd.of(space);
        if (dressing == null
                && itinerary.realm().isPresent()
                && crowd.local().filter(own -> own.user().getHasConnectedWeb3()).isPresent()) {
            dressing = profiles.own(itinerary.realm());
            space.assets().await(dressing.exceptionally(_ -> crowd.local().orElseThrow()));
        }
        if (dressing != null && dressing.state() == Future.State.SUCCESS) {
            crowd.setLocal(dressing.resultNow());
        }
    }

    @Override
    public void joined(Room room, String peer) {
        roster.joined(room, peer);
    }

    @Override
    public void left(Room room, String peer, boolean cutOff) {
        roster.left(room, peer, cutOff);
    }

    @Override
    public void received(Room room, String peer, Packet packet) {
        if (packet.hasScene()) {
            mail.receive(room, peer, packet);
        } else if (packet.hasChat()) {
            roster.find(peer).ifPresent(speaker -> talk.receive(speaker, packet));
        } else {
            roster.received(room, peer, packet);
        }
    }
}
