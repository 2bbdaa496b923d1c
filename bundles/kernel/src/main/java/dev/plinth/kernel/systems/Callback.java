package dev.plinth.kernel.systems;

import dev.plinth.api.space.Frame;
import dev.plinth.api.world.Phase;
import dev.plinth.kernel.extension.Usage;
import java.util.function.Consumer;

/** A system's work in one phase. */
record Callback(Attachment attachment, Phase phase, int rank, Consumer<Frame> action) {
    void run(Frame frame) {
        Usage usage = attachment.system().usage();
        long timer = usage.startTimer();
        try {
            action.accept(frame);
        } catch (Throwable fault) {
            attachment.fault(fault);
        }
        usage.stopTimer(timer);
    }
}
