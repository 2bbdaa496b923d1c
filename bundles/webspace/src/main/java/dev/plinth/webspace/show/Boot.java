package dev.plinth.webspace.show;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.VideoEvent.PBVideoEvent;
import decentraland.sdk.components.common.CameraTypeOuterClass.CameraType;
import dev.plinth.api.comms.Comms;
import dev.plinth.api.comms.Presence;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.player.Influence;
import dev.plinth.api.player.LocalPlayer;
import dev.plinth.api.player.PointerResults;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import dev.plinth.webspace.document.LiveWorld;
import dev.plinth.webspace.document.WorldDocument;
import dev.plinth.webspace.source.Documents;
import dev.plinth.webspace.source.Sources;
import java.util.Arrays;
import java.util.Optional;

/**
 * Takes a world's scene through Webspace's order. The import delays the scene's first tick, which
 * keeps the picture at low detail and the player out of any room. The room comes next, and the
 * avatar last.
 */
final class Boot {
    private static final ComponentType<PBVideoEvent> VIDEO_EVENT =
            ComponentType.of(PBVideoEvent.getDefaultInstance());

    /** After this long the import ends, and a slow file arrives when it can. */
    private static final double FILE_SECONDS = 10;

    /** After this long the player goes in alone, and the room is joined when it can be. */
    private static final double ROOM_SECONDS = 5;

    /** By this tick, comms has set out for a room if it has one to join. */
    private static final int ROOM_TICKS = 4;

    private final SceneWorld world;
    private final Scene scene;
    private final Services services;
    private final Chores chores;
    private Optional<OpenWorld> open = Optional.empty();
    private double importing;
    private double joining;
    private boolean entered;

    private Boot(SceneWorld world, Services services) {
        this.world = world;
        this.services = services;
        scene = world.scene();
        chores = new Chores(scene.space());
        // The player of a world that was running before a swap is in it already.
        entered = scene.ticks() > 0;
    }

    static void attach(
            SceneWorld world, Documents documents, Services services, Settings settings) {
        var boot = new Boot(world, services);
        world.on(Phase.ANIMATE, 0, boot::update);
        world.delayFirstTick(boot::importing);
        world.onDetach(boot::close);
        boot.hear(
                PointerResults.TYPE,
                (open, entity, result) -> open.pointed(entity, result.getState()));
        boot.hear(VIDEO_EVENT, (open, entity, event) -> open.heard(entity, event.getState()));
        documents
                .claim(boot.scene)
                .ifPresentOrElse(
                        document -> boot.show(document, documents, settings),
                        () ->
                                boot.chores.then(
                                        boot.chores.read(() -> documents.reread(boot.scene)),
                                        document -> boot.show(document, documents, settings),
                                        reason ->
                                                boot.scene.warn(
                                                        "Cannot read the document again: "
                                                                + reason)));
    }

    private interface Hearing<T> {
        void heard(OpenWorld open, int entity, T value);
    }

    private <T> void hear(ComponentType<T> type, Hearing<T> hearing) {
        world.observe(
                type,
                ComponentObserver.of(
                        (entity, value) ->
                                open.filter(_ -> !world.replaying())
                                        .ifPresent(it -> hearing.heard(it, entity, value)),
                        _ -> {}));
    }

    private void show(WorldDocument document, Documents documents, Settings settings) {
        document.warnings().forEach(scene::warn);
        var sources = new Sources(scene, document.address().location(), services, settings);
        var stage =
                new Stage(
                        world,
                        new LiveWorld(document),
                        new Store(world),
                        chores,
                        sources,
                        new Signs(services),
                        services,
                        settings);
        var opened = new OpenWorld(stage, new Links(stage, documents), () -> entered);
        opened.open();
        open = Optional.of(opened);
    }

    private boolean importing() {
        return open.filter(OpenWorld::building).isPresent()
                || (chores.busy() && importing < FILE_SECONDS);
    }

    private void update(Frame frame) {
        chores.deliver();
        open.ifPresent(it -> it.update(frame));
        if (scene.ticks() == 0) {
            importing += frame.deltaSeconds();
            scene.space().viewport().note("importing");
        } else if (!entered) {
            join(frame);
        }
        if (!entered || open.map(OpenWorld::flat).orElse(true)) {
            Influence influence = LocalPlayer.of(scene.space()).influence(frame);
            Arrays.stream(Influence.Ability.values()).forEach(influence::deny);
            // There is no avatar to see in first person.
            influence.setView(CameraType.CT_FIRST_PERSON);
        }
    }

    private void join(Frame frame) {
        joining += frame.deltaSeconds();
        boolean waiting =
                services.find(Presence.class).isPresent()
                        && services.find(Comms.class)
                                .filter(comms -> !comms.inRoom(scene))
                                .isPresent();
        entered = scene.ticks() >= ROOM_TICKS && (!waiting || joining > ROOM_SECONDS);
    }

    private ByteString close() {
        try {
            open.ifPresent(OpenWorld::close);
        } finally {
            chores.close();
        }
        return ByteString.EMPTY;
    }
}
