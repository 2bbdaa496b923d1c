package dev.plinth.component.particlesystem;

import decentraland.sdk.components.ParticleSystem.PBParticleSystem;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Services;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Runs the emitters of each scene. */
@Component
public final class ParticleSystem implements ComponentSystem {
    private static final ComponentType<PBParticleSystem> PARTICLE_SYSTEM =
            ComponentType.of(PBParticleSystem.getDefaultInstance());

    private final Services services;

    @Activate
    public ParticleSystem(@Reference Services services) {
        this.services = services;
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(PARTICLE_SYSTEM);
    }

    @Override
    public void attach(SceneWorld world) {
        var emitters = new Emitters(world, services);
        world.observe(PARTICLE_SYSTEM, emitters);
        // After whatever else moves an emitter.
        world.on(
                Phase.TRANSFORM,
                Integer.MAX_VALUE,
                frame -> emitters.advance(frame.deltaSeconds()));
        world.onDetach(emitters::handOver);
    }
}
