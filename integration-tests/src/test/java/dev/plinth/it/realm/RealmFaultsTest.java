package dev.plinth.it.realm;

import static dev.plinth.it.realm.LoopbackRealm.pathOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.protobuf.ByteString;
import com.sun.net.httpserver.HttpHandler;
import dev.plinth.api.scene.Parcel;
import dev.plinth.api.scene.SceneLoadException;
import dev.plinth.api.scene.SceneState;
import dev.plinth.api.scene.World;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a realm can get wrong. Each fault has its message, and costs no other scene. */
class RealmFaultsTest {
    @RegisterExtension static final Tourist tourist = new Tourist();

    @Test
    void anUnreachableRealmIsNamedWithTheCause() {
        tourist.realm.close();

        assertThatThrownBy(() -> tourist.explore(tourist.realm.url()))
                .hasMessageStartingWith("Cannot open " + tourist.realm.url())
                .hasMessageContainingAll("/about", "refused", "(tried 4 times)");
    }

    @Test
    void aServerThatIsNoRealmIsSaidToBeNone() {
        tourist.realm.interrupt("/about", 4, LoopbackRealm.status(500));
        tourist.realm.interrupt("/about", 1, LoopbackRealm.json("<!doctype html>\n\u001b[2J"));
        tourist.realm.interrupt("/about", 1, LoopbackRealm.json("{'name': 'a blog'}"));
        tourist.realm.interrupt(LoopbackRealm.ACTIVE, 1, LoopbackRealm.json("{}"));

        for (String message :
                List.of(
                        "/about: the server answered 500 Internal Server Error (tried 4 times)",
                        "/about is not valid JSON: it starts with \"<!doctype html>\\n\\u001B[2J\"",
                        "/about does not describe a realm",
                        "/entities/active did not answer with a list")) {
            assertThatThrownBy(() -> tourist.explore(tourist.realm.url()))
                    .hasMessageContaining(message);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "500,     4, the server answered 500",
        "404,     1, the server answered 404",
        "cut,     4, closed",
        "wrong,   4, its 5 bytes do not match its hash",
        "stalled, 1, the server sent nothing for 0.5 s",
        "trickle, 1, timed out after 0.5 s"
    })
    void aScriptThatDoesNotArriveStopsItsSceneAloneAndIsNotCached(
            String fault, int tries, String message) throws SceneLoadException, IOException {
        Deployment broken = tourist.realm.deploy(new Deployment(fault, 1, 0));
        tourist.realm.deploy(new Deployment("Neighbour", 0, 0));
        String path = pathOf(broken.hashOf(Deployment.MAIN));
        tourist.realm.interrupt(path, tries, handlerOf(fault));

        tourist.enter(tourist.realm.url());

        assertThat(tourist.scene(fault).state()).isEqualTo(SceneState.JAVASCRIPT_ERROR);
        assertThat(tourist.scene(fault).engineLog())
                .singleElement()
                .asString()
                .contains("Stopped: " + Deployment.MAIN, tourist.realm.url() + path, message);
        assertThat(tourist.realm.requests(path)).hasSize(tries);
        assertThat(tourist.scene("Neighbour").log()).containsExactly("Neighbour runs");
        assertThat(Cache.in(tourist.engine.home()).misnamed()).isEmpty();

        tourist.walkTo(-20, 0);
        tourist.walkTo(0, 0);
        assertThat(tourist.scene(fault).log())
                .as("on coming back")
                .containsExactly(fault + " runs");
    }

    @Test
    void faultsThatPassCostOnlyPausesThatGrow() throws SceneLoadException {
        tourist.set("realm.retry-seconds", 0.02);
        String path =
                pathOf(tourist.realm.deploy(new Deployment("Flaky", 0, 0)).hashOf(Deployment.MAIN));
        Stream.of("503", "cut", "wrong")
                .forEach(fault -> tourist.realm.interrupt(path, 1, handlerOf(fault)));

        tourist.enter(tourist.realm.url());

        assertThat(tourist.scene("Flaky").log()).containsExactly("Flaky runs");
        List<LoopbackRealm.Request> tries = tourist.realm.requests(path);
        assertThat(tries).hasSize(4);
        for (int i = 1, leastMillis = 20; i < tries.size(); i++, leastMillis *= 3) {
            assertThat(Duration.ofNanos(tries.get(i).nanos() - tries.get(i - 1).nanos()))
                    .isGreaterThanOrEqualTo(Duration.ofMillis(leastMillis));
        }
    }

    @Test
    void aFileThatFailsLaterIsTheScriptsToHandle() throws SceneLoadException {
        var scene =
                new Deployment("Reader", 0, 0)
                        .file("notes.txt", "never served")
                        .onStart("await read('notes.txt').catch((e) => console.log(e.message))");
        tourist.realm.deploy(scene);
        tourist.realm.serve(pathOf(scene.hashOf("notes.txt")), handlerOf("500"));

        tourist.enter(tourist.realm.url());

        assertThat(tourist.scene("Reader").state()).isEqualTo(SceneState.RUNNING);
        assertThat(tourist.scene("Reader").log())
                .singleElement()
                .asString()
                .contains("notes.txt", "500");
    }

    static Stream<Arguments> malformedEntities() {
        return Stream.of(
                spoiled("lacks its \"id\"", entity -> entity.remove("id")),
                spoiled("its \"metadata\"", entity -> entity.put("metadata", "text")),
                spoiled("its \"content\" list", entity -> entity.putNull("content")),
                spoiled("one of the entity's files", entity -> entity.putArray("content")),
                spoiled("which is no CID", entity -> entity.withArray("content").add(7)),
                spoiled(
                        "a parcel such as",
                        entity -> entity.withObject("/metadata/scene").put("base", "here")),
                spoiled(
                        "has the hash \"../../about\", which is no CID",
                        entity -> entity.withObject("/content/0").put("hash", "../../about")));
    }

    @ParameterizedTest
    @MethodSource("malformedEntities")
    void aMalformedEntityIsReportedOnceAndItsNeighbourRuns(
            String message, Consumer<ObjectNode> spoil) throws SceneLoadException {
        ObjectNode entity = new Deployment("Spoiled", 1, 0).active();
        spoil.accept(entity);
        tourist.realm.occupy("1,0", entity);
        tourist.realm.deploy(new Deployment("Neighbour", 0, 0));

        tourist.enter(tourist.realm.url());
        tourist.walkTo(-20, 0);
        tourist.walkTo(0, 0);

        assertThat(tourist.titles()).containsExactly("Neighbour");
        assertThat(tourist.log())
                .filteredOn(line -> line.contains("is refused"))
                .singleElement()
                .asString()
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "a/../../x", "a\\..\\..\\x", "/x", "\\x", "C:\\x", "a\0.png"})
    void aContentListThatLeadsOutsideItsSceneIsRefusedBeforeAnyDownload(String path)
            throws SceneLoadException {
        tourist.realm.deploy(new Deployment("Escaper", 0, 0).file(path, "outside"));

        World world = tourist.enter(tourist.realm.url());

        assertThat(world.problems())
                .singleElement()
                .asString()
                .contains("at 0,0 is refused: the path", "leads outside the scene");
        assertThat(tourist.titles()).isEmpty();
        assertThat(tourist.realm.requests())
                .noneMatch(request -> request.path().startsWith(pathOf("")));
    }

    @Test
    void aWorldOpensWithoutTheEntityThatDoesNotMatchItsId() throws SceneLoadException {
        var forged = new Deployment("Forged", 0, 0);
        tourist.realm.world("half.dcl.eth", forged, new Deployment("Sound", 1, 0));
        tourist.realm.serve(pathOf(forged.id()), handlerOf("wrong"));

        World world = tourist.enter("half.dcl.eth");

        assertThat(world.problems())
                .singleElement()
                .asString()
                .contains(forged.id(), "do not match its hash");
        assertThat(world.start()).isEqualTo(new Parcel(1, 0));
        assertThat(tourist.titles()).containsExactly("Sound");
    }

    @Test
    void aRealmCannotNameFilesOnDisk() {
        var scene = new Deployment("Local", 0, 0);
        tourist.realm.describe(
                "",
                "'scenesUrn': ['urn:decentraland:entity:%s?=&baseUrl=%s']"
                        .formatted(scene.id(), tourist.engine.home().toUri()));

        assertThatThrownBy(() -> tourist.explore(tourist.realm.url()))
                .hasMessageContaining("is not an http or https URL");
    }

    @Test
    void whileTheLandCannotBeLookedUpScenesGoOnAndItIsAskedForAgain() throws SceneLoadException {
        tourist.realm.deploy(new Deployment("Here", 0, 0));
        tourist.realm.deploy(new Deployment("Ahead", 6, 0));
        tourist.enter(tourist.realm.url());
        tourist.realm.interrupt(LoopbackRealm.ACTIVE, 4, handlerOf("500"));

        tourist.walkTo(3, 0);

        assertThat(tourist.titles()).containsExactly("Here");
        assertThat(tourist.log())
                .anyMatch(line -> line.matches("Cannot find the scenes of Testville: .*500.*"));
        tourist.engine.stepUntil(() -> tourist.titles().contains("Ahead"));
    }

    private static Arguments spoiled(String message, Consumer<ObjectNode> spoil) {
        return Arguments.of(message, spoil);
    }

    /** A slow server gets one attempt and a short limit, so that the test is not slow too. */
    private static HttpHandler handlerOf(String fault) {
        return switch (fault) {
            case "cut" -> LoopbackRealm.cut();
            case "wrong" -> LoopbackRealm.bytes(ByteString.copyFromUtf8("wrong"));
            case "stalled" -> impatientWith("realm.silence-seconds", tourist.realm.stalled());
            case "trickle" ->
                    impatientWith(
                            "realm.timeout-seconds",
                            exchange -> {
                                exchange.sendResponseHeaders(200, 0);
                                while (true) {
                                    exchange.getResponseBody().write(' ');
                                    exchange.getResponseBody().flush();
                                    LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
                                }
                            });
            default -> LoopbackRealm.status(Integer.parseInt(fault));
        };
    }

    private static HttpHandler impatientWith(String setting, HttpHandler handler) {
        tourist.set("realm.attempts", 1);
        tourist.set(setting, 0.5);
        return handler;
    }
}
