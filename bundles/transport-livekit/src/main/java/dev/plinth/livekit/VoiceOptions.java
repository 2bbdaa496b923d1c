package dev.plinth.livekit;

import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Settings;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The flag {@code --voice}. */
@Component
public final class VoiceOptions implements LaunchOptions {
    static final String ENABLED = "voice.enabled";

    private final Settings settings;

    @Activate
    public VoiceOptions(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--voice",
                        "",
                        ENABLED,
                        "Hear the players nearby, and talk while T is held"));
    }

    @Override
    public void check(String command) {
        var _ = settings.flag(ENABLED, true);
    }
}
