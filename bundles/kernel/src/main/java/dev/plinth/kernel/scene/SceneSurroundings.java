package dev.plinth.kernel.scene;

import dev.plinth.api.engine.SceneLog;
import dev.plinth.kernel.asset.AssetLoader;
import dev.plinth.kernel.extension.ExtensionRegistry;
import dev.plinth.kernel.frame.EngineClock;
import dev.plinth.kernel.frame.FrameQueue;
import dev.plinth.kernel.script.ScriptSurroundings;
import dev.plinth.kernel.settings.Limits;
import java.util.concurrent.Executor;

/**
 * What every scene of a session shares.
 *
 * @param workers for reading and decoding files
 */
public record SceneSurroundings(
        ScriptSurroundings scripts,
        Executor workers,
        AssetLoader assets,
        SceneLog log,
        String scriptEngine,
        long tickLimit) {
    FrameQueue queue() {
        return scripts.queue();
    }

    EngineClock clock() {
        return scripts.clock();
    }

    Limits limits() {
        return scripts.limits();
    }

    ExtensionRegistry registry() {
        return scripts.registry();
    }
}
