package dev.plinth.it.comms;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.comms.Avatar;
import dev.plinth.api.comms.Crowd;
import dev.plinth.api.comms.Profile;
import dev.plinth.testkit.TestEngine;
import org.junit.jupiter.api.Test;

class CrowdPictureTest {
    private static final Size SIZE = new Size(33, 33);

    @Test
    void anotherPlayerIsDrawnWhereTheyStandUntilTheyGo() {
        try (var engine = TestEngine.builder().set("renderer.quality", "low").start()) {
            var avatar = new Avatar(Profile.unknown("0xabcd"));
            ByteString empty = centre(engine);
            avatar.pose().position().set(8, 0, 11);
            Crowd.of(engine.space()).add(avatar);
            assertThat(centre(engine)).isNotEqualTo(empty);

            Crowd.of(engine.space()).remove(avatar);
            assertThat(centre(engine)).isEqualTo(empty);
        }
    }

    private static ByteString centre(TestEngine engine) {
        engine.step(1);
        engine.space().camera().position().set(8, 1, 8);
        engine.space().camera().rotation().identity();
        Image picture = engine.capture(SIZE);
        int middle = 4 * (16 * 33 + 16);
        return picture.rgba().substring(middle, middle + 3);
    }
}
