package dev.plinth.comms;

import decentraland.common.sdk.UserDataOuterClass.UserData;
import decentraland.kernel.comms.rfc4.Comms.Packet;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.net.Network;
import dev.plinth.api.net.Urls;
import dev.plinth.api.net.WebRequest;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One space's multiplayer. Frame thread only. */
final class Hub implements Participant.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(Hub.class);

    /** Frames between two looks at where the player is. */
    private static final int REVIEW_FRAMES = 8;

    private static final int MAX_PROFILE_BYTES = 256 * 1024;

    /** The SDK runs a scene's main function in its first tick. */
    private static final int ARRIVAL_TICKS = 2;

    private static final double ARRIVAL_SECONDS = 30;

    private final Space space;
    private final Services services;
    private final Settings settings;
    private final Clock clock;
    private final SceneMail mail;
    private final Itinerary itinerary;
    private final Roster roster;
    private final Talk talk;
    private List<Scene> scenes = List.of();
    private volatile List<Parcel> parcels = List.of();
    private volatile Parcel standing = new Parcel(0, 0);
    private @Nullable CompletableFuture<UserData> login;
    private @Nullable Participant participant;
    private double arrivalEnds;

    Hub(Space space, Services services, Settings settings, Clock clock, SceneMail mail) {
        this.space = space;
        this.services = services;
        this.settings = settings;
        this.clock = clock;
        this.mail = mail;
        itinerary = new Itinerary(space, settings);
        roster = new Roster(Crowd.of(space), clock);
        talk = new Talk(services, clock);
    }

    Space space() {
        return space;
    }

    /** Empty while no room is planned. */
    Optional<Participant> participant() {
        return Optional.ofNullable(participant);
    }

    Presence presence(Participant.Self self) {
        return new RosterPresence(
                roster,
                self.server() ? Optional.empty() : Optional.of(self.profile()),
                () -> standing);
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
        } else if (participant == null) {
            logIn();
        }
        if (participant != null) {
            standing = Parcel.under(space.player().position());
            participant.follow(plans, _ -> new RoomLog());
            mail.route(scenes, participant.rooms());
            participant.update(
                    space.player(), frame.seconds(), Crowd.of(space).localEmoting().playing());
            mail.flush(participant.self());
            itinerary.settle(scenes, participant.rooms());
        }
        roster.update(this::fetchProfile);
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
                    Identity.forScene(services, Identity::profile)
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
                            new Profile(login.join(), List.of()),
                            settings.flag(CommsOptions.SERVER, false),
                            () -> parcels);
            if (!self.server()) {
                Crowd.of(space).setLocal(self.profile());
            }
            if (itinerary.hasRequests()
                    || clock.real() > arrivalEnds
                    || scenes.stream().noneMatch(this::isStartingUnderfoot)) {
                participant = new Participant(services, self, clock, this);
            }
        }
    }

    /** Other copies of a scene greet a newcomer at once, so its own should be listening by then. */
    private boolean isStartingUnderfoot(Scene scene) {
        SceneManifest manifest = scene.definition().manifest();
        return !manifest.portable()
                && manifest.covers(space.player().position())
                && !scene.state().failed()
                && scene.ticks() < ARRIVAL_TICKS;
    }

    private void leave() {
        if (participant != null) {
            mail.flush(participant.self());
            participant.close();
            participant = null;
        }
        login = null;
        mail.idle();
    }

    /** Leaves the crowd standing, for this bundle's successor. */
    void close() {
        leave();
        itinerary.abandon();
    }

    private CompletableFuture<String> fetchProfile(String address) {
        Optional<String> base = itinerary.profilesUrl();
        Optional<Network> network = services.find(Network.class);
        try {
            if (base.isPresent() && network.isPresent()) {
                return network.get()
                        .forEngine()
                        .fetch(
                                WebRequest.of("GET", Urls.parse(base.get() + "/" + address))
                                        .withMaxBytes(MAX_PROFILE_BYTES))
                        .handle(
                                (response, failure) ->
                                        failure == null && response.ok()
                                                ? response.body().toStringUtf8()
                                                : "");
            }
        } catch (URISyntaxException e) {
            LOG.warn("{} is unusable: {}", CommsOptions.PROFILES, e.getReason());
        }
        return CompletableFuture.completedFuture("");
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
