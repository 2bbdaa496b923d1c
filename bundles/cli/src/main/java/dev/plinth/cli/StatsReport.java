package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionStats;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneStats;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code --stats}. Over several sessions, frames add up and timings are the worst. */
final class StatsReport {
    private final List<SessionStats> sessions = new ArrayList<>();
    private final ArrayNode scenes = JsonNodeFactory.instance.arrayNode();

    /** Writes one session's figures, if {@code --stats} has named a file. */
    static void write(@Nullable Path file, Session session, List<Scene> loaded) {
        if (file != null) {
            var stats = new StatsReport();
            stats.add(session, loaded);
            stats.write(file);
        }
    }

    /**
     * Notes a session's figures. Call it before closing the session, which disposes of the scenes.
     */
    void add(Session session, List<Scene> loaded) {
        sessions.add(session.stats());
        Stream.concat(
                        loaded.stream(),
                        session.spaces().stream().flatMap(space -> space.scenes().stream()))
                .distinct()
                .forEach(this::add);
    }

    private void add(Scene scene) {
        SceneStats stats = scene.stats();
        ObjectNode row =
                scenes.addObject()
                        .put("id", scene.definition().id())
                        .put("base", scene.definition().manifest().base().toString())
                        .put("state", scene.state().label())
                        .put("ticks", stats.ticks())
                        .put("entities", stats.entities());
        row.putObject("scriptMs").put("p50", stats.script().p50()).put("p99", stats.script().p99());
        row.putObject("hostMs").put("p50", stats.host().p50()).put("p99", stats.host().p99());
    }

    void write(Path file) {
        if (sessions.isEmpty()) {
            return;
        }
        ObjectNode root =
                JsonNodeFactory.instance
                        .objectNode()
                        .put("scriptEngine", sessions.getFirst().scriptEngine())
                        .put("firstTickMs", firstTickMs());
        root.putObject("frames")
                .put("count", sessions.stream().mapToLong(SessionStats::frames).sum())
                .put(
                        "p50Ms",
                        sessions.stream()
                                .mapToDouble(each -> each.frameTime().p50())
                                .max()
                                .orElseThrow())
                .put(
                        "p99Ms",
                        sessions.stream()
                                .mapToDouble(each -> each.frameTime().p99())
                                .max()
                                .orElseThrow())
                .put("drawCalls", sessions.getLast().drawCalls());
        root.set("scenes", scenes);
        OutputFile.write(file, (root.toPrettyString() + "\n").getBytes(UTF_8));
    }

    private @Nullable Long firstTickMs() {
        // ProcessHandle's start time is up to a second off on Linux, which rounds the boot time.
        long start = ManagementFactory.getRuntimeMXBean().getStartTime();
        return sessions.stream()
                .flatMap(each -> each.firstTick().stream())
                .findFirst()
                .map(tick -> tick.toEpochMilli() - start)
                .orElse(null);
    }
}
