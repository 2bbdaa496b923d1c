package dev.plinth.renderer.health;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.HealthCheck;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionOptions.Output;
import dev.plinth.api.render.NoDisplayException;
import dev.plinth.api.render.RenderException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Shows a frame in a window. Having no display is only a warning, since servers have none. */
@Component
public final class DisplayCheck implements HealthCheck {
    private final Engine engine;

    @Activate
    public DisplayCheck(@Reference Engine engine) {
        this.engine = engine;
    }

    @Override
    public String name() {
        return "display";
    }

    @Override
    public String remedy() {
        return "Mend the vulkan check first, if that failed. Otherwise install a driver that can\n"
                + "draw to this display; until then, --screenshot gives pictures with no window.";
    }

    @Override
    public Finding examine() throws RenderException {
        try (Session session = EmptySession.open(engine, Output.WINDOW)) {
            session.frame();
            return Finding.ok("A window opened and showed a frame");
        } catch (NoDisplayException e) {
            return new Finding(
                    String.valueOf(e.getMessage()),
                    "Start Plinth from a desktop session, or under xvfb-run. --headless and\n"
                            + "--screenshot need no display.");
        }
    }
}
