package dev.plinth.hotreload;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Watches the scenes under development, and shows what keeps them from reloading. */
@Component
public final class HotReload implements SpaceSystem, LaunchOptions {
    private static final String SETTING = "reload.watch";

    private final Engine engine;
    private final Services services;
    private final Settings settings;

    /** Weak, so that a closed session is not kept until the next one. */
    private WeakReference<Space> known = new WeakReference<>(null);

    private volatile @Nullable Watchers watchers;

    @Activate
    public HotReload(
            @Reference Engine engine, @Reference Services services, @Reference Settings settings) {
        this.engine = engine;
        this.services = services;
        this.settings = settings;
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--hot-reload",
                        "",
                        SETTING,
                        "Reload a scene when it is saved; on unless the step is fixed"),
                new LaunchOption(
                        "--build",
                        "",
                        SdkBuilder.SETTING,
                        "Build a folder's source with its own SDK; on by default"));
    }

    @Override
    public void update(Space space, Frame frame) {
        if (!known.refersTo(space)) {
            known = new WeakReference<>(space);
            stop();
            // A fixed step is for runs that repeat, which a save must not disturb.
            watchers =
                    settings.flag(SETTING, !space.fixedStep())
                            ? new Watchers(engine, services, new SourceCheck(settings))
                            : null;
        }
        Watchers active = watchers;
        if (active != null) {
            active.follow(space);
            Banner.show(space.viewport(), services, active.problems());
        }
    }

    @Deactivate
    void stop() {
        Watchers active = watchers;
        if (active != null) {
            active.close();
        }
    }
}
