package dev.plinth.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * 2,000 moving cubes: their draw calls, and the engine's share of a tick beside the script on Node.
 */
final class MovingCubesBenchmark {
    private static final int TICKS = 1000;
    private static final int MAX_DRAW_CALLS = 10;
    private static final double MAX_SHARE = 0.25;
    private static final ObjectMapper JSON = new ObjectMapper();

    private MovingCubesBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path scene = Scenes.built("moving-cubes");
        JsonNode node = ScriptAlone.run("node", scene, TICKS);
        double alone = node.get("p50").asDouble();
        System.out.printf(
                "Node %s: script %.2f ms a tick, %d bytes a batch%n",
                node.get("version").asText(), alone, node.get("lastBatchBytes").asInt());
        boolean met = true;
        for (String engine : List.of("graaljs", "v8")) {
            JsonNode stats = onPlinth(scene, engine);
            double host = stats.at("/scenes/0/hostMs/p50").asDouble();
            int drawCalls = stats.at("/frames/drawCalls").asInt();
            System.out.printf(
                    "%s: first tick at %.1f s, script %.2f ms, engine %.3f ms = %.1f%% of Node's script (target %.0f%%), %d draw calls (target %d)%n",
                    engine,
                    stats.get("firstTickMs").asDouble() / 1e3,
                    stats.at("/scenes/0/scriptMs/p50").asDouble(),
                    host,
                    host / alone * 100,
                    MAX_SHARE * 100,
                    drawCalls,
                    MAX_DRAW_CALLS);
            met &= host / alone <= MAX_SHARE && drawCalls <= MAX_DRAW_CALLS;
        }
        System.exit(met ? 0 : 1);
    }

    private static JsonNode onPlinth(Path scene, String engine) throws IOException {
        try (var plinth =
                Plinth.start(
                        "run",
                        scene,
                        "--offline",
                        "--headless",
                        "--fixed-step",
                        1 / 30.0,
                        "--ticks",
                        TICKS,
                        "--script-engine",
                        engine,
                        "--camera",
                        "8,12,-6",
                        "--look-at",
                        "8,1,8",
                        "--screenshot",
                        "cubes.png",
                        "--stats",
                        "stats.json")) {
            Plinth.Result result = plinth.awaitExit();
            if (result.exit() != 0) {
                throw new IOException(result.err());
            }
            return JSON.readTree(plinth.directory().resolve("stats.json").toFile());
        }
    }
}
