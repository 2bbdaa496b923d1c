package dev.plinth.renderer.scene;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.asset.Video;
import dev.plinth.api.render.Texture;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuBuffer;
import dev.plinth.renderer.gpu.GpuException;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.GpuImage;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.Residents;
import dev.plinth.renderer.gpu.Resource;
import dev.plinth.renderer.gpu.Sampled;
import dev.plinth.renderer.gpu.Samplers;
import dev.plinth.renderer.gpu.TextureTable;
import dev.plinth.renderer.gpu.Transfers;
import dev.plinth.renderer.gpu.Use;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The images on the device, with their mipmaps, within a budget. */
public final class Textures {
    private static final Logger LOG = LoggerFactory.getLogger(Textures.class);
    private static final Image WHITE = new Image(new Size(1, 1), ByteString.fromHex("ffffffff"));

    private final Device device;
    private final Samplers samplers;
    private final @Nullable TextureTable table;
    private final Residents<Key, Upload> residents;
    private final Upload white;
    private final long budget;
    private long bytes;
    private boolean warned;

    /** The cost of the smallest texture that the device has refused since the last sweep. */
    private long refused = Long.MAX_VALUE;

    /** The source is an image, or else a video, whose pictures of one size share an upload. */
    private record Key(Object source, Size size, boolean color) {
        static Key of(Texture texture, Image image, boolean color) {
            return new Key(
                    texture.image() instanceof Video video ? video : image, image.size(), color);
        }
    }

    /** Takes the most bytes that they may have. */
    public Textures(
            Lifetime lifetime,
            Device device,
            Samplers samplers,
            @Nullable TextureTable table,
            long budget) {
        this.device = device;
        this.samplers = samplers;
        this.table = table;
        this.budget = budget;
        residents = lifetime.own(new Residents<>());
        white = lifetime.own(new Upload(WHITE, false));
    }

    @Nullable Sampled resident(Texture texture, boolean color, float anisotropy, GpuFrame frame) {
        Image image = texture.image().value().orElse(null);
        if (image == null) {
            return null;
        }
        Key key = Key.of(texture, image, color);
        Upload upload = residents.use(key);
        try {
            if (upload == null) {
                if (cost(image.size()) >= refused) {
                    return null;
                }
                if (bytes + cost(image.size()) > budget) {
                    warn(
                            "they need more than the "
                                    + (budget >> 20)
                                    + " MiB of the setting renderer.texture-mib");
                    return null;
                }
                upload = residents.add(key, new Upload(image, color));
                bytes += cost(image.size());
            }
            if (key.source() instanceof Video) {
                upload.replace(image, frame);
            } else {
                int rowBytes = 4 * image.size().width();
                upload.send(
                        frame.allowUpload(upload.rowsLeft() * rowBytes, rowBytes) / rowBytes,
                        frame);
            }
        } catch (GpuException e) {
            e.rethrowUnless(GpuException.Kind.OUT_OF_MEMORY);
            refused = Math.min(refused, cost(image.size()));
            warn("graphics memory is full");
            return null;
        }
        return upload.rowsLeft() > 0
                ? null
                : new Sampled(upload.image.view(), samplers.of(texture, anisotropy));
    }

    Sampled white(GpuFrame frame) {
        white.send(white.rowsLeft(), frame);
        return new Sampled(white.image.view(), samplers.clamped(Texture.Filter.POINT));
    }

    /** Spares a texture from the next sweep. */
    public void keep(Texture texture, boolean color) {
        texture.image().value().ifPresent(image -> residents.use(Key.of(texture, image, color)));
    }

    /** Releases what has been neither drawn nor kept since the sweep before. */
    public void sweep(GpuFrame frame) {
        refused = Long.MAX_VALUE;
        residents.sweep(
                upload -> {
                    bytes -= cost(upload.image.size());
                    frame.retire(upload);
                });
    }

    public long bytes() {
        return bytes;
    }

    private void warn(String reason) {
        if (!warned) {
            warned = true;
            LOG.warn("Some textures are left out: {}", reason);
        }
    }

    /** Mipmaps add a third. */
    private static long cost(Size size) {
        return 4L * size.width() * size.height() * 4 / 3;
    }

    /** An image that arrives some rows at a time. */
    private final class Upload implements Resource {
        private final GpuImage image;
        private Image source;

        /** What was last done with the texels that are being overwritten. */
        private Use before = Use.COPY_TARGET;

        private int rowsSent;

        Upload(Image source, boolean color) {
            this.source = source;
            image =
                    GpuImage.texture(
                            device,
                            source.size(),
                            color ? VK_FORMAT_R8G8B8A8_SRGB : VK_FORMAT_R8G8B8A8_UNORM);
        }

        int rowsLeft() {
            return source.size().height() - rowsSent;
        }

        /** All at once, whatever the frame has time for: the next picture would overtake it. */
        void replace(Image picture, GpuFrame frame) {
            if (!picture.equals(source)) {
                source = picture;
                rowsSent = 0;
            }
            send(rowsLeft(), frame);
        }

        void send(int rows, GpuFrame frame) {
            if (rows == 0) {
                return;
            }
            int rowBytes = 4 * source.size().width();
            GpuBuffer staging = frame.staging(rows * rowBytes);
            source.rgba()
                    .substring(rowsSent * rowBytes, (rowsSent + rows) * rowBytes)
                    .copyTo(staging.bytes());
            Transfers transfers = frame.transfers();
            if (rowsSent == 0) {
                transfers.discard(image.level(0), before, Use.COPY_TARGET);
            } else {
                transfers.transition(image.level(0), Use.COPY_TARGET, Use.COPY_TARGET);
            }
            transfers.copyRows(staging, image.level(0), rowsSent, rows);
            rowsSent += rows;
            if (rowsLeft() == 0) {
                makeMipmaps(transfers);
                before = Use.SAMPLED;
            }
        }

        private void makeMipmaps(Transfers transfers) {
            for (int i = 0; i < image.levels(); i++) {
                if (i > 0) {
                    transfers.discard(image.level(i), before, Use.COPY_TARGET);
                    transfers.blit(image.level(i - 1), image.level(i));
                }
                transfers.transition(image.level(i), Use.COPY_TARGET, Use.COPY_SOURCE);
            }
            for (int i = 0; i < image.levels(); i++) {
                transfers.transition(image.level(i), Use.COPY_SOURCE, Use.SAMPLED);
            }
        }

        @Override
        public void close() {
            if (table != null) {
                table.release(image.view());
            }
            image.close();
        }
    }
}
