package dev.plinth.component.skyboxtime;

import decentraland.sdk.components.SkyboxTime.PBSkyboxTime;
import decentraland.sdk.components.SkyboxTime.TransitionMode;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.crdt.Entities;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.render.Sky;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Sets the sky's time: by the SkyboxTime of the scene that the player stands in, or else by its
 * scene.json, the user's setting, or the clock.
 */
@Component
public final class SkyboxTimeSystem implements ComponentSystem, SpaceSystem {
    private static final ComponentType<PBSkyboxTime> SKYBOX_TIME =
            ComponentType.of(PBSkyboxTime.getDefaultInstance());
    private static final StateKey<AtomicReference<Optional<PBSkyboxTime>>> WISH =
            new StateKey<>(
                    "dev.plinth.component.skybox-time.wish",
                    () -> new AtomicReference<>(Optional.empty()));

    /** Decentraland's day takes two hours. */
    private static final int DAYS_PER_REAL_DAY = 12;

    /** A transition would go round the whole day in four seconds. */
    private static final double TRANSITION_SPEED = Sky.DAY / 4.0;

    /** What a scene sets as it starts under the player is there at once, with no transition. */
    private static final int STARTING_TICKS = 3;

    private final Settings settings;

    @Activate
    public SkyboxTimeSystem(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(SKYBOX_TIME);
    }

    @Override
    public void attach(SceneWorld world) {
        AtomicReference<Optional<PBSkyboxTime>> wish = world.scene().kept(WISH);
        wish.set(Optional.empty());
        BiConsumer<Integer, Optional<PBSkyboxTime>> hear =
                (entity, value) -> {
                    if (entity == Entities.ROOT) {
                        wish.set(value);
                        // This frame may be the last, and its picture must show the change.
                        advance(world.scene().space(), 0, false);
                    }
                };
        world.observe(
                SKYBOX_TIME,
                ComponentObserver.of(
                        (entity, value) -> hear.accept(entity, Optional.of(value)),
                        entity -> hear.accept(entity, Optional.empty())));
    }

    @Override
    public void update(Space space, Frame frame) {
        advance(space, frame.deltaSeconds(), frame.number() == 1);
    }

    private void advance(Space space, double elapsed, boolean atOnce) {
        Optional<Scene> here =
                space.scenes().stream().filter(scene -> holdsPlayer(scene, space)).findFirst();
        Optional<PBSkyboxTime> wish = here.flatMap(scene -> scene.kept(WISH).get());
        Optional<Integer> fixed =
                wish.map(value -> Integer.remainderUnsigned(value.getFixedTime(), Sky.DAY))
                        .or(
                                () ->
                                        here.flatMap(
                                                scene ->
                                                        scene
                                                                .definition()
                                                                .manifest()
                                                                .fixedTime()
                                                                .stream()
                                                                .boxed()
                                                                .findAny()))
                        .or(() -> TimeFlag.read(settings));
        double target =
                wrapped(fixed.isPresent() ? fixed.get() : space.epochSeconds() * DAYS_PER_REAL_DAY);
        Sky sky = Sky.of(space);
        double ahead = wrapped(target - sky.seconds());
        boolean forward =
                wish.map(value -> value.getTransitionMode() != TransitionMode.TM_BACKWARD)
                        .orElse(ahead <= Sky.DAY / 2.0);
        double step = TRANSITION_SPEED * elapsed;
        boolean arrives =
                atOnce
                        || here.filter(scene -> scene.ticks() < STARTING_TICKS).isPresent()
                        || (forward ? ahead : wrapped(-ahead)) <= step;
        sky.set(
                arrives ? target : wrapped(sky.seconds() + (forward ? step : -step)),
                fixed.isPresent() ? target : Sky.AFTERNOON);
    }

    private static boolean holdsPlayer(Scene scene, Space space) {
        SceneManifest manifest = scene.definition().manifest();
        return !manifest.portable() && manifest.covers(space.player().position());
    }

    private static double wrapped(double seconds) {
        return seconds - Sky.DAY * Math.floor(seconds / Sky.DAY);
    }
}
