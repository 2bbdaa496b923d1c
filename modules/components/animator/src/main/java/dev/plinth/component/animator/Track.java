package dev.plinth.component.animator;

import decentraland.sdk.components.Animator.PBAnimationState;

/** How far one clip has come, and how it goes on. */
final class Track {
    /** Far past any blend, and small enough that no sum of weights overflows. */
    private static final float HEAVIEST = 1e6f;

    final int clip;
    double seconds;
    boolean playing;

    /** Whether its next start is from the beginning, as it has ended or never played. */
    boolean spent;

    boolean shouldReset;
    float weight = 1;
    private float speed = 1;
    private boolean loop = true;

    Track(int clip, double seconds, boolean playing, boolean spent, boolean shouldReset) {
        this.clip = clip;
        this.seconds = seconds;
        this.playing = playing;
        this.spent = spent;
        this.shouldReset = shouldReset;
    }

    static Track fresh(int clip) {
        return new Track(clip, 0, false, true, false);
    }

    void direct(PBAnimationState state, float length) {
        weight =
                state.hasWeight() && !Float.isNaN(state.getWeight())
                        ? Math.clamp(state.getWeight(), 0, HEAVIEST)
                        : 1;
        speed = state.hasSpeed() && Float.isFinite(state.getSpeed()) ? state.getSpeed() : 1;
        loop = !state.hasLoop() || state.getLoop();
        // The SDK's stopAllAnimations rewinds by setting shouldReset on a clip that is not to play.
        boolean rewind =
                state.getPlaying()
                        ? !playing && (spent || state.getShouldReset())
                        : state.getShouldReset() && (playing || !shouldReset);
        if (rewind) {
            seconds = speed < 0 ? length : 0;
            spent = !state.getPlaying();
        }
        playing = state.getPlaying();
        shouldReset = state.getShouldReset();
    }

    /** Returns whether this brought it to its end. */
    boolean advance(double elapsed, float length) {
        if (!playing || speed == 0) {
            return false;
        }
        seconds += elapsed * speed;
        if (loop) {
            seconds = length > 0 ? seconds - Math.floor(seconds / length) * length : 0;
        } else if (speed > 0 ? seconds >= length : seconds <= 0) {
            seconds = Math.clamp(seconds, 0, length);
            playing = false;
            spent = true;
        }
        return !playing;
    }
}
