package dev.plinth.it.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.AssetDecoder;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import dev.plinth.api.model.Model;
import dev.plinth.api.physics.BodyFilter;
import dev.plinth.api.physics.ColliderLayers;
import dev.plinth.api.render.Material;
import dev.plinth.api.render.Mesh;
import dev.plinth.api.scene.SceneState;
import dev.plinth.it.Puppets;
import dev.plinth.it.Scenes;
import dev.plinth.it.Viewer;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** GltfContainer and AssetLoad, and the cache beneath them. */
class ModelLoadingTest {
    /** More than the kernel's wait between two searches for unused assets. */
    private static final int SWEEP_FRAMES = 121;

    private final TestEngine engine =
            TestEngine.builder().scriptEngine("v8").set("content.memory-mib", 2.5).start();
    private final Puppets puppets = new Puppets(engine);
    private final Viewer viewer = new Viewer(engine);
    private final List<String> decoded = new CopyOnWriteArrayList<>();

    @TempDir Path folder;

    @AfterEach
    void stop() {
        engine.close();
    }

    @Test
    void everyContainerReachesAFinalStateOnceAndTheLogNamesEachCause() throws IOException {
        GltfFile square = new GltfFile().squareNode(",'translation':[1,2,3]");
        Stage stage =
                stage(
                        "a",
                        Map.of(
                                "models/Square.gltf",
                                        square.json("../data/my%20square+1.bin").getBytes(UTF_8),
                                "data/My Square+1.bin", square.binary(),
                                "lonely.gltf", square.json("gone.bin").getBytes(UTF_8),
                                "cut.glb", Arrays.copyOf(square.glb(), 50),
                                "text.glb", "Not Found".getBytes(UTF_8)));
        stage.load(
                """
                state.heard = []
                state.all = ['MODELS/square.gltf', 'none.glb', 'lonely.gltf', 'cut.glb', 'text.glb'].map(src => put(src))
                GltfContainerLoadingState.onChange(all[0], () => heard.push(stateOf(all[0])))
                """);

        assertThat(stage.eval("all.map(stateOf)"))
                .isEqualTo(
                        "FINISHED,NOT_FOUND,FINISHED_WITH_ERROR,FINISHED_WITH_ERROR,FINISHED_WITH_ERROR");
        assertThat(viewer.positions()).containsExactly("-1,2,3");
        assertThat(String.join("\n", stage.scene.engineLog()))
                .contains(
                        "Cannot load none.glb: the scene has no such file",
                        "Cannot load lonely.gltf: it needs gone.bin, and the scene has no such file",
                        "Cannot load cut.glb: it is cut short",
                        "Cannot load text.glb: no installed bundle reads its format");

        swap("gltf-container");
        assertThat(viewer.positions()).containsExactly("-1,2,3");
        assertThat(stage.eval("heard")).isEqualTo("LOADING,FINISHED");

        stage.run("VisibilityComponent.create(all[0], {visible: false})");
        assertThat(viewer.positions()).isEmpty();
        stage.load(
                "VisibilityComponent.deleteFrom(all[0]); GltfContainer.deleteFrom(all[0]); engine.removeEntity(all[2]); GltfContainer.getMutable(all[1]).src = 'models/Square.gltf'");
        assertThat(stage.eval("all.slice(0, 3).map(stateOf)"))
                .isEqualTo("UNKNOWN,FINISHED,UNKNOWN");
        assertThat(viewer.positions()).hasSize(1);
    }

    @Test
    void theFirstTickWaitsForItsModels() throws IOException {
        Path root = Scenes.copy("first-ray", folder.resolve("first"));
        byte[] wall = new GltfFile().squareNode(",'name':'wall_collider'").squareNode("").glb();
        Files.write(root.resolve("wall.glb"), wall);
        Files.write(root.resolve("broken.glb"), Arrays.copyOf(wall, 50));
        TestScene first = engine.load(root);
        engine.stepUntil(() -> !first.log().isEmpty());
        assertThat(first.log()).containsExactly("tick 1 hit wall_collider");
    }

    @Test
    void aStoppedSceneKeepsItsModelsAcrossSwaps() throws IOException {
        byte[] wall = new GltfFile().squareNode(",'name':'wall_collider'").squareNode("").glb();
        Stage stage = stage("a", Map.of("wall.glb", wall));
        stage.load("put('wall.glb', {x: 8, y: 4, z: 9})");
        stage.run("engine.addSystem(() => { throw new Error('over') }, -1)");
        engine.stepUntil(() -> stage.scene.state() == SceneState.JAVASCRIPT_ERROR);
        swap("gltf-container");
        swap("transform");
        assertThat(viewer.positions()).containsExactly("8,4,9");
        assertThat(hits(ColliderLayers.PHYSICS)).containsExactly("wall_collider");
    }

    @Test
    void collidersHaveTheirMasksAndFollowTheAnimation() throws IOException {
        var file =
                new GltfFile()
                        .squareNode(",'name':'Wall','translation':[0,0,1]")
                        .squareNode(",'name':'Wall_Collider.001','translation':[0,0,2]")
                        .squareNode(",'name':'Child'")
                        .squareNode(
                                ",'name':'Own','translation':[0,0,4],'extras':{'dcl_collider_mask':512}")
                        .clip("open", 4, "translation", "STEP", "VEC3", 0, 0, 3, 0, 5, 3);
        file.add("nodes", "{'name':'door_collider','translation':[0,0,3],'children':[2]}");
        Stage stage = stage("a", Map.of("wall.glb", file.glb()));
        stage.load(
                "Animator.create(put('wall.glb', {x: 8, y: 4, z: 8}), {states: [{clip: 'open', loop: false}]})");

        assertThat(viewer.positions()).containsExactlyInAnyOrder("8,4,9", "8,4,12");
        assertThat(hits(ColliderLayers.PHYSICS)).containsExactly("Wall_Collider.001", "Child");
        assertThat(hits(512)).containsExactly("Own");

        stage.run(
                "Object.assign(GltfContainer.getMutable(last), {visibleMeshesCollisionMask: 1, invisibleMeshesCollisionMask: 256})");
        assertThat(viewer.positions()).hasSize(2);
        assertThat(hits(ColliderLayers.POINTER | ColliderLayers.PHYSICS)).containsExactly("Wall");
        assertThat(hits(256)).containsExactly("Wall_Collider.001", "Child");

        stage.run("Animator.playSingleAnimation(last, 'open')");
        engine.step(70);
        assertThat(hits(256)).containsExactly("Wall_Collider.001");

        stage.run("engine.removeEntity(last)");
        assertThat(hits(0xff03)).isEmpty();
    }

    @Test
    void filesAreSharedByTheirBytesAndEvictedOnlyWhenUnusedAndInTheWay() throws IOException {
        provideDecoder(
                Model.class,
                "model",
                () ->
                        new Model(
                                List.of(
                                        new Model.Node(
                                                "",
                                                Model.NONE,
                                                new Vector3f(),
                                                new Quaternionf(),
                                                new Vector3f(1),
                                                Model.NONE,
                                                List.of(),
                                                Map.of())),
                                List.of(
                                        new Model.Part(
                                                "",
                                                0,
                                                new Mesh(new float[1 << 18], new int[3]),
                                                Material.DEFAULT)),
                                List.of(),
                                List.of()));
        provideDecoder(
                Image.class,
                "image",
                () -> new Image(new Size(512, 512), ByteString.copyFrom(new byte[1 << 20])));
        Stage first =
                stage(
                        "a",
                        Map.of(
                                "a",
                                "model a".getBytes(UTF_8),
                                "b",
                                "model b".getBytes(UTF_8),
                                "picture",
                                "image".getBytes(UTF_8)));
        Stage second = stage("b", Map.of("copy of a", "model a".getBytes(UTF_8)));
        first.load(
                "state.a = put('a'); state.box = engine.addEntity(); MeshRenderer.setBox(box); Material.setBasicMaterial(box, {texture: Material.Texture.Common({src: 'picture'})})");
        second.load("put('copy of a')");
        assertThat(decoded).as("before anything is drawn").containsExactly("model a");
        viewer.look();

        engine.step(SWEEP_FRAMES);
        first.load("put('b')");
        assertThat(first.eval("stateOf(last)")).isEqualTo("FINISHED_WITH_ERROR");
        assertThat(first.scene.engineLog())
                .anyMatch(
                        line ->
                                line.contains("Cannot load b")
                                        && line.contains("2.5 MiB (content.memory-mib)"));

        first.run("[a, box, last].forEach(entity => engine.removeEntity(entity))");
        engine.unload(second.scene);
        engine.step(SWEEP_FRAMES);
        decoded.clear();
        first.load("put('a')");
        first.load("put('b')");
        assertThat(first.eval("stateOf(last)")).isEqualTo("FINISHED");
        assertThat(decoded)
                .as("a was still cached, and the picture made room")
                .containsExactly("model b");
    }

    @Test
    void preloadedFilesAreReportedOnceAndAreReadyAtOnce() throws IOException {
        byte[] square = new GltfFile().squareNode("").glb();
        Stage stage =
                stage(
                        "a",
                        Map.of(
                                "a.glb",
                                square,
                                "b.mp3",
                                new byte[9],
                                "cut.glb",
                                Arrays.copyOf(square, 50)));
        stage.load(
                "state.list = engine.addEntity(); AssetLoad.create(list, {assets: ['a.glb', 'b.mp3', 'cut.glb']})");
        swap("asset-load");
        stage.load("AssetLoad.getMutable(list).assets.push('none.png')");
        engine.step(SWEEP_FRAMES);

        assertThat(
                        stage.eval(
                                        "[...AssetLoadLoadingState.get(list)].map(told => told.asset + ' ' + names[told.currentState])")
                                .split(",", -1))
                .containsExactly(
                        "a.glb LOADING",
                        "b.mp3 LOADING",
                        "cut.glb LOADING",
                        "a.glb FINISHED",
                        "b.mp3 FINISHED",
                        "cut.glb FINISHED_WITH_ERROR",
                        "none.png NOT_FOUND");
        stage.load(
                "state.heard = []; GltfContainerLoadingState.onChange(put('a.glb'), () => heard.push(stateOf(last)))");
        assertThat(stage.eval("heard")).isEqualTo("FINISHED");
    }

    private Stage stage(String name, Map<String, byte[]> files) throws IOException {
        return new Stage(engine, puppets, folder.resolve(name), files);
    }

    private void swap(String component) {
        engine.dropIn(component + ".jar", Shipped.jar("dev.plinth.component." + component));
        engine.step(1);
        assertThat(engine.processLog())
                .anyMatch(line -> line.contains("swapped dev.plinth.component." + component));
    }

    private List<String> hits(int layers) {
        return engine
                .space()
                .collisions()
                .orElseThrow()
                .rayAll(new Vector3d(8.1, 4.2, 8), new Vector3d(0, 0, 1), 7, BodyFilter.of(layers))
                .stream()
                .map(hit -> hit.body().collider().meshName())
                .toList();
    }

    /** Each value that it makes takes a little over 1 MiB. */
    private <T> void provideDecoder(Class<T> type, String prefix, Supplier<T> value) {
        engine.provide(
                AssetDecoder.class,
                new AssetDecoder<T>() {
                    @Override
                    public Class<T> type() {
                        return type;
                    }

                    @Override
                    public boolean accepts(ByteString content) {
                        return content.toStringUtf8().startsWith(prefix);
                    }

                    @Override
                    public T decode(ByteString content) {
                        decoded.add(content.toStringUtf8());
                        return value.get();
                    }
                });
    }
}
