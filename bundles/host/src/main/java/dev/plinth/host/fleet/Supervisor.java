package dev.plinth.host.fleet;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plinth.host.relay.Feed;
import dev.plinth.host.relay.Feeds;
import dev.plinth.host.relay.Snapshot;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Clean;
import dev.plinth.host.text.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps each scene running in some process. One lock orders what the main thread, the targets, the
 * routes and each process's reader do, so that no line of a finished run is taken for the next
 * one's.
 */
public final class Supervisor {
    private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);
    private static final Duration FULL_PAUSE = Duration.ofSeconds(2);
    private static final int MAX_REASON = 500;

    private final Policy policy;
    private final Launcher launcher;
    private final Feeds feeds;

    final Map<String, Tenant> tenants = new LinkedHashMap<>();
    final Map<Integer, Server> servers = new TreeMap<>();
    final Tally tally = new Tally();
    private final Console console;
    private boolean stopping;

    /** What has happened since the host started. */
    static final class Tally {
        final Usage usage = new Usage();
        long processesStarted;
        long processesLost;
        long failures;
        long quarantines;
    }

    public Supervisor(Policy policy, Launcher launcher, Feeds feeds, Console console) {
        this.console = console;
        this.policy = policy;
        this.launcher = launcher;
        this.feeds = feeds;
    }

    /** Runs a scene, afresh and with a clean record if it is known already. */
    public synchronized void run(Listing scene) {
        Feed feed = feeds.open(scene);
        Tenant tenant = tenants.computeIfAbsent(scene.id(), _ -> new Tenant(feed));
        tenant.forgive();
        end(tenant, Tenant.Phase.WAITING, Duration.ZERO);
    }

    public synchronized void remove(String id) {
        Tenant tenant = tenants.remove(id);
        if (tenant != null) {
            end(tenant, Tenant.Phase.WAITING, Duration.ZERO);
            feeds.retire(id);
            String name = tenant.scene().name();
            console.log(() -> LOG.info("{} is no longer hosted", name));
        }
    }

    /** Whether each scene has gone live or failed at least once. */
    public synchronized boolean settled() {
        return tenants.values().stream().allMatch(tenant -> tenant.tried);
    }

    /** The scenes that nobody is playing in. */
    public synchronized List<Listing> vacant() {
        return tenants.values().stream()
                .filter(tenant -> tenant.players() == 0)
                .map(Tenant::scene)
                .toList();
    }

    /** Does what is due. Main thread, several times a second. */
    public synchronized void turn() {
        var needed = new HashSet<Server>();
        var busy = new HashSet<Server>();
        for (Tenant tenant : tenants.values()) {
            // Ends the streams of a snapshot that has gone stale.
            var _ = tenant.feed.latest();
            if (tenant.due() && tenant.running()) {
                fail(tenant, tenant.overdue(), true);
            } else if (tenant.due()) {
                start(tenant);
            }
            if (tenant.server != null && tenant.phase != Tenant.Phase.QUARANTINED) {
                needed.add(tenant.server);
                if (tenant.sent) {
                    busy.add(tenant.server);
                }
            }
        }
        servers.values()
                .forEach(server -> server.watch(needed.contains(server), busy.contains(server)));
    }

    private void start(Tenant tenant) {
        if (tenant.phase == Tenant.Phase.QUARANTINED) {
            tenant.forgive();
        }
        Listing scene = tenant.scene();
        String group =
                String.join("\n", launcher.kindOf(scene), policy.groupOf(scene), tenant.half());
        Optional<Server> shared =
                servers.values().stream()
                        .filter(
                                server ->
                                        server.open()
                                                && server.group.equals(group)
                                                && runningOn(server).size()
                                                        < policy.scenesPerProcess())
                        .findFirst();
        if (shared.isEmpty() && servers.size() >= policy.maxProcesses()) {
            if (!tenant.tried) {
                console.log(
                        () ->
                                LOG.warn(
                                        "{} waits for a process: there are {} already (host.max-processes)",
                                        scene.name(),
                                        policy.maxProcesses()));
            }
            tenant.note("it waits for a process (host.max-processes)");
            tenant.rest(Tenant.Phase.WAITING, FULL_PAUSE);
            return;
        }
        try {
            tenant.start(shared.isPresent() ? shared.get() : launch(scene, group));
        } catch (IOException e) {
            fail(tenant, "no server could be started: " + e.getMessage(), true);
            return;
        }
        prepare(tenant, () -> launcher.order(scene), () -> tenant.sent = true);
    }

    private Server launch(Listing scene, String group) throws IOException {
        int number =
                IntStream.iterate(1, n -> n + 1)
                        .filter(n -> !servers.containsKey(n))
                        .findFirst()
                        .orElseThrow();
        var server =
                new Server(
                        number,
                        group,
                        launcher.start(scene),
                        policy.silence(),
                        console,
                        this::heard);
        servers.put(number, server);
        tally.processesStarted++;
        var _ = server.onExit().thenRunAsync(() -> lost(server), Thread::startVirtualThread);
        return server;
    }

    /** Makes an order without the lock, and sends it if the same run is still under way. */
    private void prepare(Tenant tenant, Callable<JsonNode> work, Runnable sent) {
        int run = tenant.run;
        Thread.startVirtualThread(
                () -> {
                    try {
                        JsonNode order = work.call();
                        during(
                                tenant,
                                run,
                                () -> {
                                    sent.run();
                                    requireNonNull(tenant.server).send(order);
                                });
                    } catch (Exception e) {
                        during(
                                tenant,
                                run,
                                () -> fail(tenant, String.valueOf(e.getMessage()), true));
                    }
                });
    }

    private synchronized void during(Tenant tenant, int run, Runnable action) {
        if (tenant.run == run && tenant.running()) {
            action.run();
        }
    }

    List<Tenant> runningOn(Server server) {
        return tenants.values().stream()
                .filter(tenant -> tenant.running() && server.equals(tenant.server))
                .toList();
    }

    private void end(Tenant tenant, Tenant.Phase phase, Duration wait) {
        String id = tenant.scene().id();
        if (tenant.sent && tenant.server != null && tenant.server.open()) {
            tenant.server.leaving.add(id);
            tenant.server.send(Json.object().put("type", "remove-scene").put("sceneId", id));
        }
        launcher.revoke(tenant.scene());
        tenant.rest(phase, wait);
    }

    /**
     * Ends a run, and sets the time of the next.
     *
     * @param blamed whether this failure may be the one that quarantines it
     */
    private void fail(Tenant tenant, String cause, boolean blamed) {
        String reason = Clean.line(cause, MAX_REASON);
        int failures = tenant.fail(reason);
        tally.failures++;
        String verdict;
        if (blamed && failures > policy.restartBudget()) {
            tally.quarantines++;
            end(tenant, Tenant.Phase.QUARANTINED, policy.quarantine());
            verdict = "It is quarantined for " + policy.quarantine().toSeconds() + " s";
        } else {
            Duration wait = policy.waitAfter(failures);
            end(tenant, Tenant.Phase.WAITING, wait);
            verdict = "It restarts in " + wait.toMillis() + " ms";
        }
        var _ = tenant.feed.log("system", 0, "The scene has failed: " + reason + ". " + verdict);
        String name = tenant.scene().name();
        console.log(() -> LOG.warn("{} has failed: {}. {}", name, reason, verdict));
    }

    /**
     * A crash does not say which scene caused it. From the second on, those that shared the process
     * are halved, until the cause is alone and spends its own budget.
     */
    private synchronized void lost(Server server) {
        servers.remove(server.number);
        server.dismiss();
        List<Tenant> victims = runningOn(server);
        if (stopping || victims.isEmpty()) {
            return;
        }
        tally.processesLost++;
        boolean doubt = victims.size() > 1 && server.spoken();
        for (int i = 0; i < victims.size(); i++) {
            Tenant victim = victims.get(i);
            victim.crash(doubt ? Integer.toString(i % 2) : "");
            fail(victim, "its process " + server.fate(), !doubt);
        }
    }

    void heard(Server server, String kind, JsonNode line) {
        if (kind.equals("scene-log")) {
            String level = line.path("level").asText();
            String known = level.equals("error") || level.equals("system") ? level : "log";
            double ts = line.path("ts").doubleValue();
            tenantOf(server, line)
                    .ifPresent(
                            tenant ->
                                    console.scene(
                                            tenant.scene().name(),
                                            known,
                                            tenant.feed.log(
                                                    known,
                                                    Double.isFinite(ts) ? ts : 0,
                                                    line.path("msg").asText())));
        } else {
            report(server, kind.equals("bevy-ctl") ? line.path("type").asText() : "@" + kind, line);
        }
    }

    /** A process speaks only for the scenes that it was given. */
    private synchronized Optional<Tenant> tenantOf(Server server, JsonNode line) {
        return Optional.ofNullable(tenants.get(line.path("scene").asText()))
                .filter(tenant -> server.equals(tenant.server));
    }

    private synchronized void report(Server server, String event, JsonNode line) {
        String id = line.path("scene").asText();
        String error = Clean.line(line.path("error").asText(""), MAX_REASON);
        if (event.equals("error")) {
            console.log(() -> LOG.warn("Server {} reports: {}", server.number, error));
        }
        if (server.leaving.contains(id)) {
            // A scene that was never taken on may get no confirmation of its removal.
            if (event.equals("scene-removed")
                    || event.equals("scene-added")
                    || event.equals("scene-failed")) {
                server.leaving.remove(id);
            }
            if (!event.equals("scene-added") && !event.equals("scene-failed")) {
                return;
            }
        }
        tenantOf(server, line)
                .filter(tenant -> tenant.sent)
                .ifPresent(tenant -> apply(tenant, event, line, error));
    }

    private void apply(Tenant tenant, String event, JsonNode line, String error) {
        switch (event) {
            case "scene-added" -> tenant.feed.track();
            case "scene-live" -> {
                tenant.feed.track();
                tenant.live();
                String name = tenant.scene().name();
                int number = requireNonNull(tenant.server).number;
                console.log(() -> LOG.info("{} is live in server {}", name, number));
            }
            case "scene-room-connected" -> tenant.inRoom(true);
            case "scene-room-disconnected" -> tenant.inRoom(false);
            case "scene-failed", "scene-broken" ->
                    fail(tenant, error.isEmpty() ? "its server reports it broken" : error, true);
            case "scene-status", "@scene-state" -> {
                if (line.path("broken").asBoolean()) {
                    fail(tenant, "its server reports it broken", true);
                    return;
                }
                tenant.ticked(line.path("tick").asLong());
                if (event.equals("@scene-state")) {
                    tenant.feed.publish(Snapshot.of(tenant.scene(), line));
                }
            }
            case "@scene-stats" -> {
                tenant.usage.add(line);
                tally.usage.add(line);
            }
            case "storage-delegation-request" -> {
                Listing scene = tenant.scene();
                if (tenant.mayRenew()) {
                    prepare(
                            tenant,
                            () ->
                                    Json.object()
                                            .put("type", "storage-delegation-response")
                                            .put("sceneId", scene.id())
                                            .put("delegation", launcher.delegate(scene)),
                            () -> {});
                }
            }
            default -> {}
        }
    }

    /** Has every process exit, and kills those that have not within this time. Main thread. */
    public void stop(Duration limit) {
        List<Server> all;
        synchronized (this) {
            stopping = true;
            all = List.copyOf(servers.values());
            all.forEach(Server::dismiss);
            tenants.values().forEach(tenant -> tenant.feed.untrack());
        }
        var deadline = Deadline.in(limit);
        for (Server server : all) {
            try {
                var _ = server.onExit().get(deadline.left().toMillis(), TimeUnit.MILLISECONDS);
            } catch (ExecutionException | InterruptedException | TimeoutException _) {
                console.log(() -> LOG.warn("Server {} did not exit, and is killed", server.number));
                synchronized (this) {
                    server.kill("the host is stopping");
                }
            }
        }
        console.flush(Duration.ofSeconds(1));
    }
}
