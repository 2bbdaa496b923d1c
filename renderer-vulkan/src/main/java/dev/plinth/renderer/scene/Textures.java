package dev.plinth.renderer.scene;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuBuffer;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.GpuImage;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.Transfers;
import dev.plinth.renderer.gpu.Use;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The images on the device, with their mipmaps, within a budget. */
final class Textures {
    private static final Logger LOG = LoggerFactory.getLogger(Textures.class);
    private static final Image WHITE = new Image(new Size(1, 1), ByteString.fromHex("ffffffff"));

    private final Device device;
    private final long budget;
    private final Residents<Key, GpuImage> residents;
    private long bytes;
    private boolean warned;

    private record Key(Image image, boolean color) {}

    Textures(Lifetime lifetime, Device device, long budget) {
        this.device = device;
        this.budget = budget;
        residents = lifetime.own(new Residents<>());
    }

    /**
     * Returns a texture's image, which this frame uploads if it is new; null while it loads or does
     * not fit the budget.
     */
    @Nullable GpuImage resident(Texture texture, TextureSlot slot, GpuFrame frame) {
        Image image = texture.image().value().orElse(null);
        if (image == null) {
            return null;
        }
        var key = new Key(image, slot.holdsColor());
        GpuImage resident = residents.use(key);
        return resident != null || !fits(image.size()) ? resident : upload(key, frame);
    }

    /** Fills the bindings that a shader declares and does not read. */
    GpuImage placeholder(GpuFrame frame) {
        var key = new Key(WHITE, false);
        GpuImage resident = residents.use(key);
        return resident != null ? resident : upload(key, frame);
    }

    void keep(Material material) {
        for (TextureSlot slot : TextureSlot.ALL) {
            Texture texture = slot.of(material);
            if (texture != null) {
                texture.image()
                        .value()
                        .ifPresent(image -> residents.use(new Key(image, slot.holdsColor())));
            }
        }
    }

    void sweep(GpuFrame frame) {
        residents.sweep(
                image -> {
                    bytes -= cost(image.size());
                    frame.retire(image);
                });
    }

    long bytes() {
        return bytes;
    }

    private boolean fits(Size size) {
        boolean fits = bytes + cost(size) <= budget;
        if (!fits && !warned) {
            warned = true;
            LOG.warn(
                    "Some textures are left out: they need more than the {} MiB of the setting renderer.texture-mib",
                    budget >> 20);
        }
        return fits;
    }

    private GpuImage upload(Key key, GpuFrame frame) {
        Image source = key.image();
        GpuBuffer staging = frame.staging(source.rgba().size());
        source.rgba().copyTo(staging.bytes());
        GpuImage image =
                GpuImage.texture(
                        device,
                        source.size(),
                        key.color() ? VK_FORMAT_R8G8B8A8_SRGB : VK_FORMAT_R8G8B8A8_UNORM);
        Transfers transfers = frame.transfers();
        for (int i = 0; i < image.levels(); i++) {
            transfers.discard(image.level(i), Use.COPY_TARGET, Use.COPY_TARGET);
            if (i == 0) {
                transfers.copy(staging, image.level(i));
            } else {
                transfers.blit(image.level(i - 1), image.level(i));
            }
            transfers.transition(image.level(i), Use.COPY_TARGET, Use.COPY_SOURCE);
        }
        for (int i = 0; i < image.levels(); i++) {
            transfers.transition(image.level(i), Use.COPY_SOURCE, Use.SAMPLED);
        }
        bytes += cost(source.size());
        return residents.add(key, image);
    }

    /** Mipmaps add a third. */
    private static long cost(Size size) {
        return 4L * size.width() * size.height() * 4 / 3;
    }
}
