package dev.plinth.webspace.media;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The frames of a GIF file, which loop. Immutable. */
public final class Animation {
    private static final int MAX_FRAMES = 2000;
    private static final long MAX_PIXELS = 1L << 30;

    /** Frames are scaled down until all of them together have no more. */
    private static final long KEPT_PIXELS = 16L << 20;

    /** By the hundredth of a second at which each begins. */
    private final NavigableMap<Integer, Image> frames = new TreeMap<>();

    private int length;

    private Animation() {}

    /**
     * Any thread; it blocks.
     *
     * @return nothing unless the file is a GIF of several frames
     * @throws IOException with a message for the user
     */
    public static Optional<Animation> read(byte[] file) throws IOException {
        if (!new String(file, 0, Math.min(file.length, 4), StandardCharsets.US_ASCII)
                .equals("GIF8")) {
            return Optional.empty();
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("GIF").next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in);
            int count = reader.getNumImages(true);
            if (count < 2) {
                return Optional.empty();
            }
            var animation = new Animation();
            animation.compose(reader, count);
            return Optional.of(animation);
        } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new IOException("it is a damaged GIF image", e);
        } finally {
            reader.dispose();
        }
    }

    public Image frameAt(double seconds) {
        return frames.headMap((int) (seconds * 100 % length), true).lastEntry().getValue();
    }

    public long bytes() {
        return (long) frames.size() * frameAt(0).rgba().size();
    }

    /** A frame is a patch on what the ones before it have left. */
    private void compose(ImageReader reader, int count) throws IOException {
        IIOMetadata stream = reader.getStreamMetadata();
        int width =
                Math.max(
                        reader.getWidth(0),
                        number(stream, "LogicalScreenDescriptor", "logicalScreenWidth"));
        int height =
                Math.max(
                        reader.getHeight(0),
                        number(stream, "LogicalScreenDescriptor", "logicalScreenHeight"));
        long pixels = (long) width * height * count;
        if (count > MAX_FRAMES
                || pixels > MAX_PIXELS
                || Math.max(width, height) > Size.MAX_SIDE / 2) {
            throw new IOException(
                    "its %d frames of %dx%d pixels are past the limit for an animation"
                            .formatted(count, width, height));
        }
        double scale = Math.min(1, Math.sqrt((double) KEPT_PIXELS / (double) pixels));
        var canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = canvas.createGraphics();
        for (int index = 0; index < count; index++) {
            if (reader.getWidth(index) > width || reader.getHeight(index) > height) {
                throw new IOException(
                        "it is a damaged GIF image: a frame is larger than the whole");
            }
            IIOMetadata about = reader.getImageMetadata(index);
            int left = number(about, "ImageDescriptor", "imageLeftPosition");
            int top = number(about, "ImageDescriptor", "imageTopPosition");
            String disposal = attribute(about, "GraphicControlExtension", "disposalMethod");
            var before = disposal.equals("restoreToPrevious") ? canvas.getData() : null;
            BufferedImage patch = reader.read(index);
            pen.setComposite(AlphaComposite.SrcOver);
            pen.drawImage(patch, left, top, null);
            frames.put(length, Pixels.of(scaled(canvas, scale)));
            int delay = number(about, "GraphicControlExtension", "delayTime");
            // Browsers take a delay of less than two hundredths for a tenth of a second.
            length += delay < 2 ? 10 : delay;
            if (before != null) {
                canvas.setData(before);
            } else if (disposal.equals("restoreToBackgroundColor")) {
                pen.setComposite(AlphaComposite.Clear);
                pen.fillRect(left, top, patch.getWidth(), patch.getHeight());
            }
        }
        pen.dispose();
    }

    private static BufferedImage scaled(BufferedImage picture, double scale) {
        int width = Math.max(1, (int) (picture.getWidth() * scale));
        int height = Math.max(1, (int) (picture.getHeight() * scale));
        var copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = copy.createGraphics();
        pen.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(picture, 0, 0, width, height, null);
        pen.dispose();
        return copy;
    }

    private static int number(IIOMetadata metadata, String element, String name) {
        String value = attribute(metadata, element, name);
        return value.isEmpty() ? 0 : Integer.parseInt(value);
    }

    private static String attribute(IIOMetadata metadata, String element, String name) {
        var tree = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return tree.getElementsByTagName(element).item(0) instanceof IIOMetadataNode found
                ? found.getAttribute(name)
                : "";
    }
}
