package dev.plinth.comms;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.comms.Transport;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.Realm;
import dev.plinth.comms.RoomPlan.ByRealm;
import dev.plinth.comms.RoomPlan.ByUser;
import dev.plinth.comms.RoomPlan.Use;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses rooms from the settings and the realm. */
final class Planner {
    private static final String PREVIEW_GATEKEEPER =
            "https://comms-gatekeeper-local.decentraland.org";
    private static final String SDK_PREVIEW = "LocalPreview";
    private static final Parcel GENESIS_MIN = new Parcel(-150, -150);
    private static final Parcel GENESIS_MAX = new Parcel(163, 158);

    private final Settings settings;

    /** Whether Decentraland's own services are out of bounds. */
    private final BooleanSupplier offline;

    private final Consumer<String> notice;
    private final Consumer<String> warning;

    /**
     * Where the player is.
     *
     * @param previewId a preview's entity id
     * @param base the base parcel of a preview's scene
     * @param sceneId of the scene that the player stands in, or last stood in
     * @param server whether it is a server that stands there
     * @param assigned the adapter of a room that replaces the realm's and the user's
     */
    record Place(
            Realm realm,
            Optional<String> previewId,
            Optional<Parcel> base,
            Optional<String> sceneId,
            boolean server,
            Optional<String> assigned) {}

    Planner(
            Settings settings,
            BooleanSupplier offline,
            Consumer<String> notice,
            Consumer<String> warning) {
        this.settings = settings;
        this.offline = offline;
        this.notice = notice;
        this.warning = warning;
    }

    List<RoomPlan> plan(Place place) {
        var plans = new ArrayList<RoomPlan>();
        for (Function<Place, List<RoomPlan>> part :
                List.<Function<Place, List<RoomPlan>>>of(this::rooms, this::pulse)) {
            try {
                plans.addAll(part.apply(place));
            } catch (SettingsException e) {
                warning.accept(e.getMessage() + "; carrying on without it");
            }
        }
        return plans;
    }

    /** A target on disk tells no server whom the player meets, unless an option names one. */
    boolean looksUpPeers(Realm realm) {
        return settings.text(CommsOptions.PROFILES).isPresent()
                || hasComms(realm)
                || realm.lambdasUrl().isPresent();
    }

    private List<RoomPlan> rooms(Place place) {
        Realm realm = place.realm();
        Optional<String> chosen = place.assigned().or(() -> settings.text(CommsOptions.ADAPTER));
        if (chosen.isPresent()) {
            if (Adapter.isOffline(chosen.get())) {
                return List.of();
            }
            var plan =
                    RoomPlan.of(
                            Use.SHARED,
                            CommsOptions.room(chosen.get()),
                            realm.name(),
                            new ByUser());
            return List.of(place.previewId().map(plan::forScene).orElse(plan));
        }
        if (!hasComms(realm)) {
            return List.of();
        }
        Optional<Adapter> own =
                Adapter.parse(realm.commsAdapter()).filter(adapter -> !adapter.isPulse());
        if (own.isEmpty()) {
            warning.accept("The realm's comms adapter is malformed; carrying on without a room");
            return List.of();
        }
        // Another preview than the SDK's, such as a host's, has its server in its own room.
        if (realm.preview() && realm.name().equals(SDK_PREVIEW)) {
            return List.of(previewRoom(place, own.get()));
        }
        // A realm that runs its own ws-room is unknown to any gatekeeper.
        return own.get().transport().equals("ws-room")
                ? List.of(RoomPlan.of(Use.SHARED, own.get(), realm.name(), new ByRealm(realm)))
                : hostedRooms(place, own.get());
    }

    private RoomPlan previewRoom(Place place, Adapter own) {
        Realm realm = place.realm();
        boolean reachable = reachesGatekeeper();
        if (reachable && place.previewId().isPresent()) {
            return RoomPlan.of(
                            Use.SHARED,
                            gatekeeper(place, PREVIEW_GATEKEEPER),
                            realm.name(),
                            new ByRealm(realm))
                    .forScene(place.previewId().get())
                    .orElse(own);
        }
        notice.accept(
                "The scene room is the realm's "
                        + own
                        + ", not the gatekeeper's, because "
                        + (reachable ? "the preview has no entity id" : "of --offline"));
        return RoomPlan.of(Use.SHARED, own, realm.name(), new ByRealm(realm));
    }

    private List<RoomPlan> hostedRooms(Place place, Adapter own) {
        Realm realm = place.realm();
        var plans = new ArrayList<RoomPlan>();
        if (!place.server()) {
            plans.add(RoomPlan.of(Use.ISLAND, own, realm.name(), new ByRealm(realm)));
        }
        place.sceneId()
                .ifPresent(
                        id ->
                                sceneRoom(place, own, id)
                                        .ifPresent(
                                                room ->
                                                        plans.add(
                                                                RoomPlan.of(
                                                                                Use.SCENE,
                                                                                room,
                                                                                realm.name(),
                                                                                new ByRealm(realm))
                                                                        .forScene(id))));
        return plans;
    }

    private Optional<Adapter> sceneRoom(Place place, Adapter own, String sceneId) {
        Realm realm = place.realm();
        Matcher origin = Pattern.compile("https?://[^/]+").matcher(own.address());
        boolean world = own.transport().equals("signed-login") && realm.name().endsWith(".eth");
        if (world && !place.server() && origin.lookingAt()) {
            return Optional.of(
                    new Adapter(
                            Transport.GATEKEEPER,
                            "%s/worlds/%s/scenes/%s/comms"
                                    .formatted(
                                            origin.group(),
                                            URLEncoder.encode(realm.name(), UTF_8),
                                            URLEncoder.encode(sceneId, UTF_8))));
        }
        if (!reachesGatekeeper()) {
            notice.accept("Carrying on without a scene room, because of --offline");
            return Optional.empty();
        }
        return Optional.of(gatekeeper(place, "https://comms-gatekeeper." + domain(realm)));
    }

    /** One that the user named may be on loopback. */
    private boolean reachesGatekeeper() {
        return !offline() || settings.text(CommsOptions.GATEKEEPER).isPresent();
    }

    private Adapter gatekeeper(Place place, String usual) {
        String base =
                settings.text(CommsOptions.GATEKEEPER).orElse(usual).strip().replaceFirst("/$", "");
        return new Adapter(
                Transport.GATEKEEPER,
                base + (place.server() ? "/get-server-scene-adapter" : "/get-scene-adapter"));
    }

    private List<RoomPlan> pulse(Place place) {
        Realm realm = place.realm();
        boolean usual =
                hasComms(realm)
                        && settings.text(CommsOptions.ADAPTER).filter(Adapter::isOffline).isEmpty();
        String choice = settings.text(CommsOptions.PULSE).orElse(Boolean.toString(usual)).strip();
        if (choice.equalsIgnoreCase("false")) {
            return List.of();
        }
        boolean hosted = choice.equalsIgnoreCase("true");
        Adapter server =
                CommsOptions.pulse(hosted ? "pulse-server." + domain(realm) + ":7777" : choice);
        place.base()
                .filter(Planner::outsideGenesisCity)
                .ifPresent(
                        base ->
                                warning.accept(
                                        "The base parcel %s is outside Genesis City (%s to %s), where Pulse cannot place players"
                                                .formatted(base, GENESIS_MIN, GENESIS_MAX)));
        if (hosted && offline()) {
            notice.accept("Carrying on without Pulse, because of --offline");
            return List.of();
        }
        String key =
                settings.text(CommsOptions.PULSE_REALM)
                        .orElse(
                                realm.preview()
                                        ? place.previewId().map(RealmKey::ofPreview).orElse("")
                                        : realm.name());
        if (key.isEmpty() || key.length() > RealmKey.MAX_LENGTH) {
            warning.accept(
                    "Carrying on without Pulse, because "
                            + (realm.preview()
                                    ? "the preview has no entity id to make a realm key of"
                                    : "the realm has no name of 1 to 255 characters"));
            return List.of();
        }
        return List.of(RoomPlan.of(Use.PULSE, server, key, new ByUser()));
    }

    private static boolean outsideGenesisCity(Parcel parcel) {
        return parcel.x() < GENESIS_MIN.x()
                || parcel.x() > GENESIS_MAX.x()
                || parcel.y() < GENESIS_MIN.y()
                || parcel.y() > GENESIS_MAX.y();
    }

    /** A target on disk has none, whatever its files say. */
    static boolean hasComms(Realm realm) {
        return realm.baseUrl().startsWith("http") && !Adapter.isOffline(realm.commsAdapter());
    }

    private String domain(Realm realm) {
        boolean staging =
                realm.baseUrl().matches("https://[^/]*\\.decentraland\\.zone(/.*)?")
                        || settings.text("realm.environment")
                                .filter("zone"::equalsIgnoreCase)
                                .isPresent();
        return staging ? "decentraland.zone" : "decentraland.org";
    }

    private boolean offline() {
        return offline.getAsBoolean();
    }
}
