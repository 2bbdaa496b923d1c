package dev.plinth.it.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Services;
import dev.plinth.api.model.Model;
import dev.plinth.api.render.Color;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.fuzz.Fuzz;
import dev.plinth.fuzz.FuzzTest;
import dev.plinth.it.Checkout;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.wiring.BundleWiring;

/** The shipped decoders, without a scene. */
class GltfDecodingTest {
    private static final float[] TRIANGLE = {1, 0, 0, 0, 2, 0, 0, 0, 3};
    private static final List<String> MIRRORED_AND_REWOUND = List.of("-1 0 0", "0 0 3", "0 2 0");

    private static TestEngine engine;

    @BeforeAll
    static void start() {
        engine = TestEngine.builder().scriptEngine("v8").start();
    }

    @AfterAll
    static void stop() {
        engine.close();
    }

    @Test
    void binaryEmbeddedAndHandSavedFilesGiveTheSameMirroredTriangle() throws IOException {
        GltfFile file = triangle();
        String handSaved = "\ufeff\r\n" + file.embedded().replace("\n", "\r\n");

        assertThat(
                        List.of(
                                model(file.glb()),
                                model(file.embedded().getBytes(UTF_8)),
                                model(handSaved.getBytes(UTF_8))))
                .allSatisfy(model -> assertThat(corners(model)).isEqualTo(MIRRORED_AND_REWOUND));
    }

    @Test
    void aMatrixAndItsPartsPlaceANodeAlike() throws IOException {
        var turn = new Quaternionf().rotationXYZ(0.3f, 0.5f, 0.7f);
        float[] matrix =
                new Matrix4f()
                        .translationRotateScale(new Vector3f(1, 2, 3), turn, new Vector3f(-2, 3, 4))
                        .get(new float[16]);
        Model model =
                model(
                        new GltfFile()
                                .squareNode(",'matrix':" + Arrays.toString(matrix))
                                .squareNode(
                                        ",'translation':[1,2,3],'scale':[-2,3,4],'rotation':"
                                                + List.of(turn.x, turn.y, turn.z, turn.w))
                                .glb());

        assertThat(model.nodes())
                .hasSize(2)
                .allSatisfy(
                        node -> {
                            assertThat(node.position().distance(-1, 2, 3)).isLessThan(1e-5f);
                            assertThat(node.scale().distance(-2, 3, 4)).isLessThan(1e-5f);
                            assertThat(
                                            new Quaternionf(turn.x, -turn.y, -turn.z, turn.w)
                                                    .equals(node.rotation(), 1e-5f))
                                    .isTrue();
                        });
    }

    @Test
    void quantisedInterleavedAndSparseAccessorsAreRead() throws IOException {
        var file = new GltfFile();
        ByteBuffer shorts = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
        shorts.asShortBuffer().put(new short[] {32767, 0, 0, 99, 0, -32768, 0, 99, 0, 0, 0, 99});
        String sparse =
                ",'normalized':true,'sparse':{'count':1,'indices':{'bufferView':%d,'componentType':5121},'values':{'bufferView':%d}}"
                        .formatted(
                                file.view(new byte[] {2}, ""),
                                file.view(new byte[] {0, 0, 0, 0, -1, 127}, ""));
        file.add("extensionsRequired", "'KHR_mesh_quantization'");

        assertThat(
                        corners(
                                model(
                                        showing(
                                                        file,
                                                        file.accessor(
                                                                file.view(
                                                                        shorts.array(),
                                                                        ",'byteStride':8"),
                                                                GltfFile.SHORT,
                                                                "VEC3",
                                                                3,
                                                                sparse),
                                                        "")
                                                .glb())))
                .containsExactly("-1 0 0", "0 0 1", "0 -1 0");
    }

    @Test
    void dracoAndMeshoptGiveThePlainFilesTriangle() throws Exception {
        assertThat(corners(model(draco(Compressed.dracoTriangle(TRIANGLE)))))
                .containsExactlyInAnyOrderElementsOf(MIRRORED_AND_REWOUND);
        assertThat(
                        corners(
                                model(
                                        meshopt(
                                                Compressed.meshoptVertices(
                                                        GltfFile.bytes(TRIANGLE), 12),
                                                12))))
                .isEqualTo(MIRRORED_AND_REWOUND);
    }

    @Test
    void webpAndKtx2ImagesAreRead() throws IOException {
        assertThat(decode(Image.class, Compressed.webp(0x12, 0x34, 0x56)).rgba())
                .isEqualTo(ByteString.fromHex("123456ff"));

        byte[] ktx2 = Compressed.ktx2(0x204070ff);
        Image image = decode(Image.class, ktx2);
        assertThat(image.size()).isEqualTo(new Size(4, 4));
        assertThat((int) image.rgba().byteAt(0)).isCloseTo(0x20, within(8));
        assertThat((int) image.rgba().byteAt(62)).isCloseTo(0x70, within(8));

        assertThatThrownBy(() -> decode(Image.class, Arrays.copyOf(ktx2, ktx2.length - 1)))
                .hasMessageContaining("damaged or unsupported KTX2");
        ByteBuffer.wrap(ktx2).order(ByteOrder.LITTLE_ENDIAN).putInt(20, 1 << 20);
        assertThatThrownBy(() -> decode(Image.class, ktx2))
                .hasMessageContaining("1048576x4 pixels");
    }

    @Test
    void materialsHaveGltfsDefaultsAndItsExtensions() throws IOException {
        var file = new GltfFile().squareNode("");
        file.add(
                "materials",
                "{'alphaMode':'MASK','emissiveFactor':[1,0.5,0],'pbrMetallicRoughness':{'baseColorFactor':[1.0001,0,0,1]},'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':4},'VENDOR_optional':{}}}");
        file.add("nodes", "{'mesh':%d}".formatted(file.square("", ",'material':0")));
        List<Material> materials =
                model(file.glb()).parts().stream().map(Model.Part::material).toList();

        assertThat(materials.getFirst())
                .extracting(
                        Material::metallic,
                        Material::roughness,
                        Material::lit,
                        Material::doubleSided)
                .containsExactly(1f, 1f, true, false);
        assertThat(materials.getLast())
                .extracting(Material::baseColor, Material::emissive, Material::alphaCutoff)
                .containsExactly(new Color(1, 0, 0, 1), new Color(4, 2, 0, 1), 0.5f);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | 0 0 0, -9 0 0, 0 9 0",
                "1 | 0 0 0>-9 0 0",
                "2 | 0 0 0>-9 0 0, -9 0 0>0 9 0, 0 9 0>0 0 0",
                "3 | 0 0 0>-9 0 0, -9 0 0>0 9 0"
            })
    void pointsAndLinesBecomeThinSolids(int mode, String strokes) throws IOException {
        var file = new GltfFile();
        showing(file, file.floats("VEC3", 0, 0, 0, 9, 0, 0, 0, 9, 0), ",'mode':" + mode);
        List<String> corners = corners(model(file.glb()));

        int cornersOfAPrism = 24;
        assertThat(
                        corners.stream()
                                .gather(Gatherers.windowFixed(cornersOfAPrism))
                                .map(
                                        prism ->
                                                prism.stream()
                                                        .distinct()
                                                        .collect(Collectors.joining(">"))))
                .containsExactly(strokes.split(", "));
    }

    @Test
    void aBrokenFileIsRefusedWithItsCause() {
        String json = triangle().embedded();
        Map.of(
                        json.replace(
                                        "\"nodes\"",
                                        "\"extensionsRequired\":[\"VENDOR_magic\"],\"nodes\""),
                                "requires the unsupported extension VENDOR_magic",
                        json.replace("2.0", "1.0"), "it is glTF 1.0",
                        json.substring(0, json.length() - 5), "its JSON is unreadable at line",
                        json.replace("\"count\":3", "\"count\":4"),
                                "accessor 0 reaches past the end of its data",
                        json.replace("\"count\":3", "\"count\":2000000000"),
                                "more than the limit of 512 MiB",
                        json.replace("\"mesh\":0", "\"mesh\":7"), "it has no mesh 7",
                        json.replace("\"mesh\":0", "\"children\":[0]"), "its nodes form a cycle")
                .forEach((broken, cause) -> assertRefused(broken.getBytes(UTF_8), cause));
        assertRefused(Arrays.copyOf(triangle().glb(), 100), "it is cut short: it has 100 of its");
        assertRefused(draco(new byte[40]), "its Draco data is damaged");
        assertRefused(meshopt(new byte[40], 12), "its meshopt data is damaged");
        assertRefused(
                meshopt(new byte[40], 13),
                "meshopt has no mode ATTRIBUTES for 3 elements of 13 bytes");
    }

    @FuzzTest
    void damageGivesAFiniteModelOrAMessage() throws Exception {
        Fuzz.bytes(
                        triangle()
                                .clip("move", 0, "translation", "LINEAR", "VEC3", 0, 0, 0, 1, 1, 1)
                                .glb(),
                        triangle().embedded().getBytes(UTF_8),
                        Files.readAllBytes(
                                Checkout.root().resolve("examples/showcase/models/butterfly.gltf")),
                        draco(Compressed.dracoTriangle(TRIANGLE)))
                .refusal(IOException.class)
                .mebibytes(512)
                .check(
                        bytes -> {
                            ByteString content = ByteString.copyFrom(bytes);
                            AssetDecoder<?> decoder =
                                    Fuzz.accepted(
                                            engine
                                                    .service(Services.class)
                                                    .all(AssetDecoder.class)
                                                    .stream()
                                                    .filter(
                                                            each ->
                                                                    each.type() == Model.class
                                                                            && each.accepts(
                                                                                    content))
                                                    .findAny());
                            assertThat(((Model) decoder.decode(content)).parts())
                                    .noneMatch(part -> Float.isNaN(part.mesh().radius()));
                        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"dev.plinth.gltf", "dev.plinth.images"})
    void aSwappedDecoderIsCollectedWhileWhatItMadeLivesOn(String name) throws Exception {
        Model model = model(draco(Compressed.dracoTriangle(TRIANGLE)));
        Image image = decode(Image.class, Compressed.webp(1, 2, 3));
        var loader =
                new WeakReference<>(
                        Stream.of(engine.context().getBundles())
                                .filter(bundle -> name.equals(bundle.getSymbolicName()))
                                .findAny()
                                .orElseThrow()
                                .adapt(BundleWiring.class)
                                .getClassLoader());

        engine.dropIn(name + ".jar", Shipped.jar(name));
        for (int i = 0; i < 20 && !loader.refersTo(null); i++) {
            engine.step(1);
            System.gc();
        }

        assertThat(loader.get()).isNull();
        assertThat(corners(model(draco(Compressed.dracoTriangle(TRIANGLE)))))
                .isEqualTo(corners(model));
        assertThat(decode(Image.class, Compressed.webp(1, 2, 3)).rgba()).isEqualTo(image.rgba());
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> model(file))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    private static GltfFile triangle() {
        var file = new GltfFile();
        return showing(file, file.floats("VEC3", TRIANGLE), "");
    }

    private static byte[] draco(byte[] packed) {
        var file = new GltfFile();
        file.add("extensionsRequired", "'KHR_draco_mesh_compression'");
        return showing(
                        file,
                        file.add("accessors", "{'componentType':5126,'type':'VEC3','count':3}"),
                        ",'extensions':{'KHR_draco_mesh_compression':{'bufferView':%d,'attributes':{'POSITION':0}}}"
                                .formatted(file.view(packed, "")))
                .glb();
    }

    private static byte[] meshopt(byte[] packed, int stride) {
        var file = new GltfFile();
        file.add("extensionsRequired", "'EXT_meshopt_compression'");
        int view =
                file.view(
                        new byte[36],
                        ",'extensions':{'EXT_meshopt_compression':{'buffer':0,'byteOffset':%d,'byteLength':%d,'byteStride':%d,'count':3,'mode':'ATTRIBUTES'}}"
                                .formatted(file.store(packed), packed.length, stride));
        return showing(file, file.accessor(view, GltfFile.FLOAT, "VEC3", 3, ""), "").glb();
    }

    private static GltfFile showing(GltfFile file, int positions, String more) {
        file.add(
                "meshes",
                "{'primitives':[{'attributes':{'POSITION':%d}%s}]}".formatted(positions, more));
        file.add("nodes", "{'mesh':0}");
        return file;
    }

    /** To the nearest metre, in the order of drawing. */
    private static List<String> corners(Model model) {
        Mesh mesh = model.parts().getFirst().mesh();
        return IntStream.range(0, mesh.indices().limit())
                .mapToObj(
                        corner ->
                                IntStream.range(0, 3)
                                        .mapToObj(
                                                axis ->
                                                        String.valueOf(
                                                                Math.round(
                                                                        mesh.vertices()
                                                                                .get(
                                                                                        mesh.indices()
                                                                                                                .get(
                                                                                                                        corner)
                                                                                                        * Mesh
                                                                                                                .STRIDE
                                                                                                + axis))))
                                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private static Model model(byte[] file) throws IOException {
        return decode(Model.class, file);
    }

    private static <T> T decode(Class<T> type, byte[] file) throws IOException {
        ByteString content = ByteString.copyFrom(file);
        for (AssetDecoder<?> decoder : engine.service(Services.class).all(AssetDecoder.class)) {
            if (decoder.type() == type && decoder.accepts(content)) {
                return type.cast(decoder.decode(content));
            }
        }
        throw new AssertionError("no decoder accepts it");
    }
}
