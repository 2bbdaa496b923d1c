package dev.plinth.freecamera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plinth.api.space.Input;
import dev.plinth.api.space.Input.Button;
import dev.plinth.api.space.Pose;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreeCameraTest {
    /** A drag of this many pixels turns the camera by a right angle. */
    private static final float QUARTER_TURN = (float) (Math.PI / 2 / 0.004);

    private final Pose camera = new Pose();

    @ParameterizedTest
    @CsvSource({
        "W,0,0,8", "UP,0,0,8", "S,0,0,-8", "DOWN,0,0,-8", "D,8,0,0", "RIGHT,8,0,0",
        "A,-8,0,0", "LEFT,-8,0,0", "E,0,8,0", "SPACE,0,8,0", "Q,0,-8,0", "CONTROL,0,-8,0"
    })
    void eachKeyFliesEightMetresInASecond(Button key, double x, double y, double z) {
        hold(key);

        assertAt(x, y, z);
    }

    @Test
    void shiftFliesFourTimesAsFastAndADiagonalIsNoFaster() {
        hold(Button.W, Button.D, Button.SHIFT);

        assertAt(32 / Math.sqrt(2), 0, 32 / Math.sqrt(2));
    }

    @Test
    void distanceDoesNotDependOnTheFrameRate() {
        for (int frame = 0; frame < 144; frame++) {
            FreeCamera.steer(camera, new Input(Set.of(Button.W), 0, 0), 1.0 / 144);
        }

        assertAt(0, 0, 8);
    }

    @Test
    void draggingRightTurnsRightAndForwardFollows() {
        drag(QUARTER_TURN, 0);
        hold(Button.W);

        assertAt(8, 0, 0);
    }

    @Test
    void theMouseTurnsNothingWithoutAButton() {
        FreeCamera.steer(camera, new Input(Set.of(Button.W), 300, 200), 1);

        assertAt(0, 0, 8);
    }

    @Test
    void theViewStopsAtStraightDownAndKeepsItsHeading() {
        drag(QUARTER_TURN, 3 * QUARTER_TURN);
        hold(Button.W);
        assertAt(0, -8, 0);

        drag(0, -QUARTER_TURN);
        hold(Button.W);
        assertAt(8, -8, 0);
    }

    @Test
    void keysThatCancelOutLeaveTheCameraWhereItIs() {
        hold(Button.W, Button.S);
        drag(0, QUARTER_TURN);
        hold(Button.W, Button.E);

        assertAt(0, 0, 0);
    }

    @Test
    void itCarriesOnFromWhereTheCameraWasAimed() {
        camera.lookAt(new Vector3d(-1, 0, 0));
        drag(QUARTER_TURN, 0);
        hold(Button.W);

        assertAt(0, 0, 8);
    }

    private void hold(Button... keys) {
        FreeCamera.steer(camera, new Input(Set.of(keys), 0, 0), 1);
    }

    private void drag(float right, float down) {
        FreeCamera.steer(camera, new Input(Set.of(Button.MOUSE_LEFT), right, down), 1);
    }

    private void assertAt(double x, double y, double z) {
        assertThat(camera.position().distance(x, y, z))
                .as("%s", camera.position())
                .isCloseTo(0, within(1e-4));
    }
}
