package dev.plinth.component.tween;

import decentraland.sdk.components.Tween.PBTween;
import decentraland.sdk.components.TweenState.PBTweenState;
import decentraland.sdk.components.TweenState.TweenStateStatus;
import dev.plinth.api.world.Transform;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** How far one tween has got. */
final class Playback {
    /** Steps of a thirtieth of a second never add up to a whole one exactly. */
    private static final double ROUNDING = 1e-6;

    private PBTween asked;
    private final PBTween resolved;
    private double elapsed;

    /** Whether the entity shows the tween's present state. */
    private boolean shown;

    /** Whether it takes over from a tween that was moving, and so moves in its first frame too. */
    private boolean underWay;

    Playback(PBTween asked, Transform from, boolean underWay) {
        this(asked, Motions.resolve(asked, from), 0, false);
        this.underWay = underWay;
        elapsed = asked.getCurrentTime() > 0 ? Math.min(asked.getCurrentTime(), 1) * duration() : 0;
    }

    private Playback(PBTween asked, PBTween resolved, double elapsed, boolean shown) {
        this.asked = asked;
        this.resolved = resolved;
        this.elapsed = elapsed;
        this.shown = shown;
    }

    PBTween tween() {
        return resolved;
    }

    boolean plays(PBTween tween) {
        return asked.equals(tween);
    }

    /** Pauses or resumes, if that is all that the scene has changed. */
    boolean toggle(PBTween next) {
        if (playing(next) == playing(asked)
                || !next.toBuilder()
                        .clearPlaying()
                        .build()
                        .equals(asked.toBuilder().clearPlaying().build())) {
            return false;
        }
        asked = next;
        shown = false;
        return true;
    }

    boolean inMotion() {
        return shown && !atRest();
    }

    boolean atRest() {
        return shown && (!playing(asked) || finished());
    }

    /**
     * Returns the seconds that the tween has moved by. From rest, its first frame shows its start.
     */
    double advance(double seconds) {
        double step = 0;
        if (shown || (underWay && playing(asked))) {
            step = endless() ? seconds : Math.min(seconds, duration() - elapsed);
        }
        elapsed += step;
        shown = true;
        underWay = false;
        return step;
    }

    float eased() {
        return Easings.ease(asked.getEasingFunction(), progress());
    }

    PBTweenState state() {
        TweenStateStatus status =
                finished() ? TweenStateStatus.TS_COMPLETED : TweenStateStatus.TS_ACTIVE;
        return PBTweenState.newBuilder()
                .setState(playing(asked) ? status : TweenStateStatus.TS_PAUSED)
                .setCurrentTime((float) progress())
                .build();
    }

    private double progress() {
        if (endless()) {
            return 0;
        }
        return finished() ? 1 : elapsed / duration();
    }

    private boolean finished() {
        return !endless() && elapsed >= duration() - ROUNDING;
    }

    private boolean endless() {
        return duration() == 0
                && (asked.hasMoveContinuous()
                        || asked.hasRotateContinuous()
                        || asked.hasTextureMoveContinuous());
    }

    private double duration() {
        return asked.getDuration() > 0
                ? Math.min(asked.getDuration(), Float.MAX_VALUE) / 1000.0
                : 0;
    }

    private static boolean playing(PBTween tween) {
        return !tween.hasPlaying() || tween.getPlaying();
    }

    void writeTo(DataOutputStream out) throws IOException {
        asked.writeDelimitedTo(out);
        resolved.writeDelimitedTo(out);
        out.writeDouble(elapsed);
        out.writeBoolean(shown);
    }

    static Playback readFrom(DataInputStream in) throws IOException {
        return new Playback(
                PBTween.parseDelimitedFrom(in),
                PBTween.parseDelimitedFrom(in),
                in.readDouble(),
                in.readBoolean());
    }
}
