package dev.plinth.renderer.health;

import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionOptions;
import dev.plinth.api.render.RenderException;
import java.util.Optional;

/** A session with no scene, which draws only the backdrop. */
final class EmptySession {
    private EmptySession() {}

    static Session open(Engine engine, SessionOptions.Output output) throws RenderException {
        return engine.open(
                new SessionOptions(
                        output, new Size(160, 90), Optional.empty(), 1, (_, _, _) -> {}));
    }
}
