package dev.plinth.pulse.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import decentraland.kernel.comms.rfc4.Comms.Movement;
import decentraland.pulse.PulseShared.PlayerState;
import dev.plinth.api.scene.Parcel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The codes were computed apart from this code, by the rule of protoc-gen-bitwise's Quantize.cs.
 */
class StatesTest {
    @ParameterizedTest
    @CsvSource({
        "IN_PARCEL, -1, 0, 0",
        "IN_PARCEL, 1.3, 21, 1.3176471",
        "IN_PARCEL, 8, 128, 8.031373",
        "IN_PARCEL, 15.99, 255, 16",
        "IN_PARCEL, 0.65882355, 10, 0.627451",
        "IN_PARCEL, NaN, 0, 0",
        "HEIGHT, 0.1, 4, 0.09766817",
        "HEIGHT, 100, 4096, 100.01221",
        "HEIGHT, 250, 8191, 200",
        "DEGREES, 90, 32, 90.708664",
        "DEGREES, 330, 116, 328.81888",
        "MOVEMENT_BLEND, 1, 10, 0.9677419",
        "MOVEMENT_BLEND, 2, 21, 2.032258",
        "SLIDE_BLEND, 0.5, 8, 0.53333336",
        "POINT_ACROSS, -123.45, 62839, -123.43677",
        "POINT_ACROSS, 0, 65536, 0.022949219",
        "POINT_ACROSS, 2608, 122508, 2608.0142",
        "POINT_HEIGHT, 1.6, 1, 1.5748031"
    })
    void linearCodes(Scale scale, float value, int code, float decoded) {
        assertThat(scale.encode(value)).isEqualTo(code);
        assertThat(scale.decode(code)).isEqualTo(decoded);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0",
        "-0.0001, 0, 0",
        "NaN, 0, 0",
        "0.01, 4, 0.012400025",
        "1.5, 44, 1.5004032",
        "-1.5, 45, -1.5004032",
        "8, 102, 8.063116",
        "-9.81, 113, -9.72162",
        "-60, 255, -50"
    })
    void velocityCodes(float speed, int code, float decoded) {
        assertThat(Velocity.encode(speed)).isEqualTo(code);
        assertThat(Velocity.decode(code)).isEqualTo(decoded);
    }

    @ParameterizedTest
    @CsvSource({
        "8.7, 0.1, 4.7, 48488, 139, 4, 75",
        "-0.5, 2, -16, 48169, 247, 82, 0",
        "16, 0, 31.99, 48807, 0, 0, 255",
        "-2432, 0, -2432, 0, 0, 0, 0",
        "2640, 0, 2560, 99533, 0, 0, 0"
    })
    void positions(float x, float y, float z, int parcel, int codeX, int codeY, int codeZ) {
        PlayerState state = States.encode(at(x, y, z).build()).orElseThrow();
        assertThat(
                        List.of(
                                state.getParcelIndex(),
                                state.getPositionX(),
                                state.getPositionY(),
                                state.getPositionZ()))
                .containsExactly(parcel, codeX, codeY, codeZ);
        assertThat(States.position(state).distance(x, y, z)).isLessThan(0.05);
    }

    @ParameterizedTest
    @CsvSource({"166, 0", "-153, 0", "0, 161", "0, -153", "1e30, 0"})
    void aPlaceOutsideTheGridIsNeverTakenForAnother(float x, float z) {
        assertThat(States.encode(at(16 * x + 8, 0, 16 * z + 8).build())).isEmpty();
    }

    @Test
    void everyFieldSurvivesAndDeltasRebuildEachState() {
        var random = new Random(1);
        PlayerState known = PlayerState.getDefaultInstance();
        for (int i = 0; i < 500; i++) {
            Movement sent =
                    at(random.nextFloat(-99, 99), random.nextInt(2), 3)
                            .setVelocityY(random.nextInt(2))
                            .setRotationY(-90)
                            .setIsGrounded(random.nextBoolean())
                            .setIsLongJump(random.nextBoolean())
                            .setIsLongFall(random.nextBoolean())
                            .setIsFalling(random.nextBoolean())
                            .setIsStunned(random.nextBoolean())
                            .setHeadIkYawEnabled(random.nextBoolean())
                            .setHeadYaw(30)
                            .setHeadIkPitchEnabled(random.nextBoolean())
                            .setHeadPitch(-20)
                            .setIsPointingAt(random.nextBoolean())
                            .setPointAtX(-5)
                            .setGlideStateValue(random.nextInt(4))
                            .setJumpCount(random.nextInt(3))
                            .build();
            PlayerState state = States.encode(sent).orElseThrow();
            known = Deltas.apply(known, Deltas.between(known, state).build());
            Movement heard = States.decode(known).build();

            assertThat(heard).isEqualTo(States.decode(state).build());
            assertThat(heard.getRotationY()).isCloseTo(270, within(1.5f));
            assertThat(heard.getHeadPitch())
                    .isCloseTo(sent.getHeadIkPitchEnabled() ? 340 : 0, within(1.5f));
            assertThat(heard.getPointAtX())
                    .isCloseTo(sent.getIsPointingAt() ? -5 : 0, within(0.05f));
            sent.getAllFields()
                    .forEach(
                            (field, value) -> {
                                if (!(value instanceof Float)) {
                                    assertThat(heard.getField(field))
                                            .as(field.getName())
                                            .isEqualTo(value);
                                }
                            });
        }
    }

    @Test
    void aListenersRectanglesCoverItsParcelsExactly() {
        var random = new Random(1);
        List<Parcel> all = block(-5, 10);
        for (int i = 0; i < 50; i++) {
            List<Parcel> some = all.stream().filter(_ -> random.nextInt(4) > 0).toList();
            var area = Areas.covering("main", some);
            assertThat(Areas.valid(List.of(area))).isTrue();
            assertThat(block(-6, 12).stream().filter(parcel -> Areas.contains(area, parcel)))
                    .isEqualTo(some);
        }
        assertThat(Areas.covering("main", all).getParcelRectsCount()).isOne();
    }

    @Test
    void aListenersAreaFitsAPacketAndTheBudget() {
        var chequered = new ArrayList<>(block(0, 60));
        chequered.removeIf(parcel -> (parcel.x() + parcel.y()) % 2 == 0);
        var area = Areas.covering("main", chequered);
        assertThat(area.getParcelRectsCount()).isOne();
        assertThat(chequered).allMatch(parcel -> Areas.contains(area, parcel));

        assertThat(Areas.valid(List.of(area, area))).isFalse();
        assertThat(Areas.valid(List.of(Areas.covering("main", block(0, 63))))).isTrue();
        assertThat(Areas.valid(List.of(Areas.covering("main", block(0, 64))))).isFalse();
        assertThat(Areas.valid(List.of(Areas.covering("main", block(170, 2))))).isFalse();
    }

    private static List<Parcel> block(int from, int side) {
        return IntStream.range(0, side * side)
                .mapToObj(i -> new Parcel(from + i % side, from + i / side))
                .toList();
    }

    private static Movement.Builder at(float x, float y, float z) {
        return Movement.newBuilder().setPositionX(x).setPositionY(y).setPositionZ(z);
    }
}
