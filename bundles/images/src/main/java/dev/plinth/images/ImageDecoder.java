package dev.plinth.images;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.osgi.service.component.annotations.Component;

/** Reads PNG, JPEG, GIF and BMP files. */
@Component
public final class ImageDecoder implements AssetDecoder<Image> {
    /** The JDK's name for each format, by the bytes that its files begin with. */
    private static final Map<ByteString, String> FORMATS =
            Map.of(
                    ByteString.fromHex("89504e47"), "PNG",
                    ByteString.fromHex("ffd8ff"), "JPEG",
                    ByteString.copyFromUtf8("GIF8"), "GIF",
                    ByteString.copyFromUtf8("BM"), "BMP");

    /** A picture with more is read at half its size, so that none takes over 64 MiB. */
    private static final int MAX_PIXELS = 4096 * 4096;

    @Override
    public Class<Image> type() {
        return Image.class;
    }

    @Override
    public boolean accepts(ByteString content) {
        return format(content).isPresent();
    }

    @Override
    public Image decode(ByteString content) throws IOException {
        String format =
                format(content)
                        .orElseThrow(() -> new IOException("it is no PNG, JPEG, GIF or BMP image"));
        ImageReader reader = ImageIO.getImageReadersByFormatName(format).next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(content.newInput())) {
            reader.setInput(in, true, true);
            int width = read(format, () -> reader.getWidth(0));
            int height = read(format, () -> reader.getHeight(0));
            if (width > Size.MAX_SIDE || height > Size.MAX_SIDE) {
                throw new IOException(
                        "it is %dx%d pixels, and the limit for a side is %d"
                                .formatted(width, height, Size.MAX_SIDE));
            }
            int step = width * height > MAX_PIXELS ? 2 : 1;
            ImageReadParam options = reader.getDefaultReadParam();
            options.setSourceSubsampling(step, step, 0, 0);
            return pixels(read(format, () -> reader.read(0, options)));
        } finally {
            reader.dispose();
        }
    }

    private static Optional<String> format(ByteString content) {
        return FORMATS.keySet().stream().filter(content::startsWith).findAny().map(FORMATS::get);
    }

    /** The JDK's readers answer some kinds of damage with unchecked exceptions. */
    private static <T> T read(String format, Callable<T> step) throws IOException {
        try {
            return step.call();
        } catch (Exception e) {
            String reason = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
            throw new IOException(
                    "it is a damaged or unsupported " + format + " image" + reason, e);
        }
    }

    private static Image pixels(BufferedImage picture) {
        int width = picture.getWidth();
        boolean grey =
                picture.getColorModel() instanceof ComponentColorModel model
                        && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        ByteBuffer rgba = ByteBuffer.allocate(width * picture.getHeight() * 4);
        int[] row = new int[width];
        for (int y = 0; y < picture.getHeight(); y++) {
            if (grey) {
                putGreyRow(picture, y, rgba);
            } else {
                for (int argb : picture.getRGB(0, y, width, 1, row, 0, width)) {
                    rgba.putInt(Integer.rotateLeft(argb, 8));
                }
            }
        }
        return new Image(
                new Size(width, picture.getHeight()),
                UnsafeByteOperations.unsafeWrap(rgba.array()));
    }

    /** {@code getRGB} takes grey for linear light, and would brighten it. */
    private static void putGreyRow(BufferedImage picture, int y, ByteBuffer rgba) {
        int white = (1 << picture.getColorModel().getComponentSize(0)) - 1;
        int bands = picture.getRaster().getNumBands();
        int[] samples = picture.getRaster().getPixels(0, y, picture.getWidth(), 1, (int[]) null);
        for (int i = 0; i < samples.length; i += bands) {
            int alpha = bands > 1 ? samples[i + 1] * 255 / white : 255;
            rgba.putInt((samples[i] * 255 / white * 0x01010100) | alpha);
        }
    }
}
