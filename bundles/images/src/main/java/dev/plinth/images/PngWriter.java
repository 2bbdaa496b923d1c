package dev.plinth.images;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.osgi.service.component.annotations.Component;

/** Writes 8-bit RGBA PNG files. */
@Component
public final class PngWriter implements PngEncoder {
    @Override
    public ByteString encode(Image image) {
        int width = image.size().width();
        int height = image.size().height();
        var picture = new BufferedImage(width, height, BufferedImage.TYPE_4BYTE_ABGR);
        // A raster takes its bands as red, green, blue and alpha, however it stores them.
        picture.getRaster().setDataElements(0, 0, width, height, image.rgba().toByteArray());
        ByteString.Output png = ByteString.newOutput();
        try (var out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(picture, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteString();
    }
}
