package dev.plinth.kernel.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TimersTest {
    private final Timers timers = new Timers();

    @Test
    void timersFireByDueTimeAndThenInTheOrderSet() {
        timers.set(1, 0, 20, false);
        timers.set(2, 0, 10, false);
        timers.set(3, 0, 10, false);
        timers.set(4, 0, 5, false);
        timers.cancel(4);

        assertThat(timers.takeDue(9)).isEmpty();
        assertThat(timers.takeDue(20)).containsExactly(2L, 3L, 1L);
        assertThat(timers.takeDue(99)).isEmpty();
    }

    @Test
    void anIntervalDoesNotDriftBetweenFrames() {
        timers.set(1, 0, 100, true);

        assertThat(
                        LongStream.rangeClosed(1, 100)
                                .map(frame -> timers.takeDue(frame * 30).size())
                                .sum())
                .isEqualTo(30);
    }

    @Test
    void anIntervalDoesNotMakeUpForAStall() {
        timers.set(1, 0, 100, true);

        assertThat(
                        LongStream.range(0, 4)
                                .map(frame -> timers.takeDue(5000 + frame * 30).size())
                                .sum())
                .isEqualTo(1);
    }
}
