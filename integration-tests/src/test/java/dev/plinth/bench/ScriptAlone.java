package dev.plinth.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.it.Checkout;
import java.io.IOException;
import java.nio.file.Path;

/** Runs a built scene's script on Node, against a host that does nothing. */
final class ScriptAlone {
    private ScriptAlone() {}

    /** A further argument paces it, in ticks a second. */
    static ProcessBuilder command(String node, Path scene, int ticks) {
        return new ProcessBuilder(
                node,
                Checkout.root()
                        .resolve("integration-tests/src/test/js/script-alone.mjs")
                        .toString(),
                scene.resolve("bin/index.js").toString(),
                String.valueOf(ticks));
    }

    /** Returns what script-alone.mjs prints. */
    static JsonNode run(String node, Path scene, int ticks) throws IOException {
        Process process =
                command(node, scene, ticks).redirectError(ProcessBuilder.Redirect.INHERIT).start();
        return new ObjectMapper().readTree(process.inputReader().lines().toList().getLast());
    }
}
