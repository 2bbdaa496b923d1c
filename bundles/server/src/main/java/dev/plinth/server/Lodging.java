package dev.plinth.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.RoomAssignment;
import dev.plinth.api.engine.SceneLog;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Session;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;

/** One scene of an orchestrated server, from its order to its removal. Frame thread only. */
final class Lodging {
    private static final Duration RENEWAL_MARGIN = Duration.ofMinutes(5);
    private static final Duration RENEWAL_PAUSE = Duration.ofSeconds(30);

    /** A room that does not let the server in for this long is reported, for a new adapter. */
    private static final Duration ROOM_PATIENCE = Duration.ofSeconds(30);

    private final String urn;
    private final Events events;
    private final LogLines log;
    private final Storage storage;
    private final House house;
    private final Output.Lane statuses;
    private @Nullable CompletableFuture<SceneDefinition> finding;
    private @Nullable Running running;
    private Optional<String> adapter = Optional.empty();
    private @Nullable Cadence roomDeadline;
    private Instant nextRenewal = Instant.MIN;
    private boolean toldLive;
    private boolean toldBroken;
    private boolean toldInRoom;

    /** What all scenes share. */
    record House(Session session, Services services, SceneFinder finder, double ticksPerSecond) {}

    private record Running(Tenant tenant, StateLines state, StatsLines stats) {}

    Lodging(Order.Add order, Events events, LogLines log, Storage storage, House house) {
        urn = order.urn();
        this.events = events;
        this.log = log;
        this.storage = storage;
        this.house = house;
        statuses = events.output().lane(Output.CONTROL, 64);
        finding =
                CompletableFuture.supplyAsync(
                        () -> find(house.finder(), order), Thread::startVirtualThread);
    }

    private static SceneDefinition find(SceneFinder finder, Order.Add order) {
        try {
            return finder.find(order);
        } catch (SceneLoadException e) {
            throw new CompletionException(e);
        }
    }

    boolean canStayFor(Order.Add order) {
        return order.urn().equals(urn) && !toldBroken;
    }

    void take(Order.Add order) {
        order.delegation().ifPresent(this::delegate);
        events.tell("scene-added");
        adapter = order.adapter();
        toldLive = false;
        toldInRoom = false;
        roomDeadline = null;
        assignRoom();
    }

    private void assignRoom() {
        Running now = running;
        if (now != null && adapter.isPresent()) {
            RoomAssignment.of(now.tenant().scene().space()).assign(adapter.get());
        }
    }

    void delegate(String encoded) {
        try {
            Delegation next = Delegation.parse(encoded, house.services());
            boolean ours =
                    next.sceneId.equalsIgnoreCase(events.scene())
                            || urn.split("\\?", 2)[0].equalsIgnoreCase(
                                    "urn:decentraland:entity:" + next.sceneId);
            if (!ours || !storage.delegation().map(next::renews).orElse(true)) {
                throw new Refusal("it is for another scene");
            }
            storage.delegate(next);
            events.tell("storage-delegation-set");
        } catch (Refusal e) {
            events.tell("error", "bad storage delegation: " + e.getMessage());
        }
    }

    void afterFrame() {
        if (finding != null && finding.isDone()) {
            start(finding);
            finding = null;
        }
        Running now = running;
        if (now != null) {
            watch(now.tenant());
            watchRoom(now.tenant().scene());
            now.state().afterFrame();
            now.stats().afterFrame();
        }
        storage.delegation().ifPresent(this::renewIfDue);
    }

    private void start(CompletableFuture<SceneDefinition> found) {
        if (found.isCompletedExceptionally()) {
            String problem = String.valueOf(found.exceptionNow().getMessage());
            log.write(SceneLog.Kind.ENGINE_ERROR, problem);
            tellBroken(problem);
            return;
        }
        var tenant =
                new Tenant(
                        events.scene(),
                        found.resultNow(),
                        storage,
                        house.session(),
                        house.ticksPerSecond());
        running =
                new Running(
                        tenant,
                        new StateLines(tenant, events.output()),
                        new StatsLines(tenant, log, events.output()));
        assignRoom();
    }

    private void watch(Tenant tenant) {
        if (!toldLive && tenant.scene().ticks() > 0) {
            toldLive = true;
            roomDeadline = toldInRoom || adapter.isEmpty() ? null : new Cadence(ROOM_PATIENCE);
            events.tell("scene-live");
        }
        if (!tenant.broken()) {
            toldBroken = false;
        } else if (!toldBroken) {
            tellBroken(tenant.scene().problem().orElse(tenant.scene().state().label()));
        }
    }

    private void tellBroken(String problem) {
        toldBroken = true;
        events.tell("scene-broken", problem);
    }

    private void watchRoom(Scene scene) {
        boolean inRoom =
                house.services().find(Comms.class).filter(comms -> comms.inRoom(scene)).isPresent();
        if (inRoom != toldInRoom || (roomDeadline != null && roomDeadline.takeDue())) {
            toldInRoom = inRoom;
            roomDeadline = null;
            events.tell(inRoom ? "scene-room-connected" : "scene-room-disconnected");
        }
    }

    private void renewIfDue(Delegation delegation) {
        Instant now = Instant.now();
        if (now.plus(RENEWAL_MARGIN).isAfter(delegation.expiration) && now.isAfter(nextRenewal)) {
            nextRenewal = now.plus(RENEWAL_PAUSE);
            events.tell("storage-delegation-request");
        }
    }

    void tellStatus() {
        ObjectNode status =
                events.event("scene-status")
                        .put("tick", running == null ? 0 : running.tenant().scene().ticks())
                        .put("broken", toldBroken);
        statuses.offer(() -> status);
    }

    void close() {
        if (running != null) {
            var _ = house.session().closeSpace(running.tenant().scene().space());
        }
    }
}
