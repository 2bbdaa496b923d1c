package dev.plinth.webspace.media;

import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Hands the JDK's pictures to the engine. */
final class Pixels {
    private Pixels() {}

    static Image of(BufferedImage picture) {
        int width = picture.getWidth();
        int[] argb = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
        ByteBuffer rgba = ByteBuffer.allocate(argb.length * Integer.BYTES);
        Arrays.stream(argb).forEach(pixel -> rgba.putInt(Integer.rotateLeft(pixel, 8)));
        return new Image(
                new Size(width, picture.getHeight()),
                UnsafeByteOperations.unsafeWrap(rgba.array()));
    }
}
