package dev.plinth.component.animator;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import decentraland.sdk.components.Animator.PBAnimator;
import dev.plinth.api.world.ComponentObserver;
import dev.plinth.api.world.Models;
import dev.plinth.api.world.SceneWorld;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The animated entities of one scene. */
final class Animators implements ComponentObserver<PBAnimator> {
    private final SceneWorld world;
    private final Models models;
    private final Map<Integer, PBAnimator> values = new HashMap<>();
    private final Map<Integer, Playback> playbacks = new HashMap<>();

    /** Those that play or have changed. The others cost nothing. */
    private final Set<Integer> awake = new LinkedHashSet<>();

    private final Map<Integer, List<Track>> inherited;
    private long revision = -1;

    Animators(SceneWorld world) {
        this.world = world;
        models = world.models();
        inherited = HandOver.read(world.inherited());
    }

    @Override
    public void changed(int entity, PBAnimator value) {
        values.put(entity, value);
        direct(entity);
    }

    @Override
    public void removed(int entity) {
        values.remove(entity);
        direct(entity);
    }

    private void direct(int entity) {
        Playback playback = playbacks.get(entity);
        if (playback != null) {
            playback.direct(values.get(entity));
            awake.add(entity);
        }
    }

    void advance(double seconds) {
        if (revision != models.revision()) {
            revision = models.revision();
            followModels();
        }
        for (var each = awake.iterator(); each.hasNext(); ) {
            int entity = each.next();
            Playback playback = requireNonNull(playbacks.get(entity));
            Set<String> finished = playback.advance(seconds);
            models.pose(entity, playback.model, playback.times());
            if (!finished.isEmpty()) {
                tellFinished(entity, finished);
            }
            if (!playback.playing()) {
                each.remove();
            }
        }
    }

    private void followModels() {
        for (int entity : List.copyOf(playbacks.keySet())) {
            if (!models.shown(entity)
                    .equals(Optional.of(requireNonNull(playbacks.get(entity)).model))) {
                playbacks.remove(entity);
                awake.remove(entity);
                models.clearPose(entity);
            }
        }
        models.forEachShown(
                (entity, model) -> {
                    if (!model.clips().isEmpty() && !playbacks.containsKey(entity)) {
                        playbacks.put(
                                entity,
                                new Playback(model, inherited.getOrDefault(entity, List.of())));
                        direct(entity);
                    }
                });
        inherited.clear();
    }

    /** Scenes learn that a clip has ended from its {@code playing} turning false. */
    private void tellFinished(int entity, Set<String> clips) {
        PBAnimator.Builder value = requireNonNull(values.get(entity)).toBuilder();
        value.getStatesBuilderList().stream()
                .filter(state -> clips.contains(state.getClip()))
                .forEach(state -> state.setPlaying(false));
        values.put(entity, value.build());
        world.put(AnimatorSystem.ANIMATOR, entity, value.build());
    }

    ByteString handOver() {
        var tracks = new HashMap<>(inherited);
        playbacks.forEach((entity, playback) -> tracks.put(entity, playback.tracks()));
        return HandOver.write(tracks);
    }
}
