package dev.plinth.kernel.session;

import dev.plinth.api.space.Frame;
import org.jspecify.annotations.Nullable;

/** Which frames a scene takes part in. The time of those that it sits out goes to the next. */
final class Pace {
    private double period;
    private double untilDue;
    private double skipped;

    /**
     * @param phase from 0 to 1: how far into the first period the scene is due, so that scenes of
     *     one rate do not all meet in one frame
     */
    void set(double ticksPerSecond, double phase) {
        if (period != 1 / ticksPerSecond) {
            period = 1 / ticksPerSecond;
            untilDue = period * phase;
        }
    }

    /** The frame as the scene should see it, or nothing if it sits this one out. */
    @Nullable Frame turn(Frame frame) {
        untilDue -= frame.deltaSeconds();
        if (untilDue > frame.deltaSeconds() / 2) {
            skipped += frame.deltaSeconds();
            return null;
        }
        untilDue = Math.max(0, untilDue + period);
        double delta = frame.deltaSeconds() + skipped;
        boolean whole = skipped == 0;
        skipped = 0;
        return whole ? frame : new Frame(frame.number(), frame.seconds(), delta, frame.input());
    }
}
