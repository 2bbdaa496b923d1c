package dev.plinth.component.tween;

import decentraland.sdk.components.Tween.PBTween;
import decentraland.sdk.components.TweenSequence.PBTweenSequence;
import decentraland.sdk.components.TweenState.PBTweenState;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/**
 * Plays tweens, and writes each result back as the entity's Transform. The SDK itself steps through
 * a TweenSequence, on hearing that a tween has completed.
 */
@Component
public final class TweenSystem implements ComponentSystem {
    static final ComponentType<PBTweenState> STATE =
            ComponentType.of(PBTweenState.getDefaultInstance());
    private static final ComponentType<PBTween> TWEEN =
            ComponentType.of(PBTween.getDefaultInstance());
    private static final ComponentType<PBTweenSequence> SEQUENCE =
            ComponentType.of(PBTweenSequence.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(TWEEN, STATE, SEQUENCE);
    }

    @Override
    public void attach(SceneWorld world) {
        var tweens = new SceneTweens(world);
        world.observe(TWEEN, tweens);
        world.on(Phase.ANIMATE, 0, tweens::update);
        world.onDetach(tweens::handOver);
    }
}
