package dev.plinth.avatars;

import decentraland.sdk.components.common.AvatarMaskOuterClass.AvatarMask;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Services;
import dev.plinth.api.player.EmoteWheel;
import dev.plinth.api.player.Emotes;
import dev.plinth.api.player.FollowRanks;
import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.world.ComponentSystem;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.propertytypes.ServiceRanking;

/** The bundle's services. They are one component because they share the space's avatars. */
@Component
// After the systems that move players, so that a newcomer shows at once.
@ServiceRanking(-1)
public final class Avatars implements SpaceSystem, ComponentSystem, Emotes, EmoteWheel {
    /** Between the player's place and the camera's, which may hang on an attached entity. */
    private static final int RANK = (FollowRanks.PLACE_PLAYER + FollowRanks.GIVE_SHOT) / 2;

    private final Services services;
    private volatile @Nullable Stage stage;

    private record Stage(Troupe troupe, OwnEmotes emotes, Portrayal portrayal) {}

    @Activate
    public Avatars(@Reference Services services) {
        this.services = services;
    }

    @Deactivate
    void close() {
        Stage last = stage;
        if (last != null) {
            last.emotes().abandon();
            last.troupe().close();
        }
    }

    private Stage stageOf(Space space) {
        Stage current = stage;
        if (current == null || !current.troupe().space.equals(space)) {
            close();
            var troupe = new Troupe(space, services);
            current = new Stage(troupe, new OwnEmotes(troupe), new Portrayal(troupe, services));
            stage = current;
        }
        return current;
    }

    @Override
    public void update(Space space, Frame frame) {
        Stage current = stageOf(space);
        current.emotes().update();
        current.troupe().update(frame);
        current.emotes().handOver();
        space.viewport().show(current.portrayal());
    }

    @Override
    public List<ComponentType<?>> provides() {
        return List.of(Npcs.SHAPE, Attachments.ATTACH, Directions.AREA, Directions.NAMETAG);
    }

    @Override
    public void attach(SceneWorld world) {
        Troupe troupe = stageOf(world.scene().space()).troupe();
        var npcs = new Npcs(world, troupe);
        var attachments = new Attachments(world, troupe, npcs);
        var directions = new Directions(world, troupe, npcs);
        troupe.direct(directions);
        world.on(
                Phase.TRANSFORM,
                RANK,
                frame -> {
                    npcs.move(frame);
                    attachments.place();
                });
        world.on(Phase.QUERY, 0, _ -> directions.update());
        world.on(Phase.REPLY, 0, _ -> attachments.report());
        world.onDetach(
                () -> {
                    troupe.stopDirecting(directions);
                    return npcs.leave();
                });
    }

    @Override
    public void play(Scene scene, String name, Optional<AvatarMask> mask) {
        stageOf(scene.space()).emotes().play(name, mask);
    }

    @Override
    public CompletionStage<Boolean> playFile(
            Scene scene, ContentFile file, boolean loop, Optional<AvatarMask> mask) {
        return stageOf(scene.space()).emotes().playFile(scene, file, loop, mask);
    }

    @Override
    public void stop(Scene scene) {
        stop(scene.space());
    }

    @Override
    public List<Entry> entries(Space space) {
        return stageOf(space).emotes().wheel();
    }

    @Override
    public void play(Space space, String id) {
        stageOf(space).emotes().play(id, Optional.empty());
    }

    @Override
    public void stop(Space space) {
        stageOf(space).emotes().stop();
    }
}
