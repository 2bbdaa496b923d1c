package dev.plinth.component.animator;

import decentraland.sdk.components.Animator.PBAnimationState;
import decentraland.sdk.components.Animator.PBAnimator;
import dev.plinth.api.model.Clip;
import dev.plinth.api.model.ClipTime;
import dev.plinth.api.model.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The clips of one entity's model. Those that play are blended, over the pose that the stopped ones
 * left.
 */
final class Playback {
    final Model model;

    /** By clip, and only those that have been played: the one that stopped last comes last. */
    private final Map<Integer, Track> tracks = new LinkedHashMap<>();

    private final Map<String, Integer> clipsByName = new HashMap<>();

    Playback(Model model, List<Track> inherited) {
        this.model = model;
        for (int clip = 0; clip < model.clips().size(); clip++) {
            clipsByName.putIfAbsent(model.clips().get(clip).name(), clip);
        }
        inherited.stream()
                .filter(track -> track.clip < model.clips().size())
                .forEach(track -> tracks.put(track.clip, track));
    }

    /** Takes the entity's Animator, or null if it has none. */
    void direct(@Nullable PBAnimator animator) {
        List<PBAnimationState> states =
                animator != null
                        ? animator.getStatesList()
                        : List.of(
                                PBAnimationState.newBuilder()
                                        .setClip(model.clips().getFirst().name())
                                        .setPlaying(true)
                                        .build());
        var byClip = new LinkedHashMap<Integer, PBAnimationState>();
        for (PBAnimationState state : states) {
            Integer clip = clipsByName.get(state.getClip());
            if (clip != null) {
                byClip.put(clip, state);
            }
        }
        tracks.keySet().retainAll(byClip.keySet());
        byClip.forEach(
                (clip, state) -> {
                    Track track =
                            state.getPlaying()
                                    ? tracks.computeIfAbsent(clip, Track::fresh)
                                    : tracks.get(clip);
                    if (track != null) {
                        boolean played = track.playing;
                        track.direct(state, model.clips().get(clip).seconds());
                        if (played && !track.playing) {
                            stopped(track);
                        }
                    }
                });
    }

    /** Returns the names of the clips that have reached their end. */
    Set<String> advance(double seconds) {
        Set<String> finished = Set.of();
        for (Track track : tracks()) {
            Clip clip = model.clips().get(track.clip);
            if (track.advance(seconds, clip.seconds())) {
                finished = new HashSet<>(finished);
                finished.add(clip.name());
                stopped(track);
            }
        }
        return finished;
    }

    private void stopped(Track track) {
        tracks.remove(track.clip);
        tracks.put(track.clip, track);
    }

    boolean playing() {
        return tracks.values().stream().anyMatch(track -> track.playing);
    }

    List<ClipTime> times() {
        var times = new ArrayList<ClipTime>(tracks.size());
        for (Track track : tracks.values()) {
            times.add(
                    new ClipTime(
                            track.clip,
                            (float) track.seconds,
                            track.weight,
                            track.playing ? tracks.size() : times.size()));
        }
        return times;
    }

    List<Track> tracks() {
        return List.copyOf(tracks.values());
    }
}
