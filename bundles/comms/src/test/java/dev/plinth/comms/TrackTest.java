package dev.plinth.comms;

import static org.assertj.core.api.Assertions.assertThat;

import decentraland.kernel.comms.rfc4.Comms.Movement;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Profile;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrackTest {
    private static final double FRAME = 1 / 60.0;

    private final Track track = new Track();
    private final Avatar avatar = new Avatar(Profile.unknown("0xabcd"));

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void overALossySlowAndShufflingRouteAWalkGoesOnlyForwardAndEndsWhereThePeerDid(int seed) {
        var random = new Random(seed);
        var arrivals = new TreeMap<Double, Movement>();
        // 10 s at 2 m/s, and then the last movement once a second.
        for (int tenth = 0; tenth <= 140; tenth += tenth < 100 ? 1 : 10) {
            if (random.nextDouble() >= 0.1) {
                arrivals.put(
                        tenth / 10.0 + 0.15 + random.nextDouble(0.15),
                        at(5000 + tenth / 10.0, Math.min(20, tenth / 5.0)).build());
            }
        }
        for (double now = 0; now < 15; now += FRAME) {
            while (!arrivals.isEmpty() && arrivals.firstKey() <= now) {
                track.add(arrivals.pollFirstEntry().getValue(), now);
            }
            if (track.placed()) {
                double before = avatar.pose().position().x;
                track.play(now, avatar);
                if (now > 1) {
                    assertThat(avatar.pose().position().x - before)
                            .as("a frame's stride")
                            .isBetween(-1e-9, 0.25);
                }
            }
        }
        assertThat(avatar.pose().position().x).isEqualTo(20);
        assertThat(avatar.velocity().length()).isZero();
    }

    @Test
    void aTeleportPassesThroughNothing() {
        track.add(at(0, 0).build(), 0);
        track.add(at(0.1, 10).setIsInstant(true).build(), 0.1);
        for (double now = 0.1; now < 1; now += FRAME) {
            track.play(now, avatar);
            assertThat(avatar.pose().position().x).isIn(0.0, 10.0);
        }
        assertThat(avatar.pose().position().x).isEqualTo(10);
    }

    @Test
    void aTurnTakesTheShortWayRound() {
        track.add(at(0, 0).setRotationY(350).build(), 0);
        track.add(at(0.1, 0).setRotationY(10).build(), 0.1);
        for (double now = 0.1; now < 1; now += FRAME) {
            track.play(now, avatar);
            assertThat(Math.abs(avatar.pose().rotation().w)).isGreaterThan(0.99f);
        }
    }

    private static Movement.Builder at(double stamp, double x) {
        return Movement.newBuilder().setTimestamp((float) stamp).setPositionX((float) x);
    }
}
