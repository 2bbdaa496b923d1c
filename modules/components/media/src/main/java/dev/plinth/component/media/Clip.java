package dev.plinth.component.media;

import static dev.plinth.component.media.Playable.bounded;

import decentraland.sdk.components.AudioSource.PBAudioSource;
import decentraland.sdk.components.common.MediaStateOuterClass.MediaState;
import dev.plinth.api.asset.Lease;
import dev.plinth.api.asset.Sound;
import dev.plinth.api.audio.Voice;
import dev.plinth.api.world.SceneWorld;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An AudioSource. Its clock runs on while the player is away, so that what a scene plays meanwhile
 * is not heard on the player's return.
 */
final class Clip implements Playable<PBAudioSource> {
    private static final float MAX_PITCH = 8;

    private final SceneWorld world;
    private final int entity;
    private final States states = new States();
    private PBAudioSource value = PBAudioSource.getDefaultInstance();
    private @Nullable Lease<Sound> file;
    private boolean failed;

    /** NaN until the file has loaded once. */
    private double length = Double.NaN;

    /** Null unless it plays. */
    private @Nullable Object cue;

    private double seconds;

    /** Since the last frame. */
    private float speed;

    Clip(SceneWorld world, int entity) {
        this.world = world;
        this.entity = entity;
    }

    @Override
    public void set(PBAudioSource next) {
        boolean another = !next.getAudioClipUrl().equals(value.getAudioClipUrl());
        if (another) {
            close();
            failed = false;
            length = Double.NaN;
        }
        if (another || !next.getPlaying() || cue == null || next.hasCurrentTime()) {
            cue = next.getPlaying() ? new Object() : null;
            seconds = bounded(true, next.getCurrentTime(), 0, 0, Float.MAX_VALUE);
            speed = 0;
        }
        value = next;
    }

    @Override
    public void resume(Progress progress) {
        states.resume(progress.told());
        if (progress.source() == value.getAudioClipUrl().hashCode()) {
            length = progress.length();
            if (progress.value() == value.toByteString().hashCode() || !value.hasCurrentTime()) {
                seconds = progress.seconds();
            }
        }
    }

    @Override
    public Progress progress() {
        return new Progress(
                value.getAudioClipUrl().hashCode(),
                value.toByteString().hashCode(),
                seconds,
                length,
                states.told());
    }

    @Override
    public void update(Moment moment, Speakers speakers) {
        Sound sound = load(moment.near());
        seconds += moment.elapsed() * speed;
        if (cue != null && seconds >= length) {
            if (value.getLoop()) {
                seconds %= length;
            } else {
                cue = null;
            }
        }
        // The beginning waits for the file only if there is someone to hear it.
        boolean runs = cue != null && !(moment.audible() && Double.isNaN(length));
        speed = runs ? bounded(value.hasPitch(), value.getPitch(), 1, 0, MAX_PITCH) : 0;
        states.note(state());
        if (cue != null && sound != null && speed > 0 && moment.audible()) {
            float volume = bounded(value.hasVolume(), value.getVolume(), 1, 0, 1);
            speakers.add(
                    entity,
                    new Voice(cue, List.of(sound), seconds, value.getLoop(), speed, volume, null),
                    value.getGlobal() ? Falloff.NONE : Falloff.INVERSE);
        }
    }

    private @Nullable Sound load(boolean wanted) {
        if (!wanted || value.getAudioClipUrl().isEmpty()) {
            close();
            return null;
        }
        if (file == null) {
            file = world.assets().sound(value.getAudioClipUrl());
        }
        Sound sound = file.value().orElse(null);
        failed = sound == null && file.state() != Lease.State.LOADING;
        length = sound == null ? length : sound.seconds();
        return sound;
    }

    private MediaState state() {
        if (value.getAudioClipUrl().isEmpty()) {
            return MediaState.MS_NONE;
        } else if (failed) {
            return MediaState.MS_ERROR;
        } else if (Double.isNaN(length)) {
            return MediaState.MS_LOADING;
        }
        return cue == null ? MediaState.MS_READY : MediaState.MS_PLAYING;
    }

    /** A clip that has ended by itself says so in its own component too. */
    @Override
    public void report(Events events) {
        if (states.advance()) {
            events.audio(entity, states.told());
        }
        if (cue == null && value.getPlaying()) {
            set(value.toBuilder().setPlaying(false).build());
            world.put(MediaSystem.AUDIO_SOURCE, entity, value);
        }
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
            file = null;
        }
    }
}
