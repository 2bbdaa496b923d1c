package dev.plinth.comms;

import dev.plinth.api.comms.RoomAssignment;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.Whereabouts;
import dev.plinth.comms.RoomPlan.ByScene;
import dev.plinth.comms.RoomPlan.Use;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The rooms that a space's player should be in at the moment. Frame thread only. */
final class Itinerary {
    private static final Logger LOG = LoggerFactory.getLogger(Itinerary.class);

    private final Space space;
    private final Planner planner;
    private final Recent<String> said = new Recent<>();
    private final Map<Scene, Request> requests = new LinkedHashMap<>();
    private Planner.@Nullable Place place;
    private List<RoomPlan> planned = List.of();

    private record Request(RoomPlan plan, CompletableFuture<Boolean> joined) {}

    Itinerary(Space space, Settings settings) {
        this.space = space;
        planner =
                new Planner(
                        settings,
                        () -> settings.flag(Settings.OFFLINE, false),
                        text -> once(text, LOG::info),
                        text -> once(text, LOG::warn));
    }

    private void once(String text, Consumer<String> log) {
        if (said.add(text)) {
            log.accept(text);
        }
    }

    Optional<Realm> realm() {
        return Optional.ofNullable(place).map(Planner.Place::realm);
    }

    /** The realm in which other players' profiles may be looked up. */
    Optional<Realm> realmOfProfiles() {
        return realm().filter(planner::looksUpPeers);
    }

    /** Looks where the player is now. */
    void review(List<Scene> scenes) {
        Whereabouts whereabouts = Whereabouts.of(space);
        Planner.Place now =
                whereabouts
                        .realm()
                        .map(realm -> placeIn(realm, whereabouts.previewId(), scenes))
                        .orElse(null);
        if (!Objects.equals(now, place)) {
            place = now;
            planned = now == null ? List.of() : planner.plan(now);
        }
    }

    private Planner.Place placeIn(Realm realm, Optional<String> previewId, List<Scene> scenes) {
        List<SceneDefinition> land =
                scenes.stream()
                        .map(Scene::definition)
                        .filter(scene -> !scene.manifest().portable())
                        .toList();
        Optional<String> before = Optional.ofNullable(place).flatMap(Planner.Place::sceneId);
        return new Planner.Place(
                realm,
                previewId,
                land.stream()
                        .filter(scene -> previewId.equals(Optional.of(scene.id())))
                        .findFirst()
                        .map(scene -> scene.manifest().base()),
                land.stream()
                        .filter(
                                scene ->
                                        space.authoritative()
                                                || scene.manifest()
                                                        .covers(space.player().position()))
                        .findFirst()
                        .or(
                                () ->
                                        land.stream()
                                                .filter(
                                                        scene ->
                                                                before.equals(
                                                                        Optional.of(scene.id())))
                                                .findFirst())
                        .map(SceneDefinition::id),
                space.authoritative(),
                RoomAssignment.of(space).adapter());
    }

    /** Whether a scene has named a room, and so may be waiting for it. */
    boolean hasRequests() {
        return !requests.isEmpty();
    }

    List<RoomPlan> plans() {
        return requests.isEmpty()
                ? planned
                : Stream.concat(planned.stream(), requests.values().stream().map(Request::plan))
                        .toList();
    }

    /** Plans a room that a scene has named, in place of any that it named before. */
    CompletionStage<Boolean> request(Scene scene, String adapter) {
        // Pulse opens its own socket, which a scene's network rules would not reach.
        Optional<Adapter> parsed = Adapter.parse(adapter).filter(found -> !found.isPulse());
        if (parsed.isEmpty()) {
            return CompletableFuture.completedStage(false);
        }
        SceneDefinition definition = scene.definition();
        var request =
                new Request(
                        RoomPlan.of(
                                        Use.SCENE,
                                        parsed.get(),
                                        definition.realm().name(),
                                        new ByScene(scene))
                                .forScene(definition.id()),
                        new CompletableFuture<>());
        Request earlier = requests.put(scene, request);
        if (earlier != null) {
            earlier.joined().complete(false);
        }
        return request.joined();
    }

    /** Answers the scenes whose rooms have been joined or have failed, and forgets the failed. */
    void settle(List<Scene> scenes, Collection<Room> rooms) {
        requests.entrySet()
                .removeIf(
                        entry -> {
                            Request request = entry.getValue();
                            Optional<Room> room =
                                    rooms.stream()
                                            .filter(open -> open.plan().equals(request.plan()))
                                            .findFirst();
                            boolean gone = !scenes.contains(entry.getKey());
                            if (room.filter(Room::joined).isPresent()) {
                                request.joined().complete(true);
                            } else if (gone || room.map(Room::hasFailed).orElse(true)) {
                                request.joined().complete(false);
                            }
                            return gone || !request.joined().getNow(true);
                        });
    }

    void abandon() {
        settle(List.of(), List.of());
    }
}
