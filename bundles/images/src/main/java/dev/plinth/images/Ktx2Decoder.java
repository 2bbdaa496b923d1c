package dev.plinth.images;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture2;
import org.osgi.service.component.annotations.Component;

/**
 * Reads KTX2 files in Basis Universal, the kind that glTF allows, and keeps their largest level.
 */
@Component
public final class Ktx2Decoder implements AssetDecoder<Image> {
    private static final ByteString MAGIC = ByteString.fromHex("ab4b5458203230bb0d0a1a0a");

    // Offsets in the header.
    private static final int FORMAT = 12;
    private static final int WIDTH = 20;
    private static final int HEIGHT = 24;
    private static final int DEPTH = 28;
    private static final int LAYERS = 32;
    private static final int FACES = 36;
    private static final int LEVELS = 40;
    private static final int LEVEL_INDEX = 80;

    // An entry of the level index: its offset, its length, and its length once inflated.
    private static final int LEVEL_BYTES = 24;
    private static final int INFLATED_LENGTH = 16;

    private static final int MAX_SIDE = 4096;
    private static final int MAX_LEVELS = 13;

    @Override
    public Class<Image> type() {
        return Image.class;
    }

    @Override
    public boolean accepts(ByteString content) {
        return content.startsWith(MAGIC);
    }

    @Override
    public Image decode(ByteString content) throws IOException {
        Size size =
                checkedSize(content.asReadOnlyByteBuffer().slice().order(ByteOrder.LITTLE_ENDIAN));
        try (Arena arena = Arena.ofConfined();
                MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer file = arena.allocate(content.size()).asByteBuffer();
            content.copyTo(file);
            PointerBuffer result = stack.mallocPointer(1);
            check(
                    KTX.ktxTexture2_CreateFromMemory(
                            file.flip(), KTX.KTX_TEXTURE_CREATE_LOAD_IMAGE_DATA_BIT, result));
            ktxTexture2 texture = ktxTexture2.create(result.get(0));
            try {
                check(KTX.ktxTexture2_TranscodeBasis(texture, KTX.KTX_TTF_RGBA32, 0));
                check(KTX.ktxTexture2_GetImageOffset(texture, 0, 0, 0, result));
                return new Image(
                        size,
                        ByteString.copyFrom(
                                texture.pData()
                                        .slice(
                                                (int) result.get(0),
                                                4 * size.width() * size.height())));
            } finally {
                KTX.ktxTexture2_Destroy(texture);
            }
        }
    }

    /** The library allocates whatever a header asks for. */
    private static Size checkedSize(ByteBuffer file) throws IOException {
        int levels = file.limit() < LEVEL_INDEX ? 1 : file.getInt(LEVELS);
        if (levels < 0
                || levels > MAX_LEVELS
                || file.limit() < LEVEL_INDEX + Math.max(levels, 1) * LEVEL_BYTES) {
            throw damaged("its header is cut short, or has too many levels");
        }
        if (file.getInt(FORMAT) != 0
                || file.getInt(DEPTH) != 0
                || file.getInt(LAYERS) != 0
                || file.getInt(FACES) != 1) {
            throw damaged("it is not one flat picture in Basis Universal");
        }
        int width = file.getInt(WIDTH);
        int height = file.getInt(HEIGHT);
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IOException(
                    "it is %dx%d pixels, and the limit for a side of a KTX2 image is %d"
                            .formatted(width, height, MAX_SIDE));
        }
        for (int level = 0; level < Math.max(levels, 1); level++) {
            int at = LEVEL_INDEX + level * LEVEL_BYTES;
            if (Long.compareUnsigned(file.getLong(at), file.limit()) > 0
                    || Long.compareUnsigned(
                                    file.getLong(at + Long.BYTES), file.limit() - file.getLong(at))
                            > 0
                    || Long.compareUnsigned(
                                    file.getLong(at + INFLATED_LENGTH), (long) MAX_SIDE * MAX_SIDE)
                            > 0) {
                throw damaged("a level does not fit the file");
            }
        }
        return new Size(width, height);
    }

    private static void check(int status) throws IOException {
        if (status != KTX.KTX_SUCCESS) {
            throw damaged(String.valueOf(KTX.ktxErrorString(status)));
        }
    }

    private static IOException damaged(String reason) {
        return new IOException("it is a damaged or unsupported KTX2 image (" + reason + ")");
    }
}
