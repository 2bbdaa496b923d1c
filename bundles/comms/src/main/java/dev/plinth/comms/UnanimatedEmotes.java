package dev.plinth.comms;

import decentraland.sdk.components.AvatarEmoteCommand.EmoteState;
import decentraland.sdk.components.common.AvatarMaskOuterClass.AvatarMask;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Emoting;
import dev.plinth.api.engine.Services;
import dev.plinth.api.player.Emotes;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.propertytypes.ServiceRanking;

/** Tells scenes and other players of the player's emotes, unless a bundle that plays them does. */
@Component
@ServiceRanking(-100)
public final class UnanimatedEmotes implements Emotes, SpaceSystem {
    private final Services services;
    private final EmoteLife life = new EmoteLife();

    @Activate
    public UnanimatedEmotes(@Reference Services services) {
        this.services = services;
    }

    @Override
    public void play(Scene scene, String name, Optional<AvatarMask> mask) {
        emoting(scene.space()).start(name, false, mask);
    }

    @Override
    public CompletionStage<Boolean> playFile(
            Scene scene, ContentFile file, boolean loop, Optional<AvatarMask> mask) {
        emoting(scene.space()).start(Emoting.urnOf(scene, file, loop), loop, mask);
        return CompletableFuture.completedStage(true);
    }

    @Override
    public void stop(Scene scene) {
        emoting(scene.space()).end(EmoteState.ES_INTERRUPTED);
    }

    @Override
    public void update(Space space, Frame frame) {
        Emoting emoting = emoting(space);
        if (emoting.playing().isPresent()
                && services.find(Emotes.class).filter(this::equals).isPresent()) {
            life.update(emoting, space.player().position(), frame.seconds());
        }
    }

    private static Emoting emoting(Space space) {
        return Crowd.of(space).localEmoting();
    }
}
