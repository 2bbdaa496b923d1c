package dev.plinth.component.media;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.common.MediaStateOuterClass.MediaState;
import dev.plinth.api.crdt.ComponentType;
import dev.plinth.api.space.Frame;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.Phase;
import dev.plinth.api.world.SceneWorld;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The sounds and videos of one scene. */
final class SceneMedia {
    /** Streams and videos together. Each video keeps a picture, of up to 14 MiB. */
    private static final int MAX_PLAYERS = 32;

    private final SceneWorld world;
    private final Speakers speakers;
    private final Decoders decoders;
    private final Presence presence;
    private final Events events;
    private final Map<Progress.Key, Progress> inherited;
    private final Map<Progress.Key, Clip> clips = new LinkedHashMap<>();
    private final Map<Progress.Key, Player> players = new LinkedHashMap<>();
    private boolean updated;
    private boolean warned;

    SceneMedia(SceneWorld world, Speakers speakers, Decoders decoders) {
        this.world = world;
        this.speakers = speakers;
        this.decoders = decoders;
        presence = new Presence(world);
        events = new Events(world);
        inherited = Progress.decode(world.inherited());
    }

    void attach() {
        world.observe(
                MediaSystem.AUDIO_SOURCE,
                ComponentObserver.of(
                        (entity, value) -> {
                            var key = new Progress.Key(MediaSystem.AUDIO_SOURCE.id(), entity);
                            set(
                                    key,
                                    clips.computeIfAbsent(key, _ -> new Clip(world, entity)),
                                    value);
                        },
                        entity -> remove(clips, MediaSystem.AUDIO_SOURCE, entity)));
        observePlayers(MediaSystem.AUDIO_STREAM, Wish::of);
        observePlayers(MediaSystem.VIDEO_PLAYER, Wish::of);
        var analyses = new Analyses(world, speakers);
        world.on(Phase.QUERY, 0, this::update);
        world.on(
                Phase.REPLY,
                0,
                _ -> {
                    clips.values().forEach(clip -> clip.report(events));
                    players.values().forEach(player -> player.report(events));
                    analyses.report();
                });
        world.onDetach(this::handOver);
    }

    private <T> void observePlayers(ComponentType<T> type, Function<T, Wish> read) {
        boolean video = type.equals(MediaSystem.VIDEO_PLAYER);
        world.observe(
                type,
                ComponentObserver.of(
                        (entity, value) -> {
                            var key = new Progress.Key(type.id(), entity);
                            if (players.size() >= MAX_PLAYERS && !players.containsKey(key)) {
                                refuse(entity, video);
                                return;
                            }
                            Player player =
                                    players.computeIfAbsent(
                                            key,
                                            _ ->
                                                    new Player(
                                                            world,
                                                            entity,
                                                            decoders,
                                                            video
                                                                    ? new Screen(world, entity)
                                                                    : null));
                            set(key, player, read.apply(value));
                        },
                        entity -> remove(players, type, entity)));
    }

    private void refuse(int entity, boolean video) {
        warnOfLimits();
        if (video) {
            events.video(entity, MediaState.MS_ERROR, 0, 0);
        } else {
            events.audio(entity, MediaState.MS_ERROR);
        }
    }

    private void warnOfLimits() {
        if (!warned) {
            warned = true;
            world.scene()
                    .warn(
                            "Some videos and streams are not played: a scene may have %d, and play %d at once"
                                    .formatted(MAX_PLAYERS, Decoders.MAX_OPEN));
        }
    }

    private <T> void set(Progress.Key key, Playable<T> playable, T value) {
        playable.set(value);
        Progress progress = inherited.remove(key);
        if (progress != null) {
            playable.resume(progress);
        }
    }

    private static void remove(
            Map<Progress.Key, ? extends Playable<?>> all, ComponentType<?> type, int entity) {
        Playable<?> gone = all.remove(new Progress.Key(type.id(), entity));
        if (gone != null) {
            gone.close();
        }
    }

    private void update(Frame frame) {
        if (!updated) {
            updated = true;
            inherited.clear();
            Screen.stillsOf(world).clear();
        }
        Moment moment = presence.advance(frame);
        if (moment.near() && !(clips.isEmpty() && players.isEmpty())) {
            speakers.prepare();
        }
        speakers.beginFrame(presence.level());
        clips.values().forEach(clip -> clip.update(moment, speakers));
        players.values().forEach(player -> player.update(moment, speakers));
        speakers.endFrame();
        if (!players.isEmpty() && players.values().stream().anyMatch(Player::needsDecoder)) {
            players.values().stream().filter(Player::isIdle).forEach(Player::giveUpDecoder);
            if (players.values().stream().filter(Player::wantsToRun).count() > Decoders.MAX_OPEN) {
                warnOfLimits();
            }
        }
    }

    private ByteString handOver() {
        // What has not been taken up yet is there when one swap follows another within a frame.
        var all = new HashMap<>(inherited);
        clips.forEach((key, clip) -> all.put(key, clip.progress()));
        players.forEach((key, player) -> all.put(key, player.progress()));
        players.values().forEach(Player::handOver);
        return Progress.encode(all);
    }
}
