package dev.plinth.livekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EarshotTest {
    @ParameterizedTest
    @CsvSource({
        "0,    0,     1,     1",
        "3,    3,     0.3,   1",
        "16.5, 0,     0.25,  0.25",
        "16.5, -16.5, 0.25,  0.075",
        "30,   0,     0,     0",
        "500,  400,   0,     0",
    })
    void aVoiceFadesWithDistanceAndLeansToItsSide(
            double metres, double toTheRight, float left, float right) {
        Earshot.Placement placement = Earshot.place(metres, toTheRight);

        assertThat(placement.left()).isCloseTo(left, within(1e-6f));
        assertThat(placement.right()).isCloseTo(right, within(1e-6f));
    }
}
