package dev.plinth.component.media;

import dev.plinth.api.audio.Audio;
import dev.plinth.api.audio.Voice;
import dev.plinth.api.engine.Services;
import dev.plinth.api.space.Pose;
import dev.plinth.api.world.SceneWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Places a scene's voices around the camera, and has the loudest of them played. */
final class Speakers {
    private static final int MAX_VOICES = 32;

    private final SceneWorld world;
    private final Services services;
    private final Map<Integer, Voice> byEntity = new HashMap<>();
    private final List<Voice> placed = new ArrayList<>();
    private float level;
    private boolean prepared;

    Speakers(SceneWorld world, Services services) {
        this.world = world;
        this.services = services;
    }

    /** For when the scene has something that it may play. */
    void prepare() {
        if (!prepared) {
            prepared = true;
            services.find(Audio.class).ifPresent(Audio::prepare);
        }
    }

    /** Takes what every voice of this frame is scaled by. */
    void beginFrame(float sceneLevel) {
        level = sceneLevel;
        byEntity.clear();
        placed.clear();
    }

    /** Takes a voice as it sounds at its entity. */
    void add(int entity, Voice voice, Falloff falloff) {
        byEntity.put(entity, voice);
        Vector3f place = falloff instanceof Falloff.None ? null : placeOf(entity);
        float gain = voice.gain() * level * falloff.gainAt(place == null ? 0 : place.length());
        // Also false for NaN, which a place beyond a float's range gives.
        if (gain > 0) {
            placed.add(
                    new Voice(
                            voice.cue(),
                            voice.pieces(),
                            voice.seconds(),
                            voice.loop(),
                            voice.pitch(),
                            gain,
                            place));
        }
    }

    void endFrame() {
        if (!placed.isEmpty()) {
            placed.sort(Comparator.comparingDouble(Voice::gain).reversed());
            services.find(Audio.class)
                    .ifPresent(audio -> placed.stream().limit(MAX_VOICES).forEach(audio::play));
        }
    }

    /** What an entity plays in this frame, however softly. */
    Optional<Voice> voiceOf(int entity) {
        return Optional.ofNullable(byEntity.get(entity));
    }

    private Vector3f placeOf(int entity) {
        Pose camera = world.scene().space().camera();
        Vector3d offset =
                world.scene()
                        .definition()
                        .manifest()
                        .base()
                        .corner()
                        .add(world.transforms().matrix(entity).getTranslation(new Vector3f()))
                        .sub(camera.position());
        return camera.rotation().transformInverse(new Vector3f().set(offset));
    }
}
