package dev.plinth.component.media;

import dev.plinth.component.media.playback.Reel;
import java.util.concurrent.CompletionStage;

/** A player's clock. It follows the engine's, and stands while its reel has run out. */
final class Playhead {
    /** On the reel's timeline, which runs on through laps. */
    private double seconds;

    private double lapStart;
    private double speed;
    private boolean fresh = true;
    private boolean waiting = true;
    private double waited;
    private boolean ended;

    /** Goes to a time from the source's beginning, on a new reel. */
    void moveTo(double offset) {
        seconds = offset;
        lapStart = 0;
        speed = 0;
        fresh = true;
        waiting = true;
        waited = 0;
    }

    /** Takes the time since the last frame, at the speed that was set then. */
    void advance(Reel reel, double elapsed, boolean loop) {
        if (waiting && !reel.ready()) {
            waited += elapsed;
            return;
        }
        double next = fresh ? reel.start() : seconds + elapsed * speed;
        waiting = next > reel.horizon();
        seconds = waiting ? Math.max(seconds, reel.horizon()) : next;
        fresh = false;
        waited = 0;
        double lap = reel.lap();
        if (loop && seconds >= lapStart + lap) {
            lapStart += lap * Math.max(1, Math.floor((seconds - lapStart) / lap));
        }
        ended = !loop && seconds >= lapStart + lap;
        if (ended) {
            seconds = lapStart + lap;
            waiting = false;
        }
    }

    /** Sets the speed until the next frame, and asks the reel for what that frame will need. */
    CompletionStage<Void> run(Reel reel, double rate, double expected, boolean loop) {
        speed = waiting || ended ? 0 : rate;
        return reel.want(fresh ? 0 : seconds + expected * speed, loop);
    }

    double seconds() {
        return seconds;
    }

    /** From the source's beginning. */
    double offset() {
        return Math.max(0, seconds - lapStart);
    }

    boolean running() {
        return speed > 0;
    }

    /** Whether its reel has yet to be ready for the first time. */
    boolean fresh() {
        return fresh;
    }

    /** How long it has stood for want of something to play. */
    double waited() {
        return waited;
    }

    boolean ended() {
        return ended;
    }

    void setEnded(boolean atEnd) {
        ended = atEnd;
    }
}
