package dev.plinth.it.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.plinth.it.Scenes;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.Plinth;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** {@code plinth test}, as a process. */
class TestCommandTest {
    @TempDir Path temp;

    @Test
    void reportsEachTestOnTheTerminalAndAsJunitWhereItsTextStaysText() throws Exception {
        String hostileName = "<b a=\"1\">&amp; ]]> \\u001b[31m\\u0000\\u000aPASS é😀";

        Plinth.Result result =
                Plinth.run("test", Scenes.built("testing-mixed"), "--junit", junit());

        assertEquals(1, result.exit(), result.err());
        assertThat(ownLines(result))
                .containsExactly(
                        "PASS testing-mixed: waits thirty ticks",
                        "PASS testing-mixed: moves the camera",
                        "FAIL testing-mixed: compares",
                        "  | Error: sums differ - 2 != 3",
                        "FAIL testing-mixed: " + hostileName,
                        "  | </failure>\\u0007",
                        "  | 9 passed, 0 failed",
                        "2 passed, 2 failed");
        assertThat(result.out()).endsWith("2 passed, 2 failed\n").doesNotContain("\u001b");
        assertEquals(
                "testing-mixed 4 2",
                xml(
                        "concat(//testsuite/@name, ' ', /testsuites/@tests, ' ', /testsuites/@failures)"));
        assertEquals("1.000", xml("//testcase[1]/@time"));
        assertThat(xml("//testcase[3]/failure")).contains("sums differ", "src/index.ts:15");
        assertEquals(hostileName, xml("//testcase[4]/@name"));
        assertEquals("</failure>\\u0007\n9 passed, 0 failed", xml("//testcase[4]/failure"));
    }

    @Test
    void theTimeoutNamesTheUnfinishedTestsEvenIfTheScriptHangs() throws Exception {
        Path scene =
                PlainScene.write(
                        temp.resolve("hangs"),
                        0,
                        """
                const testing = require('~system/Testing')
                exports.onUpdate = async () => {
                  await testing.plan({ tests: [{ name: 'ends' }, { name: 'spins' }, { name: 'never starts' }] })
                  await testing.logTestResult({ name: 'ends', ok: true })
                  for (;;);
                }
                """);

        Plinth.Result result =
                Plinth.run(
                        "test",
                        scene,
                        "--timeout",
                        3,
                        "--set",
                        "script.tick-seconds=100",
                        "--junit",
                        junit());

        assertEquals(1, result.exit(), result.err());
        assertThat(ownLines(result))
                .containsExactly(
                        "PASS hangs: ends",
                        "FAIL hangs: spins",
                        "  | Unfinished at the timeout of 3 s",
                        "FAIL hangs: never starts",
                        "  | Unfinished at the timeout of 3 s",
                        "1 passed, 2 failed");
        assertEquals(
                "Unfinished at the timeout of 3 s",
                xml("//testcase[@name='spins']/failure/@message"));
    }

    @Test
    void aSceneThatPlansNothingOrBreaksOrStallsFailsAndSaysWhy() throws Exception {
        Path broken = PlainScene.write(temp.resolve("broken"), 0, "let = = 2");

        Plinth.Result result =
                Plinth.run(
                        "test",
                        Scenes.built("cli-cube"),
                        broken,
                        Scenes.built("testing-unfinished"),
                        "--ticks",
                        40,
                        "--junit",
                        junit());

        assertEquals(1, result.exit(), result.err());
        assertThat(result.out()).endsWith("1 passed, 4 failed\n");
        assertThat(xml("//testsuite[1]//failure"))
                .contains("planned no tests", "@dcl/sdk/testing", "--production");
        assertThat(xml("//testsuite[2]//failure"))
                .contains("JavaScriptError", "SyntaxError", "bin/index.js");
        assertEquals(
                "Unfinished after 40 ticks",
                xml("//testcase[@name='waits for ever']/failure/@message"));
    }

    @Test
    void updateSnapshotsStoresWhatLaterRunsAreHeldTo() throws Exception {
        Path scene = Scenes.copy("testing-snapshots", temp.resolve("cube"));
        Plinth.Result stored = Plinth.run("test", scene, "--update-snapshots");
        assertEquals(0, stored.exit(), stored.out() + stored.err());
        assertThat(stored.out()).endsWith("1 passed, 0 failed\n");
        byte[] snapshot = Files.readAllBytes(scene.resolve("shots/cube.png"));

        Files.writeString(
                scene.resolve("case.json"),
                "{\"x\": 8.5, \"size\": 64, \"snapshots\": [\"shots/cube.png\"]}");
        Plinth.Result moved = Plinth.run("test", scene, "--diffs", temp.resolve("diffs"));

        Path diff = temp.resolve("diffs/cube/shots/cube.diff.png");
        assertEquals(1, moved.exit());
        assertThat(moved.err()).contains(diff.toString());
        assertThat(diff).isNotEmptyFile();
        assertThat(scene.resolve("shots/cube.png")).hasBinaryContent(snapshot);
    }

    /** What the command printed, without what the scenes did. */
    private static List<String> ownLines(Plinth.Result result) {
        return result.out().lines().filter(line -> !line.startsWith("[")).toList();
    }

    private Path junit() {
        return temp.resolve("reports/junit.xml");
    }

    private String xml(String xpath) throws Exception {
        Document document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(junit().toFile());
        return XPathFactory.newInstance().newXPath().evaluate(xpath, document);
    }
}
