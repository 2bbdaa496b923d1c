package dev.plinth.it.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plinth.api.scene.Realm;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.SceneManifest;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runtime, EnvironmentApi and Scene, as one real scene hears them: on disk, and as if deployed. */
class SceneSurroundingsTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Realm DEPLOYED =
            new Realm("hela", "https://realm.example", 1, "ws-room:wss://realm.example/a", false);

    private static Path folder;
    private static List<String> outside;
    private static SceneDefinition definition;
    private static Map<String, JsonNode> local;
    private static Map<String, JsonNode> deployed;

    @BeforeAll
    static void runScenes(@TempDir Path temp) throws IOException {
        folder = Scenes.copy("runtime-info", temp.resolve("scene")).toRealPath();
        Path secret = Files.writeString(temp.resolve("secret.txt"), "secret");
        Files.writeString(folder.resolve(".env"), "secret");
        Files.createSymbolicLink(folder.resolve("link.txt"), secret);
        Files.createSymbolicLink(folder.resolve("up"), temp);
        Path deleted = Files.writeString(folder.resolve("deleted.txt"), "");
        outside =
                List.of(
                        "../secret.txt",
                        "Data/../../secret.txt",
                        "..\\secret.txt",
                        secret.toString(),
                        secret.toUri().toString(),
                        "link.txt",
                        "up/secret.txt",
                        ".env");
        JSON.writeValue(
                folder.resolve("files-to-read.json").toFile(),
                Stream.concat(
                                Stream.of(
                                        "Data/Notes.TXT",
                                        "./data/notes.txt",
                                        "absent.txt",
                                        "deleted.txt"),
                                outside.stream())
                        .toList());

        try (var engine = TestEngine.headless()) {
            definition = engine.definition(folder);
            Files.delete(deleted);
            TestScene onDisk = engine.load(definition);
            TestScene inRealm = engine.load(deployedAtTenInTheMorning());
            engine.stepUntil(() -> isDone(onDisk) && isDone(inRealm));
            assertThat(onDisk.engineLog()).isEmpty();
            local = calls(onDisk);
            deployed = calls(inRealm);
        }
    }

    @Test
    void getRealmDescribesWhereTheSceneWasFound() {
        assertJson(
                "{'baseUrl':'%s','realmName':'LocalPreview','networkId':0,'commsAdapter':'offline:offline','isPreview':true}"
                        .formatted(folder.toUri()),
                answer(local, "getRealm").path("realmInfo"));
        assertJson(
                "{'baseUrl':'https://realm.example','realmName':'hela','networkId':1,'commsAdapter':'ws-room:wss://realm.example/a','isPreview':false}",
                answer(deployed, "getRealm").path("realmInfo"));
    }

    @Test
    void getWorldTimeFollowsTheTwoHourDayUnlessTheSceneFixesIt() {
        assertTimeOfDay("getWorldTime");
    }

    @Test
    void readFileGivesBytesAndHashWhateverTheLetterCase() {
        String hash = definition.content().find("Data/Notes.TXT").orElseThrow().hash();
        String expected = "{'bytes':[99,97,102,195,169,10],'typed':true,'hash':'" + hash + "'}";

        assertJson(expected, answer(local, "readFile Data/Notes.TXT"));
        assertJson(expected, answer(local, "readFile ./data/notes.txt"));
    }

    @Test
    void readFileRejectsAMissingFileByName() {
        assertThat(rejection("readFile absent.txt")).contains("no file \"absent.txt\"");
        assertThat(rejection("readFile deleted.txt")).contains("\"deleted.txt\" has been deleted");
    }

    @Test
    void readFileReachesNothingOutsideTheScene() {
        assertThat(outside)
                .allSatisfy(
                        path ->
                                assertThat(rejection("readFile " + path))
                                        .contains("the scene has no file"));
    }

    @Test
    void getSceneInformationListsTheFilesAndTheManifest() throws IOException {
        JsonNode info = answer(local, "getSceneInformation");

        assertDescribesTheScene(
                info.path("urn"),
                info.path("baseUrl"),
                info.path("content"),
                info.path("metadataJson"));
    }

    @Test
    void getExplorerInformationNamesPlinthOnTheDesktop() {
        assertJson(
                "{'agent':'plinth','platform':'desktop','configurations':{}}",
                answer(local, "getExplorerInformation"));
    }

    @Test
    void getSceneInfoListsTheFilesAndTheManifest() throws IOException {
        JsonNode info = answer(local, "getSceneInfo");

        assertDescribesTheScene(
                info.path("cid"),
                info.path("baseUrl"),
                info.path("contents"),
                info.path("metadata"));
    }

    @Test
    void getBootstrapDataListsTheFilesAndTheManifest() throws IOException {
        JsonNode data = answer(local, "getBootstrapData");

        assertDescribesTheScene(
                data.path("id"),
                data.path("baseUrl"),
                data.at("/entity/content"),
                data.at("/entity/metadataJson"));
        assertJson("false", data.path("useFPSThrottling"));
    }

    @Test
    void isPreviewModeIsTrueOnDiskOnly() {
        assertJson("{'isPreview':true}", answer(local, "isPreviewMode"));
        assertJson("{'isPreview':false}", answer(deployed, "isPreviewMode"));
    }

    @Test
    void getPlatformIsDesktop() {
        assertJson("{'platform':'desktop'}", answer(local, "getPlatform"));
    }

    @Test
    void areUnsafeRequestAllowedIsTrueInAPreviewOnly() {
        assertJson("{'status':true}", answer(local, "areUnsafeRequestAllowed"));
        assertJson("{'status':false}", answer(deployed, "areUnsafeRequestAllowed"));
    }

    @Test
    void getCurrentRealmNamesTheRealm() {
        assertJson(
                "{'domain':'https://realm.example','layer':'','room':'','serverName':'hela','displayName':'hela','protocol':'v3'}",
                answer(deployed, "getCurrentRealm").path("currentRealm"));
    }

    @Test
    void getExplorerConfigurationLinksToTheScene() {
        assertJson(
                "{'clientUri':'decentraland://realm=https%3A%2F%2Frealm.example&position=3%2C-4','configurations':{}}",
                answer(deployed, "getExplorerConfiguration"));
    }

    @Test
    void getDecentralandTimeFollowsTheTwoHourDayUnlessTheSceneFixesIt() {
        assertTimeOfDay("getDecentralandTime");
    }

    private static void assertTimeOfDay(String call) {
        JsonNode time = answer(local, call);
        long expected = time.path("now").asLong() * 12 / 1000;
        // Date has whole milliseconds only, and the two may fall on either side of midnight.
        assertThat(Math.floorMod(time.path("seconds").asLong() - expected, 86400))
                .isIn(86399, 0, 1);
        assertEquals(36000, answer(deployed, call).path("seconds").asInt());
    }

    private static void assertDescribesTheScene(
            JsonNode id, JsonNode baseUrl, JsonNode files, JsonNode metadata) throws IOException {
        assertEquals(definition.id(), id.asText());
        assertEquals(folder.toUri().toString(), baseUrl.asText());
        assertEquals(
                JSON.readTree(folder.resolve("scene.json").toFile()),
                JSON.readTree(metadata.asText()));
        assertThat(files.findValuesAsText("file"))
                .contains("Data/Notes.TXT", "bin/index.js")
                .doesNotContain(".env", "link.txt");
        assertThat(files.findValuesAsText("hash"))
                .contains(answer(local, "readFile Data/Notes.TXT").path("hash").asText());
    }

    private static SceneDefinition deployedAtTenInTheMorning() {
        SceneManifest own = definition.manifest();
        var manifest =
                own.toBuilder().permissions(Set.of()).fixedTime(OptionalInt.of(36000)).build();
        return new SceneDefinition(
                "deployed", "deployed", manifest, definition.content(), DEPLOYED);
    }

    private static boolean isDone(TestScene scene) {
        return scene.log().contains("{\"call\":\"done\"}");
    }

    private static Map<String, JsonNode> calls(TestScene scene) {
        return scene.log().stream()
                .map(SceneSurroundingsTest::parse)
                .collect(Collectors.toMap(line -> line.path("call").asText(), line -> line));
    }

    private static JsonNode answer(Map<String, JsonNode> calls, String call) {
        return calls.get(call).required("answer");
    }

    private static String rejection(String call) {
        return local.get(call).required("rejected").asText();
    }

    private static void assertJson(String expected, JsonNode actual) {
        assertEquals(parse(expected.replace('\'', '"')), actual);
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new AssertionError(json, e);
        }
    }
}
