package dev.plinth.component.avatarlocomotionsettings;

import decentraland.sdk.components.AvatarLocomotionSettings.PBAvatarLocomotionSettings;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.player.Influence;
import dev.plinth.api.player.Influence.Trait;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Sets the player's speeds and jumps, while it is in the scene. */
@Component
public final class AvatarLocomotionSettingsSystem implements ComponentSystem {
    private static final ComponentType<PBAvatarLocomotionSettings> SETTINGS =
            ComponentType.of(PBAvatarLocomotionSettings.getDefaultInstance());

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(SETTINGS);
    }

    @Override
    public void attach(SceneWorld world) {
        Influence.whileOnPlayer(
                world,
                SETTINGS,
                (settings, influence) -> {
                    for (Trait trait : Trait.values()) {
                        var field =
                                settings.getDescriptorForType().findFieldByNumber(fieldOf(trait));
                        if (settings.hasField(field)) {
                            influence.set(trait, (Float) settings.getField(field));
                        }
                    }
                });
    }

    private static int fieldOf(Trait trait) {
        return switch (trait) {
            case WALK_SPEED -> PBAvatarLocomotionSettings.WALK_SPEED_FIELD_NUMBER;
            case JOG_SPEED -> PBAvatarLocomotionSettings.JOG_SPEED_FIELD_NUMBER;
            case RUN_SPEED -> PBAvatarLocomotionSettings.RUN_SPEED_FIELD_NUMBER;
            case JUMP_HEIGHT -> PBAvatarLocomotionSettings.JUMP_HEIGHT_FIELD_NUMBER;
            case RUN_JUMP_HEIGHT -> PBAvatarLocomotionSettings.RUN_JUMP_HEIGHT_FIELD_NUMBER;
            case AIR_JUMP_HEIGHT -> PBAvatarLocomotionSettings.DOUBLE_JUMP_HEIGHT_FIELD_NUMBER;
            case GLIDE_SPEED -> PBAvatarLocomotionSettings.GLIDING_SPEED_FIELD_NUMBER;
            case GLIDE_SINK_SPEED -> PBAvatarLocomotionSettings.GLIDING_FALLING_SPEED_FIELD_NUMBER;
            case HARD_LANDING_SECONDS ->
                    PBAvatarLocomotionSettings.HARD_LANDING_COOLDOWN_FIELD_NUMBER;
        };
    }
}
