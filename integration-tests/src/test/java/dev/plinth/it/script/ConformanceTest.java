package dev.plinth.it.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.SceneLog.Kind;
import dev.plinth.api.scene.SceneState;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What a scene may rely on, whichever engine runs it. */
@ParameterizedClass
@ValueSource(strings = {"graaljs", "v8"})
final class ConformanceTest {
    private static TestEngine engine;
    private static TestScene scene;

    @Parameter String scriptEngine;
    @TempDir Path folder;

    @BeforeParameterizedClassInvocation
    static void runTheScene(String scriptEngine) throws IOException {
        engine = TestEngine.builder().scriptEngine(scriptEngine).start();
        Path copy = Scenes.copy("script-conformance", engine.home().resolve("scene"));
        Probe.installIn(engine)
                .pointAt(Files.writeString(copy.resolveSibling("outside.mjs"), "export default 1"));
        scene = engine.load(copy);
        engine.stepUntil(() -> scene.log().contains("done: "));
    }

    @AfterParameterizedClassInvocation
    static void close() {
        engine.close();
    }

    @Test
    void theChosenEngineRunsTheScene() {
        assertThat(engine.session().stats().scriptEngine()).isEqualTo(scriptEngine);
    }

    @Test
    void theLanguageIsEcmaScript2025() {
        assertThat(finding("lacks")).isEqualTo("[]");
        assertThat(finding("errors")).isEqualTo("TypeError ReferenceError SyntaxError RangeError");
    }

    @Test
    void deepRecursionWorksAndEndlessRecursionCanBeCaught() {
        assertThat(finding("recursion")).isEqualTo("3000 RangeError 3000");
    }

    @Test
    void bytesCrossAsCopiesOfTheirViews() {
        assertThat(finding("bytes")).isEqualTo("[1,127,128] [] [0,1,127,128,255] [2,1]");
        assertThat(finding("large bytes")).isEqualTo("1048576 7");
    }

    @Test
    void bytesArriveAsWritableArraysWithBuffersOfTheirOwn() {
        assertThat(finding("byte arrays")).isEqualTo("true true 3 42,127,128");
    }

    @Test
    void typedArraysAreOrdinaryUpToTheHeapLimit() {
        assertThat(finding("typed arrays")).isEqualTo("true 2 1,2 5 6 8 Uint8Array TypeError");
        assertThat(finding("huge buffers")).isEqualTo("RangeError RangeError");
    }

    @Test
    void promiseJobsRunInOrderAndBeforeTheNextTask() {
        assertThat(finding("promises"))
                .isEqualTo(
                        "async sync then microtask awaited chained immediate its-job next-immediate");
    }

    @Test
    void timersFireInOrderOnTheEnginesClock() {
        assertThat(finding("timers")).isEqualTo("50 50-too beat beat 200 3");
    }

    @Test
    void theConsoleFormatsValuesAndKeepsItsLevels() {
        assertThat(scene.log(Kind.CONSOLE_LOG))
                .contains(
                        "console: seven is 7 {\"list\":[1,\"two\",null]} Map {1 => 2} Uint8Array [3]",
                        "console: é€😀");
        assertThat(scene.log(Kind.CONSOLE_WARNING)).containsExactly("console: warned");
        assertThat(scene.log(Kind.CONSOLE_ERROR)).containsExactly("console: erred");
    }

    @Test
    void aStackTraceNamesTheTypeScriptFileAndLineAndNoFrameOfTheEngine() {
        assertThat(scene.log(Kind.ENGINE_ERROR))
                .singleElement()
                .asString()
                .matches(
                        "A timer threw RangeError: thrown in a timer\n +at failNow \\(src/failures.ts:3:9\\)");
    }

    @Test
    void onlyRejectionsThatNobodyHandlesAreLoggedAndTheSceneTicksOn() {
        assertThat(scene.log(Kind.ENGINE_WARNING))
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo("Unhandled rejection: a plain reason"),
                        second ->
                                assertThat(second)
                                        .startsWith(
                                                "Unhandled rejection: Error: nobody awaits this")
                                        .contains("src/failures.ts:8:9"));

        long ticks = scene.scene().ticks();
        engine.step(3);
        assertThat(scene.scene().ticks()).isEqualTo(ticks + 3);
    }

    @Test
    void aScriptReachesNoJavaClassAndNoEnvironment() {
        assertThat(finding("doors")).isEqualTo("[]");
        assertThat(finding("requires")).isEqualTo("Error Error Error");
    }

    @Test
    void aScriptReadsItsOwnFilesAndNoOthers() {
        assertThat(finding("files")).isEqualTo("read refused refused refused refused refused");
    }

    @Test
    void aSyntaxErrorNamesTheFileThePlaceAndTheCauseInOneLine() throws IOException {
        String report = lastWordsOf("let a = 1\n  let b = ) " + "a + ".repeat(1000));

        assertThat(report)
                .startsWith(
                        "Stopped: "
                                + folder.toRealPath().resolve("bin/index.js")
                                + ":2:11: SyntaxError: ")
                .contains(")")
                .doesNotContain("\n", "a + a");
    }

    @Test
    void aScriptThatIsCutShortIsSaidToBeSo() throws IOException {
        assertThat(lastWordsOf("function f() {\n  if (true) {\n"))
                .contains("bin/index.js:2: SyntaxError: the file ends", "build the scene again");
    }

    @Test
    void withoutASourceMapAStackTraceNamesTheBuiltFile() throws IOException {
        assertThat(lastWordsOf("throw new Error('at once')"))
                .contains("Error: at once", "bin/index.js:1:7");
    }

    @Test
    void scenesShareNoGlobals() throws IOException {
        Path counter =
                PlainScene.write(
                        folder, 1, "Object.prototype.n = ({}.n ?? 0) + 1; console.log({}.n)");
        List<TestScene> twins = List.of(engine.load(counter), engine.load(counter));

        engine.stepUntil(() -> twins.stream().allMatch(twin -> twin.scene().ticks() > 0));

        assertThat(twins).allSatisfy(twin -> assertThat(twin.log()).containsExactly("1"));
    }

    @Test
    void aSceneMayReplaceTheBuiltInsThatBytesCrossWith() throws IOException {
        TestScene polyfilled =
                engine.load(
                        PlainScene.write(
                                folder,
                                1,
                                """
                const answer = require('~system/Probe').echo({ data: Uint8Array.of(4, 2) })
                Uint8Array.prototype.set = globalThis.Uint8Array = globalThis.ArrayBuffer = undefined
                answer.then(({ data }) => console.log(String(data)))
                """));

        engine.stepUntil(() -> polyfilled.scene().ticks() > 0);

        assertThat(polyfilled.log()).containsExactly("4,2");
    }

    private String lastWordsOf(String script) throws IOException {
        TestScene broken = engine.load(PlainScene.write(folder, 1, script));
        engine.stepUntil(() -> broken.state() == SceneState.JAVASCRIPT_ERROR);
        return String.join("\n", broken.engineLog());
    }

    private static String finding(String topic) {
        return scene.log().stream()
                .filter(line -> line.startsWith(topic + ": "))
                .map(line -> line.substring(topic.length() + 2))
                .collect(Collectors.joining("\n"));
    }
}
