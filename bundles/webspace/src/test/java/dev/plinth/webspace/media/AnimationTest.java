package dev.plinth.webspace.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.HexFormat;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AnimationTest {
    /** Three pixels wide, with the colours red, green, blue and white. */
    private static final String HEADER =
            "474946383961" + "03000100810000" + "ff0000" + "00ff00" + "0000ff" + "ffffff";

    /**
     * One pixel of a colour at an X, shown for some hundredths of a second, and then disposed of.
     */
    private static String frame(int color, int x, int delay, int disposal) {
        int codes = 4 | color << 3 | 5 << 6;
        return "21f904%02x%02x000000".formatted(disposal << 2, delay)
                + "2c%02x00000001000100".formatted(x)
                + "00"
                + "0202%02x%02x00".formatted(codes & 0xff, codes >> 8);
    }

    private static Optional<Animation> read(String... frames) throws IOException {
        return Animation.read(HexFormat.of().parseHex(HEADER + String.join("", frames) + "3b"));
    }

    private static String pixels(Animation animation, double seconds) {
        return HexFormat.of().formatHex(animation.frameAt(seconds).rgba().toByteArray());
    }

    @Test
    void framesArePatchesThatStayOrGoAsTheySayAndLoop() throws IOException {
        Animation gif =
                read(frame(0, 0, 20, 1), frame(1, 0, 0, 3), frame(2, 1, 10, 2), frame(3, 2, 10, 1))
                        .orElseThrow();

        assertThat(pixels(gif, 0.19)).isEqualTo("ff0000ff" + "00000000" + "00000000");
        assertThat(pixels(gif, 0.29)).isEqualTo("00ff00ff" + "00000000" + "00000000");
        assertThat(pixels(gif, 0.35)).isEqualTo("ff0000ff" + "0000ffff" + "00000000");
        assertThat(pixels(gif, 0.45)).isEqualTo("ff0000ff" + "00000000" + "ffffffff");
        assertThat(pixels(gif, 0.75)).isEqualTo(pixels(gif, 0.29));
    }

    @Test
    void oneFrameIsNoAnimationAndTooManyAreRefused() throws IOException {
        assertThat(read(frame(0, 0, 5, 1))).isEmpty();
        assertThatThrownBy(() -> read(frame(0, 0, 5, 1).repeat(2001)))
                .hasMessageContaining("past the limit");
    }
}
