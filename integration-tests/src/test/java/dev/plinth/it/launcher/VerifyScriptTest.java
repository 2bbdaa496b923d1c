package dev.plinth.it.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyScriptTest {
    private static final int LINTS = 5;
    private static final String PASSING =
            "  <testcase name=\"good\" classname=\"a.ATest\" time=\"0\"/>\n";
    private static final String REPORT =
            """
            mkdir -p bundles/a/target/surefire-reports
            cp report bundles/a/target/surefire-reports/TEST-a.ATest.xml
            """;

    private MockCheckout checkout;

    @BeforeEach
    void checkOut(@TempDir Path folder) throws IOException {
        checkout = new MockCheckout(folder);
        checkout.write("report", PASSING);
        checkout.tool("mvn", MockCheckout.BUILD + REPORT);
    }

    @Test
    void eachLintAndEachTestCounts() {
        assertEnds(checkout.run("verify"), (LINTS + 1) + " passed, 0 failed", 0);
    }

    @Test
    void failuresErrorsAndSkipsAreToldApartFromWhatATestPrinted() throws IOException {
        checkout.write(
                "report",
                PASSING
                        + """
                  <testcase name="chatty" classname="a.ATest" time="0">
                    <system-out><![CDATA[a report of its own:
                  <testcase name="quoted" classname="b" time="0">
                    <failure message="quoted"/>
                  </testcase>
                ]]></system-out>
                  </testcase>
                  <testcase name="wrong" classname="a.ATest" time="0">
                    <failure message="no" type="AssertionError"><![CDATA[no
                ]]></failure>
                  </testcase>
                  <testcase name="thrown" classname="a.ATest" time="0">
                    <error message="no" type="Exception"><![CDATA[no]]></error>
                  </testcase>
                  <testcase name="off" classname="a.ATest" time="0">
                    <skipped/>
                  </testcase>
                """);

        Plinth.Result result = checkout.run("verify", "ATest");

        assertEnds(result, "2 passed, 2 failed, 1 skipped", 1);
        assertThat(result.out()).contains("FAILED: a.ATest#wrong", "FAILED: a.ATest#thrown");
    }

    @ParameterizedTest
    @ValueSource(strings = {"shellcheck", "javac"})
    void aFailedLintCountsAndTheTestsStillRun(String tool) throws IOException {
        checkout.tool(tool, "exit 1");

        assertEnds(checkout.run("verify"), LINTS + " passed, 1 failed", 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"exit 1", "exit 0", "echo '[ERROR] There was a timeout in the fork'"})
    void aRunThatTestsNothingFailsWhateverEarlierRunsReported(String maven) throws IOException {
        assertEnds(checkout.run("verify", "bundles/a"), "1 passed, 0 failed", 0);
        checkout.tool("mvn", maven);

        assertEnds(checkout.run("verify", "bundles/a"), "0 passed, 1 failed", 1);
    }

    @Test
    void anExampleIsLintedThoughItIsNoModuleOfTheBuild() throws IOException {
        checkout.write("examples/saves/pom.xml", "");
        checkout.write("examples/saves/src/main/java/Saves.java", "");
        checkout.tool("javac", "exit 1");

        assertEnds(
                checkout.run("verify", "--lint", "examples/saves"),
                (LINTS - 1) + " passed, 1 failed",
                1);
    }

    @Test
    void aFailedSetUpEndsWithTheTally() throws IOException {
        checkout.tool("npm", "exit 1");

        assertEnds(checkout.run("verify"), "0 passed, 1 failed", 1);
    }

    @Test
    void anUnknownTestIsBadUsage() {
        Plinth.Result result = checkout.run("verify", "NoSuchTest");

        assertThat(result.err()).contains("NoSuchTest is neither a test class nor a folder");
        assertThat(result.exit()).isEqualTo(2);
    }

    @Test
    void theArchivesPathIsPrintedLast() throws IOException {
        checkout.write("pom.xml", "  <version>1.2.3</version>\n");

        Path archive = Path.of(checkout.run("verify", "--dist").out().strip());

        assertThat(archive).isNotEmptyFile();
        assertThat(archive.getFileName().toString())
                .startsWith("plinth-1.2.3-")
                .endsWith(".tar.gz");
    }

    private static void assertEnds(Plinth.Result result, String tally, int status) {
        assertThat(result.out().lines()).as(result.err()).last().isEqualTo(tally);
        assertThat(result.exit()).isEqualTo(status);
    }
}
