package dev.plinth.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.plinth.api.scene.ContentFile;
import dev.plinth.api.scene.SceneContent;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneLoadException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderSourceTest {
    private final Disk disk;

    FolderSourceTest(@TempDir Path folder) {
        disk = new Disk(folder);
    }

    @Test
    void aMissingFolderOrManifestIsNamed() throws Exception {
        assertEquals(
                disk.root().resolve("gone") + ": no such folder",
                Disk.refusal(disk.root().resolve("gone")).getMessage());
        assertThat(Disk.refusal(disk.root()).getMessage())
                .startsWith(disk.root().resolve("scene.json") + " does not exist");
        assertThat(Disk.refusal(disk.write("index.js", "")).getMessage())
                .contains("index.js is not a scene");
    }

    @Test
    void anUnbuiltSceneIsToldHowToBuild() throws Exception {
        Path folder = disk.scene("door");
        Files.delete(folder.resolve("bin/index.js"));

        assertThat(Disk.refusal(folder).getMessage())
                .contains(folder.resolve("bin/index.js").toString(), "not built", "npm run build");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Models/Café Door.GLB",
                "models/café door.glb",
                "./MODELS\\CAFE\u0301 DOOR.glb",
                "bin/../models//café door.glb"
            })
    void aFileIsFoundHoweverItsPathIsSpelled(String path) throws Exception {
        Path folder = disk.scene("door");
        Path model = disk.write("door/Models/Café Door.GLB", "");

        assertEquals(
                model.toRealPath().toUri(),
                Disk.open(folder).content().find(path).orElseThrow().location());
    }

    @Test
    void nothingOutsideTheFolderOrHiddenInItBelongsToTheScene() throws Exception {
        Path folder = disk.scene("door");
        Path secret = disk.write("outside/secret.txt", "");
        Path env = disk.write("door/.env", "");
        disk.write("door/.git/config", "");
        disk.write("door/node_modules/a/index.js", "");
        Files.createSymbolicLink(folder.resolve("file-link"), secret);
        Files.createSymbolicLink(folder.resolve("folder-link"), secret.getParent());
        Files.createSymbolicLink(folder.resolve("env-link"), env);
        Files.createSymbolicLink(folder.resolve("dangling"), folder.resolve("gone"));
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        Files.createSymbolicLink(folder.resolve("alias.js"), Path.of("bin/index.js"));

        SceneContent content = Disk.open(folder).content();

        assertThat(content.files())
                .extracting(ContentFile::path)
                .containsExactly("alias.js", "bin/index.js", "scene.json");
        assertThat(List.of("../outside/secret.txt", secret.toString(), "../door/scene.json"))
                .allMatch(path -> content.find(path).isEmpty());
    }

    @Test
    void aScriptOutsideTheFolderIsRefused() throws Exception {
        disk.write("outside.js", "");
        Path manifest =
                disk.write(
                        "door/scene.json",
                        "{'runtimeVersion':'7','main':'../outside.js','scene':{'base':'0,0'}}");

        assertThat(Disk.refusal(manifest).getMessage())
                .contains("\"main\" must be a file inside the scene's folder");
    }

    @Test
    void aHashChangesWithItsFileWhileTheSceneKeepsItsId() throws Exception {
        Path folder = disk.scene("door");
        SceneDefinition before = Disk.open(folder);
        disk.write("door/bin/index.js", "edited");
        SceneDefinition after =
                Disk.open(Files.createSymbolicLink(disk.root().resolve("alias"), folder));

        assertEquals(before.id(), after.id());
        assertEquals(before.content().find("scene.json"), after.content().find("scene.json"));
        assertNotEquals(
                before.content().find("bin/index.js"), after.content().find("bin/index.js"));
    }

    @Test
    void aFolderOfTooManyFilesIsRefused() throws Exception {
        Path folder = disk.scene("door").toRealPath();

        assertThat(FileListing.of(folder, 3, _ -> {})).hasSize(2);
        assertThatThrownBy(() -> FileListing.of(folder, 2, _ -> {}))
                .hasMessageContaining("limit of 2 files");
    }

    @Test
    void aWorkspaceOpensItsFoldersInOrderHoweverTheyAreSpelled() throws Exception {
        disk.scene("scenes/b");
        disk.scene("a");
        disk.write(
                "dcl-workspace.json",
                "\uFEFF{'folders':[{'path':'.\\\\Scenes\\\\B'},\r\n{'path':' a/ '}],'settings':{}}");

        assertThat(Disk.source().open(disk.root().toString()))
                .extracting(SceneDefinition::name)
                .containsExactly("b", "a");
    }

    @Test
    void eachBrokenMemberOfAWorkspaceGetsAMessageAndTheRestGoOn() throws Exception {
        disk.scene("sound");
        disk.write("broken/scene.json", "{");
        disk.write(
                "dcl-workspace.json",
                "{'folders':[{'path':'gone'},{'path':'sound'},{'path':'broken'}]}");

        SceneLoadException refusal = Disk.refusal(disk.root());

        assertThat(refusal.readable()).extracting(SceneDefinition::name).containsExactly("sound");
        assertThat(refusal.problems())
                .satisfiesExactly(
                        first -> assertThat(first).endsWith("gone: no such folder"),
                        second ->
                                assertThat(second).contains("broken/scene.json is not valid JSON"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{}", "{'folders':[]}", "{'folders':['a']}", "{'folders':[{'path':1}]}"})
    void aWorkspaceWithoutUsableFoldersNamesTheField(String text) throws Exception {
        Path file = disk.write("dcl-workspace.json", text);

        assertThat(Disk.refusal(disk.root()).getMessage()).startsWith(file + ": \"folders");
    }
}
