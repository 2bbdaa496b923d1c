package dev.plinth.component.inputmodifier;

import decentraland.sdk.components.InputModifier.PBInputModifier;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.player.Influence;
import dev.plinth.api.player.Influence.Ability;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Takes ways of moving from the player, while it is in the scene. */
@Component
public final class InputModifierSystem implements ComponentSystem {
    private static final ComponentType<PBInputModifier> INPUT_MODIFIER =
            ComponentType.of(PBInputModifier.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(INPUT_MODIFIER);
    }

    @Override
    public void attach(SceneWorld world) {
        Influence.whileOnPlayer(
                world,
                INPUT_MODIFIER,
                (modifier, influence) -> deny(modifier.getStandard(), influence));
    }

    private static void deny(PBInputModifier.StandardInput rules, Influence influence) {
        for (Ability ability : Ability.values()) {
            boolean disabled =
                    switch (ability) {
                        case WALK -> rules.getDisableWalk();
                        case JOG -> rules.getDisableJog();
                        case RUN -> rules.getDisableRun();
                        case JUMP -> rules.getDisableJump();
                        case AIR_JUMP -> rules.getDisableDoubleJump();
                        case GLIDE -> rules.getDisableGliding();
                    };
            if (disabled || rules.getDisableAll()) {
                influence.deny(ability);
            }
        }
    }
}
