package dev.plinth.it.modules;

import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.StateKey;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.osgi.service.component.annotations.Component;

/** {@code ~system/Visits}: counts a scene's visitors. */
@Component
@ModuleName("Visits")
public final class VisitsModule implements KernelModule {
    private static final StateKey<AtomicInteger> COUNT =
            new StateKey<>("com.example.visits.count", AtomicInteger::new);

    @Override
    public void export(Exports exports) {
        exports.rpc("greet", Map.class, VisitsModule::greet);
    }

    private static Object greet(Scene scene, Map<?, ?> request) {
        if (!(request.get("name") instanceof String name)) {
            throw new Rejection("name must be a string");
        }
        return Map.of("text", "Hello, " + name, "visit", scene.kept(COUNT).incrementAndGet());
    }
}
