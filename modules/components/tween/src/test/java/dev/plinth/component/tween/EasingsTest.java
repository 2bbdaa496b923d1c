package dev.plinth.component.tween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import decentraland.sdk.components.Tween.EasingFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EasingsTest {
    /** Each family's published formulas, worked out at a quarter and at 0.7. */
    @ParameterizedTest
    @CsvSource({
        "EF_LINEAR, 0.25, 0.7",
        "EF_EASEINQUAD, 0.06250, 0.49000",
        "EF_EASEOUTQUAD, 0.43750, 0.91000",
        "EF_EASEQUAD, 0.12500, 0.82000",
        "EF_EASEINCUBIC, 0.01562, 0.34300",
        "EF_EASEOUTCUBIC, 0.57812, 0.97300",
        "EF_EASECUBIC, 0.06250, 0.89200",
        "EF_EASEINQUART, 0.00391, 0.24010",
        "EF_EASEOUTQUART, 0.68359, 0.99190",
        "EF_EASEQUART, 0.03125, 0.93520",
        "EF_EASEINQUINT, 0.00098, 0.16807",
        "EF_EASEOUTQUINT, 0.76270, 0.99757",
        "EF_EASEQUINT, 0.01562, 0.96112",
        "EF_EASEINSINE, 0.07612, 0.54601",
        "EF_EASEOUTSINE, 0.38268, 0.89101",
        "EF_EASESINE, 0.14645, 0.79389",
        "EF_EASEINEXPO, 0.00552, 0.12500",
        "EF_EASEOUTEXPO, 0.82322, 0.99219",
        "EF_EASEEXPO, 0.01562, 0.96875",
        "EF_EASEINCIRC, 0.03175, 0.28586",
        "EF_EASEOUTCIRC, 0.66144, 0.95394",
        "EF_EASECIRC, 0.06699, 0.90000",
        "EF_EASEINBACK, -0.06414, 0.09287",
        "EF_EASEOUTBACK, 0.81741, 1.08020",
        "EF_EASEBACK, -0.09968, 1.07883",
        "EF_EASEINELASTIC, -0.00552, 0.12500",
        "EF_EASEOUTELASTIC, 0.91161, 1.00391",
        "EF_EASEELASTIC, 0.01197, 0.97606",
        "EF_EASEINBOUNCE, 0.02734, 0.31937",
        "EF_EASEOUTBOUNCE, 0.47266, 0.93063",
        "EF_EASEBOUNCE, 0.11719, 0.95500"
    })
    void eachCurveHasItsPublishedValues(
            EasingFunction curve, float atAQuarter, float atSevenTenths) {
        assertThat(Easings.ease(curve, 0)).isZero();
        assertThat(Easings.ease(curve, 0.25)).isCloseTo(atAQuarter, within(1e-4f));
        assertThat(Easings.ease(curve, 0.7)).isCloseTo(atSevenTenths, within(1e-4f));
        assertThat(Easings.ease(curve, 1)).isOne();
    }
}
