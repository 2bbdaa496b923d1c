package dev.plinth.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
    private final ImageDecoder decoder = new ImageDecoder();

    @Test
    void aWrittenPngReadsBackExactlyAndInTheRightChannels() throws IOException {
        var image =
                new Image(
                        new Size(2, 2),
                        ByteString.fromHex("ff000080" + "00ff00ff" + "0000ff00" + "01020304"));

        ByteString png = new PngWriter().encode(image);

        assertThat(ImageIO.read(png.newInput()).getRGB(0, 0)).isEqualTo(0x80ff0000);
        assertThat(decoder.decode(png).size()).isEqualTo(image.size());
        assertThat(decoder.decode(png).rgba()).isEqualTo(image.rgba());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp"})
    void eachFormatIsKnownByItsBytes(String format) throws IOException {
        var picture = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, 8, 8, IntStream.generate(() -> 0xcc6633).limit(64).toArray(), 0, 8);
        ByteString file = write(picture, format);

        assertThat(decoder.accepts(file)).isTrue();
        ByteString rgba = decoder.decode(file).rgba();
        int[] expected = {0xcc, 0x66, 0x33, 0xff};
        for (int i = 0; i < expected.length; i++) {
            assertThat(rgba.byteAt(i) & 0xff).isCloseTo(expected[i], within(3));
        }
    }

    @ParameterizedTest
    @CsvSource({"png, 8", "png, 16", "jpeg, 8"})
    void greyKeepsItsValue(String format, int bits) throws IOException {
        var picture =
                new BufferedImage(
                        1,
                        1,
                        bits == 8 ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_USHORT_GRAY);
        picture.getRaster().setSample(0, 0, 0, bits == 8 ? 0x40 : 0x4040);

        assertThat(decoder.decode(write(picture, format)).rgba())
                .isEqualTo(ByteString.fromHex("404040ff"));
    }

    @Test
    void aPictureOfMoreThanSixteenMegapixelsIsHalved() throws IOException {
        ByteString file =
                write(new BufferedImage(8192, 2050, BufferedImage.TYPE_BYTE_BINARY), "png");

        assertThat(decoder.decode(file).size()).isEqualTo(new Size(4096, 1025));
    }

    @Test
    void anOversizedPictureIsRefusedFromItsHeader() throws IOException {
        byte[] png =
                write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), "png").toByteArray();
        ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 20_000);

        assertThatThrownBy(() -> decoder.decode(ByteString.copyFrom(png)))
                .isInstanceOf(IOException.class)
                .hasMessage("it is 30000x20000 pixels, and the limit for a side is 8192");
    }

    @ParameterizedTest
    @CsvSource({"png, PNG", "jpeg, JPEG", "gif, GIF", "bmp, BMP"})
    void aTruncatedFileIsCalledDamaged(String format, String name) throws IOException {
        ByteString file =
                write(new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB), format)
                        .substring(0, 12);

        assertThatThrownBy(() -> decoder.decode(file))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("damaged or unsupported " + name);
    }

    @Test
    void otherFilesAreLeftToOtherDecoders() {
        assertThat(decoder.accepts(ByteString.copyFromUtf8("<html>Not found</html>"))).isFalse();
        assertThat(decoder.accepts(ByteString.EMPTY)).isFalse();
    }

    private static ByteString write(BufferedImage picture, String format) throws IOException {
        var out = ByteString.newOutput();
        assertThat(ImageIO.write(picture, format, out)).isTrue();
        return out.toByteString();
    }
}
