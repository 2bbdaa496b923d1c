package dev.plinth.component.animator;

import decentraland.sdk.components.Animator.PBAnimator;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Plays the clips that an entity's Animator asks for, or its model's first clip if it has none. */
@Component
public final class AnimatorSystem implements ComponentSystem {
    static final ComponentType<PBAnimator> ANIMATOR =
            ComponentType.of(PBAnimator.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(ANIMATOR);
    }

    @Override
    public void attach(SceneWorld world) {
        var animators = new Animators(world);
        world.observe(ANIMATOR, animators);
        world.on(Phase.ANIMATE, 0, frame -> animators.advance(frame.deltaSeconds()));
        world.onDetach(animators::handOver);
    }
}
