package dev.plinth.renderer.mesh;

import dev.plinth.api.render.Material;
import dev.plinth.api.render.Texture;
import dev.plinth.renderer.gpu.Encoder;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.Residents;
import dev.plinth.renderer.gpu.Resource;
import dev.plinth.renderer.gpu.Sampled;
import dev.plinth.renderer.gpu.TextureTable;
import dev.plinth.renderer.scene.Shot;
import dev.plinth.renderer.scene.Textures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The sets of textures that materials have. Where the device has a {@link TextureTable}, an
 * instance names its set by number, and so drawables with different textures share a draw call.
 */
final class Looks {
    private static final int SLOTS = TextureSlot.ALL.size();

    private final @Nullable TextureTable table;
    private final Residents<List<@Nullable Texture>, Look> looks = new Residents<>();
    private final BitSet numbers = new BitSet();

    /** As material.glsl reads them. */
    private int[] places = new int[SLOTS];

    private long frames;

    Looks(@Nullable TextureTable table) {
        this.table = table;
    }

    boolean indexed() {
        return table != null;
    }

    Look of(Material material) {
        var textures = new ArrayList<@Nullable Texture>(SLOTS);
        TextureSlot.ALL.forEach(slot -> textures.add(slot.of(material)));
        Look known = looks.use(textures);
        return known != null ? known : looks.add(textures, new Look(textures));
    }

    void beginFrame() {
        frames++;
    }

    /** The table's places for the looks that this frame has resolved. */
    GpuFrame.Slice places(GpuFrame frame) {
        int count = indexed() ? Math.max(1, numbers.length()) * SLOTS : 1;
        GpuFrame.Slice slice = frame.scratch(count * Integer.BYTES);
        slice.bytes().asIntBuffer().put(places, 0, count);
        return slice;
    }

    /** Forgets those that were neither asked for nor kept since the sweep before. */
    void sweep() {
        looks.sweep(Look::close);
    }

    /** One texture or none for each {@link TextureSlot}. */
    final class Look implements Resource {
        final int number = numbers.nextClearBit(0);

        /** The {@link Variant} bits of its textures, whether or not they have loaded. */
        final int named;

        private final List<@Nullable Texture> textures;
        private final @Nullable Sampled[] sampled = new Sampled[SLOTS];
        private int present;
        private long resolvedIn;

        private Look(List<@Nullable Texture> textures) {
            this.textures = textures;
            named =
                    IntStream.range(0, SLOTS)
                            .filter(i -> textures.get(i) != null)
                            .map(i -> TextureSlot.ALL.get(i).bit)
                            .sum();
            numbers.set(number);
            if (places.length < (number + 1) * SLOTS) {
                places = Arrays.copyOf(places, 2 * (number + 1) * SLOTS);
            }
        }

        /** Finds its textures on the device, or starts them on their way there. */
        void resolve(Shot shot) {
            if (resolvedIn == frames) {
                return;
            }
            resolvedIn = frames;
            present = 0;
            for (int i = 0; i < SLOTS; i++) {
                Texture texture = textures.get(i);
                TextureSlot slot = TextureSlot.ALL.get(i);
                Sampled resident =
                        texture == null ? null : shot.texture(texture, slot.holdsColor());
                sampled[i] = resident;
                present |= resident == null ? 0 : slot.bit;
                places[number * SLOTS + i] =
                        table == null || resident == null ? -1 : table.numberOf(resident);
            }
        }

        /**
         * Binds the textures that a variant reads, and returns it without those that are absent.
         */
        int bind(Encoder encoder, int variant) {
            if (indexed()) {
                return variant;
            }
            for (int i = 0; i < SLOTS; i++) {
                Sampled texture = sampled[i];
                if (texture != null && (variant & TextureSlot.ALL.get(i).bit) != 0) {
                    encoder.texture(i, texture);
                }
            }
            return variant & (present | ~Variant.TEXTURES);
        }

        void keep(Textures resident) {
            looks.use(textures);
            for (int i = 0; i < SLOTS; i++) {
                Texture texture = textures.get(i);
                if (texture != null) {
                    resident.keep(texture, TextureSlot.ALL.get(i).holdsColor());
                }
            }
        }

        @Override
        public void close() {
            numbers.clear(number);
        }
    }
}
