package dev.plinth.kernel.session;

import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.kernel.extension.Extension;
import dev.plinth.kernel.extension.Extensions;
import dev.plinth.kernel.extension.Faults;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the systems that belong to no scene. One that keeps failing rests until it is swapped. */
final class SpaceSystems {
    private static final Logger LOG = LoggerFactory.getLogger(SpaceSystems.class);
    private static final int TOLERATED_FAULTS = 3;

    private final Map<Extension<SpaceSystem>, Integer> faults = new HashMap<>();
    private List<Extension<SpaceSystem>> systems = List.of();

    void adopt(Extensions extensions) {
        systems = extensions.of(SpaceSystem.class);
        faults.keySet().retainAll(systems);
    }

    void update(Space space, Frame frame) {
        for (Extension<SpaceSystem> system : systems) {
            call(
                    system,
                    service -> {
                        if (!space.authoritative() || service.serves()) {
                            service.update(space, frame);
                        }
                    });
        }
    }

    void closed(Space space) {
        systems.forEach(system -> call(system, service -> service.closed(space)));
    }

    private void call(Extension<SpaceSystem> system, Consumer<SpaceSystem> work) {
        if (faults.getOrDefault(system, 0) > TOLERATED_FAULTS) {
            return;
        }
        long timer = system.usage().startTimer();
        try {
            work.accept(system.service());
            system.usage().stopTimer(timer);
        } catch (Throwable fault) {
            boolean last = faults.merge(system, 1, Integer::sum) > TOLERATED_FAULTS;
            LOG.error(
                    "A system of {} failed{}: {}",
                    system.origin().bundle(),
                    last ? ", and is off until it is swapped" : "",
                    Faults.describe(fault));
        }
    }
}
