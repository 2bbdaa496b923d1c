package dev.plinth.it.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.it.Puppets;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Models as Vulkan draws them. A picture is read as a grid of half metres about the point 8,10,8.
 */
class ModelPictureTest {
    private static final Size SIZE = new Size(64, 64);
    private static final int JOINTS = 160;
    private static final String UNLIT = "'extensions':{'KHR_materials_unlit':{}}";
    private static final Map<Integer, String> INITIALS =
            Map.of(0xff0000, "R", 0x00ff00, "G", 0x0000ff, "B", 0xffffff, "W", 0xffff00, "Y");

    private static TestEngine engine;
    private static Stage stage;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        engine = TestEngine.builder().scriptEngine("v8").set("renderer.validate", true).start();
        stage =
                new Stage(
                        engine,
                        new Puppets(engine),
                        folder,
                        Map.of(
                                "textured.glb", textured(""),
                                "turned.glb",
                                        textured(
                                                ",'extensions':{'KHR_texture_transform':{'rotation':1.5707964,'offset':[0,1]}}"),
                                "sides.glb", sides(),
                                "skinned.glb", skinned(),
                                "pair.glb", pair(),
                                "lit.glb", lit()));
        stage.run(
                "state.shown = []; state.show = (src, x = 0) => shown.push(put(src, {x: 8 + x, y: 10, z: 8}))");
    }

    @AfterAll
    static void stopInSilence() {
        engine.close();
        assertThat(engine.processLog())
                .anyMatch(line -> line.contains("validation layer is on"))
                .noneMatch(line -> line.contains("Vulkan validation:"));
    }

    @AfterEach
    void clear() {
        stage.run("shown.splice(0).forEach(entity => engine.removeEntity(entity))");
    }

    @Test
    void aTextureIsUprightAndFollowsItsTransform() {
        stage.load("show('textured.glb', -1); show('turned.glb', 1)");
        assertThat(picture()).isEqualTo("...... RG..BR BW..WG ......");
    }

    @Test
    void onlyADoubleSidedFaceShowsItsBackAndVertexColoursTintIt() {
        stage.load("show('sides.glb')");
        assertThat(picture()).isEqualTo("...... YY.... YY.... ......");
    }

    @Test
    void instancesAreSkinnedByTheirLastJointAndMorphedEachOnItsOwn() {
        stage.load(
                """
                show('skinned.glb', -1); Animator.create(last, {states: []})
                show('skinned.glb', 0); Animator.create(last, {states: [{clip: 'lift', playing: true}]})
                show('skinned.glb', 1); Animator.create(last, {states: [{clip: 'sink', playing: true}]})
                """);
        assertThat(picture()).isEqualTo("..RR.. RRRR.. RR..RR ....RR");
        assertThat(engine.session().stats().drawCalls()).as("with the backdrop").isEqualTo(2);
    }

    @Test
    void aMeshWithoutNormalsIsLitAndItsMetalComesFromItsTexture() {
        stage.load("show('lit.glb')");
        Image image = capture();
        int plain = pixel(image, -1, 0);
        assertThat(plain >> 16).as("red").isGreaterThan(0x60);
        assertThat(pixel(image, 1, 0)).isNotEqualTo(plain);
        assertThat(pixel(image, 0, 0) >> 16)
                .as("a metal whose texture says otherwise")
                .isBetween((plain >> 16) - 3, (plain >> 16) + 3);
    }

    @Test
    void modifiersRepaintAllPartsOrOneWhicheverArrivesFirstUntilTheyGo() {
        stage.load(
                """
                state.paint = (path, r, g, b) => ({path, material: {material: {$case: 'unlit', unlit: {diffuseColor: {r, g, b, a: 1}}}}})
                show('pair.glb'); GltfNodeModifiers.create(last, {modifiers: [paint('', 0, 1, 0)]})
                """);
        assertThat(picture()).isEqualTo("...... GG..GG GG..GG ......");

        stage.run(
                "GltfNodeModifiers.createOrReplace(last, {modifiers: [paint('Root/Left', 0, 0, 1), paint('Middle', 0, 1, 0)]})");
        assertThat(picture()).isEqualTo("...... BB..RR BB..RR ......");
        assertThat(stage.scene.engineLog())
                .anyMatch(
                        line -> line.contains("no mesh at Middle. It has: Root/Left, Root/Right"));

        stage.run("GltfNodeModifiers.deleteFrom(last)");
        assertThat(picture()).isEqualTo("...... RR..RR RR..RR ......");
    }

    @Test
    void aModifierStopsAShadow() {
        stage.load("show('lit.glb'); shown.push(put('pair.glb', {x: 7.5, y: 11.55, z: 7}))");
        int shaded = pixel(capture(), 1, 0) >> 16;

        stage.run("GltfNodeModifiers.create(last, {modifiers: [{path: '', castShadows: false}]})");

        assertThat(pixel(capture(), 1, 0) >> 16).isGreaterThan(shaded + 30);
    }

    private static byte[] textured(String transform) {
        var file = new GltfFile();
        addTexture(file, new Size(2, 2), "ff0000ff00ff00ff0000ffffffffffff");
        file.add(
                "materials",
                "{'pbrMetallicRoughness':{'baseColorTexture':{'index':0%s}},%s}"
                        .formatted(transform, UNLIT));
        file.add("nodes", "{'mesh':%d}".formatted(file.square("", ",'material':0")));
        return file.glb();
    }

    private static void addTexture(GltfFile file, Size size, String rgba) {
        byte[] png =
                engine.service(PngEncoder.class)
                        .encode(new Image(size, ByteString.fromHex(rgba)))
                        .toByteArray();
        file.add("images", "{'bufferView':%d}".formatted(file.view(png, "")));
        file.add("samplers", "{'magFilter':9728}");
        file.add("textures", "{'source':0,'sampler':0}");
    }

    private static byte[] sides() {
        var file = new GltfFile();
        String colors = ",'COLOR_0':" + file.floats("VEC3", 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0);
        for (int x : new int[] {1, -1}) {
            int material = file.add("materials", "{'doubleSided':%b,%s}".formatted(x > 0, UNLIT));
            file.add(
                    "nodes",
                    "{'mesh':%d,'translation':[%d,0,0],'rotation':[0,1,0,0]}"
                            .formatted(file.square(colors, ",'material':" + material), x));
        }
        return file.glb();
    }

    /** Its node's own translation must not count, and its joint's is undone by the bind matrix. */
    private static byte[] skinned() {
        GltfFile file = red();
        byte[] joints = new byte[16];
        float[] weights = new float[16];
        for (int vertex = 0; vertex < 4; vertex++) {
            joints[4 * vertex + 1] = (byte) (JOINTS - 1);
            weights[4 * vertex + 1] = 1;
        }
        float[] binds = new float[16 * JOINTS];
        for (int joint = 0; joint < JOINTS; joint++) {
            file.add("nodes", "{'translation':[%d,0,0]}".formatted(joint));
            new Matrix4f().translation(-joint, 0, 0).get(binds, 16 * joint);
        }
        file.add(
                "skins",
                "{'joints':%s,'inverseBindMatrices':%d}"
                        .formatted(
                                IntStream.range(0, JOINTS).boxed().toList(),
                                file.floats("MAT4", binds)));
        int mesh =
                file.square(
                        ",'COLOR_0':%d,'JOINTS_0':%d,'WEIGHTS_0':%d"
                                .formatted(
                                        file.floats("VEC3", 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0),
                                        file.accessor(
                                                file.view(joints, ""),
                                                GltfFile.UNSIGNED_BYTE,
                                                "VEC4",
                                                4,
                                                ""),
                                        file.floats("VEC4", weights)),
                        ",'material':0,'targets':[{},{'POSITION':%d}]"
                                .formatted(
                                        file.floats(
                                                "VEC3", 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0)));
        int node = file.add("nodes", "{'mesh':%d,'skin':0,'translation':[0,50,0]}".formatted(mesh));
        return file.clip(
                        "lift",
                        JOINTS - 1,
                        "translation",
                        "STEP",
                        "VEC3",
                        JOINTS - 1,
                        0.5f,
                        0,
                        JOINTS - 1,
                        0.5f,
                        0)
                .clip("sink", node, "weights", "STEP", "SCALAR", 0, 0.5f, 0, 0.5f)
                .glb();
    }

    private static byte[] pair() {
        GltfFile file = red();
        int mesh = file.square("", ",'material':0");
        file.add("nodes", "{'name':'Left','mesh':%d,'translation':[1,0,0]}".formatted(mesh));
        file.add("nodes", "{'name':'Right','mesh':%d,'translation':[-1,0,0]}".formatted(mesh));
        file.add("nodes", "{'name':'Root','children':[0,1]}");
        return file.glb();
    }

    private static byte[] lit() {
        var file = new GltfFile();
        addTexture(file, new Size(1, 1), "00ff00ff");
        int x = 1;
        for (String metal :
                List.of(
                        "'metallicFactor':0",
                        "'metallicRoughnessTexture':{'index':0}",
                        "'metallicFactor':1")) {
            int material =
                    file.add(
                            "materials",
                            "{'pbrMetallicRoughness':{'baseColorFactor':[1,0,0,1],%s}}"
                                    .formatted(metal));
            file.add(
                    "nodes",
                    "{'mesh':%d,'translation':[%d,0,0]}"
                            .formatted(file.square("", ",'material':" + material), x--));
        }
        return file.glb();
    }

    private static GltfFile red() {
        var file = new GltfFile();
        file.add(
                "materials",
                "{'pbrMetallicRoughness':{'baseColorFactor':[1,0,0,1]},%s}".formatted(UNLIT));
        return file;
    }

    /** The camera's 60 degrees span 4 m. */
    private static Image capture() {
        engine.space().camera().position().set(8, 10, 8 - 2 * Math.sqrt(3));
        engine.space().camera().rotation().identity();
        return engine.capture(SIZE);
    }

    private static int pixel(Image image, double x, double y) {
        int row = (int) (32 - 16 * y);
        int column = (int) (32 + 16 * x);
        return image.rgba().asReadOnlyByteBuffer().getInt(4 * (row * SIZE.width() + column)) >>> 8;
    }

    /** Four rows of six, with a dot for whatever is no pure colour. */
    private static String picture() {
        Image image = capture();
        return IntStream.range(0, 4)
                .mapToObj(
                        row ->
                                IntStream.range(0, 6)
                                        .mapToObj(
                                                column ->
                                                        INITIALS.getOrDefault(
                                                                pixel(
                                                                        image,
                                                                        column / 2.0 - 1.25,
                                                                        0.75 - row / 2.0),
                                                                "."))
                                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
