package dev.plinth.component.media;

import decentraland.sdk.components.AudioEvent.PBAudioEvent;
import decentraland.sdk.components.VideoEvent.PBVideoEvent;
import decentraland.sdk.components.VideoEvent.VideoState;
import decentraland.sdk.components.common.MediaStateOuterClass.MediaState;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.world.SceneWorld;
import java.util.concurrent.atomic.AtomicInteger;

/** Writes one scene's AudioEvents and VideoEvents. */
final class Events {
    private final SceneWorld world;

    /** It outlasts the bundle, since the SDK sorts events by their timestamps. */
    private final AtomicInteger clock;

    Events(SceneWorld world) {
        this.world = world;
        clock =
                world.scene()
                        .kept(
                                new StateKey<>(
                                        "dev.plinth.component.media.clock", AtomicInteger::new));
    }

    void audio(int entity, MediaState state) {
        world.append(
                MediaSystem.AUDIO_EVENT,
                entity,
                PBAudioEvent.newBuilder()
                        .setState(state)
                        .setTimestamp(clock.incrementAndGet())
                        .build());
    }

    void video(int entity, MediaState state, double offset, double length) {
        world.append(
                MediaSystem.VIDEO_EVENT,
                entity,
                PBVideoEvent.newBuilder()
                        // The protocol numbers both kinds of state alike.
                        .setState(VideoState.forNumber(state.getNumber()))
                        .setTimestamp(clock.incrementAndGet())
                        .setTickNumber(world.tickNumber())
                        .setCurrentOffset((float) offset)
                        .setVideoLength((float) length)
                        .build());
    }
}
