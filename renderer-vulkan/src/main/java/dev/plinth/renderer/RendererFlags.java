package dev.plinth.renderer;

import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Settings;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code --quality}. */
@Component
public final class RendererFlags implements LaunchOptions {
    private final Settings settings;

    @Activate
    public RendererFlags(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--quality",
                        "LEVEL",
                        Options.QUALITY,
                        "Pins the detail of pictures: low, medium, high or ultra."));
    }

    @Override
    public void check(String command) {
        if (List.of("run", "test").contains(command)) {
            var _ = Options.quality(settings);
        }
    }
}
