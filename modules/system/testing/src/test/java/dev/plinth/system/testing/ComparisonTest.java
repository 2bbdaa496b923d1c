package dev.plinth.system.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final int BLACK = 0x000000ff;
    private static final int WHITE = 0xffffffff;
    private static final int RED = 0xff0000ff;

    @Test
    void similarityIsTheRootOfTheMeanLikeness() {
        assertEquals(1, new Comparison(row(RED, WHITE), row(RED, WHITE)).similarity());
        assertEquals(0, new Comparison(row(BLACK), row(WHITE)).similarity());
        assertEquals(
                Math.sqrt(5.0 / 6),
                new Comparison(row(BLACK, BLACK), row(BLACK, RED)).similarity(),
                1e-12);
    }

    @Test
    void alphaPlaysNoPart() {
        assertEquals(1, new Comparison(row(RED), row(0xff000000)).similarity());
    }

    @Test
    void theDiffIsRedWhereverPicturesDifferHoweverSlightlyAndGreyElsewhere() {
        Image diff = new Comparison(row(BLACK, BLACK, BLACK), row(BLACK, WHITE, 0x000001ff)).diff();

        assertEquals(row(0xc0c0c0ff, RED, 0xff7f7fff).rgba(), diff.rgba());
    }

    private static Image row(int... pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * pixels.length);
        bytes.asIntBuffer().put(pixels);
        return new Image(new Size(pixels.length, 1), ByteString.copyFrom(bytes));
    }
}
