package dev.plinth.system.testing;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;

/** The protocol's grey pixel diff, of two pictures of one size. Alpha plays no part. */
final class Comparison {
    private static final int CHANNELS = 4;
    private static final double MAX_SQUARED_DISTANCE = 3.0 * 255 * 255;

    private final Size size;
    private final byte[] expected;
    private final byte[] actual;

    Comparison(Image expected, Image actual) {
        this.size = actual.size();
        this.expected = expected.rgba().toByteArray();
        this.actual = actual.rgba().toByteArray();
    }

    /** 1 for equal pictures, and 0 for black against white, as Bevy Explorer computes it. */
    double similarity() {
        long sum = 0;
        for (int pixel = 0; pixel < actual.length; pixel += CHANNELS) {
            sum += squaredDistance(pixel);
        }
        return Math.sqrt(1 - sum / (MAX_SQUARED_DISTANCE * size.width() * size.height()));
    }

    /** The expected picture in pale grey, with what differs in red: the redder, the more. */
    Image diff() {
        byte[] diff = new byte[actual.length];
        for (int pixel = 0; pixel < diff.length; pixel += CHANNELS) {
            int distance = squaredDistance(pixel);
            int grey =
                    (channel(expected, pixel)
                                    + channel(expected, pixel + 1)
                                    + channel(expected, pixel + 2))
                            / 3;
            int pale = 192 + grey / 4;
            int greenAndBlue =
                    distance == 0
                            ? pale
                            : (int) (128 * (1 - Math.sqrt(distance / MAX_SQUARED_DISTANCE)));
            diff[pixel] = (byte) (distance == 0 ? pale : 255);
            diff[pixel + 1] = (byte) greenAndBlue;
            diff[pixel + 2] = (byte) greenAndBlue;
            diff[pixel + 3] = (byte) 255;
        }
        return new Image(size, ByteString.copyFrom(diff));
    }

    private int squaredDistance(int pixel) {
        int sum = 0;
        for (int i = pixel; i < pixel + 3; i++) {
            int difference = channel(expected, i) - channel(actual, i);
            sum += difference * difference;
        }
        return sum;
    }

    private static int channel(byte[] pixels, int index) {
        return Byte.toUnsignedInt(pixels[index]);
    }
}
