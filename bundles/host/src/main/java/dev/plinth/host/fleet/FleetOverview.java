package dev.plinth.host.fleet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.host.relay.Overview;
import dev.plinth.host.scenes.Listing;
import dev.plinth.host.text.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Describes a supervisor's scenes and processes, each answer as of one moment. */
public final class FleetOverview implements Overview {
    private final Supervisor fleet;

    public FleetOverview(Supervisor fleet) {
        this.fleet = fleet;
    }

    @Override
    public ArrayNode scenes(Predicate<Listing> wanted) {
        ArrayNode rows = Json.array();
        synchronized (fleet) {
            fleet.tenants.values().stream()
                    .filter(tenant -> wanted.test(tenant.scene()))
                    .forEach(tenant -> rows.add(tenant.describe()));
        }
        return rows;
    }

    @Override
    public ArrayNode processes() {
        ArrayNode rows = Json.array();
        synchronized (fleet) {
            for (Server server : fleet.servers.values()) {
                ObjectNode row = server.describe();
                ArrayNode scenes = row.putArray("scenes");
                fleet.runningOn(server)
                        .forEach(
                                tenant ->
                                        scenes.addObject()
                                                .put("sceneId", tenant.scene().id())
                                                .put("owner", tenant.scene().owner()));
                rows.add(row);
            }
        }
        return rows;
    }

    @Override
    public Map<String, Double> figures() {
        var figures = new LinkedHashMap<String, Double>();
        synchronized (fleet) {
            for (Tenant.Phase phase : Tenant.Phase.values()) {
                figures.put(
                        "scenes_" + phase.label(), sum(tenant -> tenant.phase == phase ? 1 : 0));
            }
            figures.put("players", sum(Tenant::players));
            figures.put("subscribers", sum(tenant -> tenant.feed.subscribers()));
            figures.put("processes", (double) fleet.servers.size());
            figures.put("processes_started_total", (double) fleet.tally.processesStarted);
            figures.put("processes_lost_total", (double) fleet.tally.processesLost);
            figures.put("scene_failures_total", (double) fleet.tally.failures);
            figures.put("scene_quarantines_total", (double) fleet.tally.quarantines);
            Usage.COUNTS.forEach(
                    name ->
                            figures.put(
                                    "scene_" + name.replace('/', '_') + "_total",
                                    fleet.tally.usage.total(name)));
        }
        return figures;
    }

    private double sum(ToDoubleFunction<Tenant> figure) {
        return fleet.tenants.values().stream().mapToDouble(figure).sum();
    }
}
