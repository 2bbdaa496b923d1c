package dev.plinth.it.reload;

import static dev.plinth.it.reload.Project.BUNDLE;
import static dev.plinth.it.reload.Project.MODEL;
import static dev.plinth.it.reload.Project.SOURCE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import dev.plinth.api.asset.Asset;
import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.PngEncoder;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Engine;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneBuilder;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.World;
import dev.plinth.api.space.Whereabouts;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderReloadTest {
    private static final String START = "console.log(`started ${VERSION}`);";
    private static Author author;
    private static TestEngine engine;

    @TempDir Path folder;

    @BeforeAll
    static void start() throws IOException {
        author = new Author(TestEngine.builder().set("build.node", Project.node()));
        engine = author.engine;
    }

    @AfterEach
    void unload() {
        engine.space().scenes().forEach(scene -> engine.unload(engine.observe(scene)));
        engine.step(1);
    }

    @AfterAll
    static void stop() {
        author.close();
    }

    private static TestScene run(Project project) {
        TestScene scene = engine.load(project.folder());
        author.awaitModel(scene, "first");
        return scene;
    }

    private static String idle(String start) {
        return "exports.onUpdate = () => {}; exports.onStart = async () => { " + start + " }";
    }

    @Test
    void aNewScriptStartsAfreshWhileThePlayerTheModelAndTheNeighbourStay() throws IOException {
        Project project = Project.built(folder.resolve("stage"));
        TestScene neighbour =
                engine.load(
                        PlainScene.write(
                                folder.resolve("next"), 1, idle("console.log('started')")));
        engine.space().player().position().set(3, 0, 5);
        TestScene scene = run(project);
        author.awaitLog(scene, "version-1 is at tick");
        var stood = new Vector3d(engine.space().player().position());

        project.edit(BUNDLE, "version-1", "version-2");
        engine.stepUntil(
                () -> {
                    assertThat(engine.space().scenes())
                            .containsExactly(neighbour.scene(), scene.scene());
                    return scene.log().size() == 4;
                });

        assertThat(scene.log().subList(2, 4))
                .containsExactly(
                        "started version-2", scene.log().get(1).replace("version-1", "version-2"));
        assertThat(author.models(scene)).containsExactly("first");
        assertThat(scene.engineLog()).containsExactly("Reloaded the script");
        assertThat(Author.starts(neighbour)).hasSize(1);
        assertThat(engine.space().player().position().distance(stood)).isLessThan(0.01);
    }

    @Test
    void aModelIsExchangedWithoutARestartAndASaveThatChangesNothingDoesNothing()
            throws IOException {
        Project project = Project.built(folder);
        TestScene scene = run(project);

        project.save(BUNDLE, project.read(BUNDLE));
        project.save("notes.txt", "read by nobody");
        project.saveModel("second");
        engine.stepUntil(
                () -> {
                    assertThat(author.models(scene)).hasSize(1);
                    return author.models(scene).contains("second");
                });

        project.save(MODEL, "{\"asset\": {\"vers");
        author.awaitRefusal(scene, MODEL);
        assertThat(author.models(scene)).containsExactly("second");

        Files.delete(folder.resolve(MODEL));
        author.awaitModel(scene);
        project.saveModel("third");
        author.awaitModel(scene, "third");
        author.awaitNoError();
        assertThat(Author.starts(scene)).hasSize(1);
    }

    @Test
    void anImageIsExchangedInPlaceAlsoInsideAModel() throws IOException {
        Project project = Project.built(folder);
        project.save(
                MODEL,
                """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"name": "first", "mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
                 "accessors": [{"componentType": 5126, "type": "VEC3", "count": 3}],
                 "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
                 "textures": [{"source": 0}], "images": [{"uri": "../paint.png"}]}
                """);
        saveImage(1);
        TestScene scene = run(project);
        Asset<Image> image = author.world(scene).assets().image("Paint.PNG");
        var inModel = new ArrayList<Asset<Image>>();
        IntPredicate bothHaveWidth =
                width -> {
                    inModel.clear();
                    author.world(scene)
                            .models()
                            .forEachShown(
                                    (_, model) ->
                                            model.parts()
                                                    .getFirst()
                                                    .material()
                                                    .textures()
                                                    .forEach(
                                                            texture ->
                                                                    inModel.add(texture.image())));
                    return Stream.of(image, inModel.getFirst())
                            .allMatch(
                                    each ->
                                            each.value()
                                                    .filter(
                                                            pixels ->
                                                                    pixels.size().width() == width)
                                                    .isPresent());
                };
        engine.stepUntil(() -> bothHaveWidth.test(1));

        saveImage(2);
        engine.stepUntil(() -> bothHaveWidth.test(2));

        assertThat(Author.starts(scene)).hasSize(1);
    }

    private void saveImage(int width) throws IOException {
        var image = new Image(new Size(width, 1), ByteString.copyFrom(new byte[4 * width]));
        Files.write(
                folder.resolve("paint.png"),
                engine.service(PngEncoder.class).encode(image).toByteArray());
    }

    @Test
    void aBrokenSaveKeepsTheLastGoodSceneRunningWithTheErrorOnScreen() throws IOException {
        Project project = Project.built(folder);
        String good = project.read(BUNDLE);
        String manifest = project.read("scene.json");
        TestScene scene = run(project);
        var broken = new LinkedHashMap<String, String>();
        broken.put("SyntaxError", good.substring(0, good.indexOf(START)));
        broken.put("exports neither", "");
        broken.put("its script threw Error: early", "throw new Error('early')");
        broken.put("onStart threw Error: later", idle("await null; throw new Error('later')"));
        broken.put("main threw Error: plain", good.replace(START, "throw new Error('plain');"));
        broken.put(
                "main threw Error: async",
                good.replace(START, "throw new Error('async');")
                        .replace("function main()", "async function main()"));

        for (var save : broken.entrySet()) {
            project.save(BUNDLE, save.getValue());
            author.awaitRefusal(scene, save.getKey());
            assertThat(author.models(scene)).containsExactly("first");
        }
        Files.delete(folder.resolve(BUNDLE));
        author.awaitRefusal(scene, "bin/index.js is missing");
        project.save(BUNDLE, good);
        author.awaitNoError();
        project.save("scene.json", manifest.replace("}", ",}"));
        author.awaitRefusal(scene, "scene.json is not valid JSON at line");
        project.save("scene.json", manifest);
        author.awaitNoError();

        assertThat(Author.starts(scene)).as("going back to what runs restarts nothing").hasSize(1);
    }

    @Test
    void aSaveRevivesAFailedSceneOvertakesAHangingStartAndMovesTheScene() throws IOException {
        var project = new Project(PlainScene.write(folder, 0, "syntax error"));
        TestScene scene = engine.load(folder);
        engine.stepUntil(author::seesError);

        project.save(BUNDLE, idle("console.log('hanging'); await new Promise(() => {})"));
        author.awaitLog(scene, "hanging");
        project.save(
                BUNDLE,
                idle(
                        """
                        const file = await require('~system/Runtime').readFile({fileName: 'level.txt'}).catch(() => {})
                        console.log('level ' + file?.content.length)\
                        """));
        author.awaitLog(scene, "level undefined");
        author.awaitNoError();

        project.save("level.txt", "abc");
        author.awaitLog(scene, "level 3");
        project.edit("scene.json", "0,0", "4,-2");
        engine.stepUntil(
                () -> scene.scene().definition().manifest().base().equals(new Parcel(4, -2)));
    }

    @Test
    void aWorkspaceFollowsItsList() throws Exception {
        PlainScene.write(folder.resolve("a"), 0, idle(""));
        PlainScene.write(folder.resolve("b"), 1, idle("console.log('started b')"));
        var workspace = new Project(folder);
        workspace.save("dcl-workspace.json", "{\"folders\": [{\"path\": \"a\"}]}");
        World world = engine.service(Engine.class).explore(folder.toString(), Optional.empty());
        TestScene first =
                engine.observe(Whereabouts.of(engine.space()).enter(List.of(world)).getFirst());
        engine.step(1);
        workspace.save("a/" + BUNDLE, idle("console.log('started a')"));
        author.awaitLog(first, "started a");

        workspace.edit("dcl-workspace.json", "\"a\"", "\"b\"");

        engine.stepUntil(() -> first.state() == SceneState.DISPOSED);
        assertThat(engine.space().scenes()).hasSize(1);
        author.awaitLog(engine.observe(engine.space().scenes().getFirst()), "started b");
    }

    @Test
    void sourceThatIsNewerThanItsScriptIsBuiltAtTheStart() throws IOException {
        var built = new CopyOnWriteArrayList<Path>();
        var builder =
                engine.provide(
                        SceneBuilder.class,
                        asked -> {
                            built.add(asked.getFileName());
                            return Optional.empty();
                        });
        for (String name : List.of("fresh", "stale")) {
            Project project = Project.built(folder.resolve(name));
            project.save(SOURCE, "");
            Instant saved = Instant.now().plusSeconds(name.equals("stale") ? 60 : -60);
            Files.setLastModifiedTime(project.folder().resolve(SOURCE), FileTime.from(saved));
            run(project);
        }
        engine.stepUntil(() -> !built.isEmpty());
        builder.unregister();

        assertThat(built).containsExactly(Path.of("stale"));
    }

    @Test
    void sourceIsBuiltWithTheFoldersOwnSdkAtTheStartAndAtEachSave() throws IOException {
        Project project = Project.withSdk("build");
        TestScene scene = run(project);

        project.edit(SOURCE, "'version-1'", "'version-2' +* 1");
        author.awaitRefusal(scene, "src/index.ts:4");
        project.edit(SOURCE, " +* 1", "");

        author.awaitLog(scene, "started version-2");
        author.awaitNoError();
    }
}
