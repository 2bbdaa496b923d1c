package dev.plinth.it.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.util.ktx.KTX.KTX_SUCCESS;

import com.openize.drako.AttributeType;
import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.DrakoException;
import com.openize.drako.PointAttribute;
import com.openize.drako.Vector3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.ktx.KTX;
import org.lwjgl.util.ktx.ktxTexture;
import org.lwjgl.util.ktx.ktxTexture2;
import org.lwjgl.util.ktx.ktxTextureCreateInfo;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Makes small files in the compressed formats. */
final class Compressed {
    private static final int VK_FORMAT_R8G8B8A8_SRGB = 43;

    private Compressed() {}

    static byte[] dracoTriangle(float... xyz) throws DrakoException {
        var mesh = new DracoMesh();
        mesh.addAttribute(
                PointAttribute.wrap(
                        AttributeType.POSITION,
                        IntStream.range(0, 3)
                                .mapToObj(
                                        i ->
                                                new Vector3(
                                                        xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
                                .toArray(Vector3[]::new)));
        mesh.setNumPoints(3);
        mesh.addFace(new int[] {0, 1, 2});
        return Draco.encode(mesh);
    }

    static byte[] meshoptVertices(byte[] vertices, int stride) {
        try (var stack = MemoryStack.stackPush()) {
            int count = vertices.length / stride;
            ByteBuffer packed =
                    stack.malloc(
                            (int) MeshOptimizer.meshopt_encodeVertexBufferBound(count, stride));
            return toArray(
                    packed.limit(
                            (int)
                                    MeshOptimizer.meshopt_encodeVertexBuffer(
                                            packed, stack.bytes(vertices), count, stride)));
        }
    }

    /** Four by four pixels of one colour. */
    static byte[] ktx2(int rgba) {
        try (var stack = MemoryStack.stackPush()) {
            var info =
                    ktxTextureCreateInfo
                            .calloc(stack)
                            .vkFormat(VK_FORMAT_R8G8B8A8_SRGB)
                            .baseWidth(4)
                            .baseHeight(4)
                            .baseDepth(1)
                            .numDimensions(2)
                            .numLevels(1)
                            .numLayers(1)
                            .numFaces(1);
            PointerBuffer result = stack.mallocPointer(1);
            PointerBuffer size = stack.mallocPointer(1);
            assertThat(KTX.ktxTexture2_Create(info, KTX.KTX_TEXTURE_CREATE_ALLOC_STORAGE, result))
                    .isEqualTo(KTX_SUCCESS);
            ktxTexture2 texture = ktxTexture2.create(result.get(0));
            ByteBuffer pixels = stack.malloc(64).order(ByteOrder.BIG_ENDIAN);
            while (pixels.hasRemaining()) {
                pixels.putInt(rgba);
            }
            assertThat(
                            KTX.ktxTexture_SetImageFromMemory(
                                    ktxTexture.create(texture.address()), 0, 0, 0, pixels.flip()))
                    .isEqualTo(KTX_SUCCESS);
            assertThat(KTX.ktxTexture2_CompressBasis(texture, 255)).isEqualTo(KTX_SUCCESS);
            assertThat(KTX.ktxTexture2_WriteToMemory(texture, result, size)).isEqualTo(KTX_SUCCESS);
            KTX.ktxTexture2_Destroy(texture);
            return toArray(MemoryUtil.memByteBuffer(result.get(0), (int) size.get(0)));
        }
    }

    /**
     * One lossless pixel (RFC 9649): each of its five prefix codes has one symbol, so the pixel
     * takes no bits.
     */
    static byte[] webp(int red, int green, int blue) {
        var bits = new BitSet();
        // After the signature come a size of 1x1, and no transform, cache or meta codes: all zeros.
        int at = 14 + 14 + 1 + 3 + 3;
        for (int symbol : new int[] {green, red, blue, 0xff, 0}) {
            int code = 0b101 | (symbol << 3);
            for (int bit = 0; bit < 11; bit++) {
                bits.set(at++, ((code >> bit) & 1) != 0);
            }
        }
        byte[] stream = Arrays.copyOf(bits.toByteArray(), 23);
        return GltfFile.buffer(44)
                .put("RIFF".getBytes(UTF_8))
                .putInt(36)
                .put("WEBPVP8L".getBytes(UTF_8))
                .putInt(24)
                .put((byte) 0x2f)
                .put(stream)
                .array();
    }

    private static byte[] toArray(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }
}
