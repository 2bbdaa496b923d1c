package dev.plinth.renderer.health;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.plinth.api.engine.Engine;
import dev.plinth.api.engine.HealthCheck;
import dev.plinth.api.engine.Session;
import dev.plinth.api.engine.SessionOptions.Output;
import dev.plinth.api.render.RenderException;
import dev.plinth.renderer.gpu.Adapter;
import dev.plinth.renderer.gpu.Instance;
import dev.plinth.renderer.gpu.Lifetime;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Draws a picture, and names the device that drew it. */
@Component
public final class VulkanCheck implements HealthCheck {
    private final Engine engine;

    @Activate
    public VulkanCheck(@Reference Engine engine) {
        this.engine = engine;
    }

    @Override
    public String name() {
        return "vulkan";
    }

    @Override
    public String remedy() {
        return "Install or update your graphics card's driver, which must offer Vulkan 1.3.\n"
                + "Until then, --headless runs scenes without drawing them.";
    }

    @Override
    public Finding examine() throws RenderException, ExecutionException {
        try (Session session = EmptySession.open(engine, Output.OFFSCREEN)) {
            session.await(session.space().capture(session.size()));
        }
        try (var lifetime = new Lifetime()) {
            Adapter adapter =
                    Adapter.choose(new Instance(lifetime, List.of(), false), VK_NULL_HANDLE);
            String detail = adapter.name() + " drew a picture";
            return adapter.software()
                    ? new Finding(
                            detail + ", on the CPU, which is slow",
                            "If there is a graphics card, install its Vulkan 1.3 driver.")
                    : Finding.ok(detail);
        }
    }
}
