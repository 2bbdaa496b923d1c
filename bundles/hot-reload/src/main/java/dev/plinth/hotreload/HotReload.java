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
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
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

    private final Map<Space, Optional<Watchers>> watchers = new ConcurrentHashMap<>();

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
    public boolean serves() {
        return true;
    }

    @Override
    public void update(Space space, Frame frame) {
        if (!space.authoritative() && !known.refersTo(space)) {
            // Another session has begun.
            known = new WeakReference<>(space);
            stop();
        }
        watchers.computeIfAbsent(space, this::watchersOf)
                .ifPresent(
                        active -> {
                            active.follow(space);
                            Banner.show(space.viewport(), services, active.problems());
                        });
    }

    private Optional<Watchers> watchersOf(Space space) {
        // A fixed step is for runs that repeat, which a save must not disturb.
        return settings.flag(SETTING, !space.fixedStep())
                ? Optional.of(new Watchers(engine, services, new SourceCheck(settings)))
                : Optional.empty();
    }

    @Override
    public void closed(Space space) {
        Optional.ofNullable(watchers.remove(space))
                .flatMap(active -> active)
                .ifPresent(Watchers::close);
    }

    @Deactivate
    void stop() {
        watchers.keySet().forEach(this::closed);
    }
}
