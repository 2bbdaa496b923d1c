package dev.plinth.renderer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.plinth.renderer.scene.Quality;
import org.junit.jupiter.api.Test;

class GovernorTest {
    private static final long MILLISECOND = 1_000_000;

    private final Governor governor = new Governor(Quality.ULTRA, 0);
    private long now;

    @Test
    void itBootsLowAndRisesOnceLoadingHasSettled() {
        draw(5000, 10, true);
        draw(900, 10, false);
        assertEquals(Quality.LOW, governor.quality());

        draw(200, 10, false);
        assertEquals(Quality.ULTRA, governor.quality());
    }

    @Test
    void loadingThatNeverEndsDoesNotKeepItLow() {
        draw(20_010, 10, true);

        assertEquals(Quality.ULTRA, governor.quality());
    }

    @Test
    void itStepsDownForEachFourSlowSecondsAndNeverRisesAgain() {
        draw(1100, 10, false);
        draw(3900, 30, false);
        assertEquals(Quality.ULTRA, governor.quality());

        draw(300, 30, false);
        assertEquals(Quality.HIGH, governor.quality());

        draw(4100, 30, false);
        draw(60_000, 5, false);
        assertEquals(Quality.MEDIUM, governor.quality());
    }

    @Test
    void stallsLoadingAndPausesAreNotSlowness() {
        draw(1100, 10, false);
        draw(6000, 1500, false);
        draw(20, 10, false);
        draw(10_000, 50, true);
        draw(3000, 50, false);
        now += 5000 * MILLISECOND;
        draw(3000, 50, false);

        assertEquals(Quality.ULTRA, governor.quality());
    }

    private void draw(int millis, int frameMillis, boolean loading) {
        for (int drawn = 0; drawn < millis; drawn += frameMillis) {
            governor.drew(now, now + frameMillis * MILLISECOND, loading);
            now += frameMillis * MILLISECOND;
        }
    }
}
