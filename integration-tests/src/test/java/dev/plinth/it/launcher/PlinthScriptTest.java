package dev.plinth.it.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlinthScriptTest {
    private static final String BUILD_SCENE = "node tools/build-scene.mjs";

    private MockCheckout checkout;

    @BeforeEach
    void checkOut(@TempDir Path folder) throws IOException {
        checkout = new MockCheckout(folder);
    }

    @Test
    void theEngineGetsTheCallersFolderAndArgumentsAndAllOfStandardOutput() throws IOException {
        try (var plinth = checkout.start("plinth", "run", "my scene", "", "*")) {
            Plinth.Result result = plinth.awaitExit();

            assertThat(result.out().lines())
                    .containsExactly(
                            plinth.directory().toRealPath().toString(), "run", "my scene", "", "*");
            assertThat(result.err()).contains("fetching npm packages", "building the engine");
            assertThat(checkout.calls(BUILD_SCENE)).isEmpty();
        }
    }

    @Test
    void withNoArgumentsItRunsTheShowcaseAndBuildsOnlyWhatIsStale() throws IOException {
        assertThat(checkout.run("plinth").out())
                .endsWith("\nrun\n" + checkout.root.resolve("examples/showcase") + "\n");
        checkout.write("bundles/a/src/test/java/a/ATest.java", "changed");
        assertThat(checkout.run("plinth").err()).isEmpty();

        checkout.write("examples/showcase/src/index.ts", "changed");
        checkout.run("plinth");

        assertThat(checkout.calls(BUILD_SCENE)).hasSize(2);
        assertThat(checkout.calls("mvn")).hasSize(1);
        assertThat(checkout.calls("npm")).hasSize(1);
    }

    @Test
    void aChangedOrDeletedSourceAndAMissingJarEachCauseABuild() throws IOException {
        checkout.run("plinth", "--help");

        checkout.write("bundles/a/src/main/A.java", "changed");
        checkout.run("plinth", "--help");
        Files.delete(checkout.root.resolve("bundles/a/src/main/A.java"));
        checkout.run("plinth", "--help");
        Files.delete(checkout.root.resolve("launcher/target/dist/lib/a.jar"));
        checkout.run("plinth", "--help");

        assertThat(checkout.calls("mvn")).hasSize(4);
    }

    @Test
    void aFailedBuildShowsItsErrorAndNeverRunsTheOldEngine() throws IOException {
        checkout.run("plinth", "--help");
        checkout.write("bundles/a/src/main/A.java", "broken");
        checkout.tool("mvn", "echo '[ERROR] A.java:[1,1] class expected'; exit 1");

        for (int attempt = 0; attempt < 2; attempt++) {
            Plinth.Result result = checkout.run("plinth", "--help");

            assertThat(result.err()).contains("A.java:[1,1] class expected", "target/maven.log");
            assertThat(result.out()).isEmpty();
            assertThat(result.exit()).isEqualTo(2);
        }
    }

    @Test
    void theSecondOfTwoAtOnceWaitsForTheFirstOnesBuild() throws IOException {
        checkout.tool("mvn", "until [ -e go ]; do sleep 0.05; done\n" + MockCheckout.BUILD);
        try (var first = checkout.start("plinth")) {
            first.awaitLine("building the engine");
            try (var second = checkout.start("plinth")) {
                try {
                    second.awaitLine("waiting for another build");
                } finally {
                    checkout.write("go", "");
                }

                assertThat(first.awaitExit().exit()).isZero();
                assertThat(second.awaitExit().exit()).isZero();
            }
        }
        assertThat(checkout.calls("mvn")).hasSize(1);
        assertThat(checkout.calls(BUILD_SCENE)).hasSize(1);
    }

    @Test
    void aMissingSystemPackageIsNamedInOneLineOrInstalledByRoot() throws IOException {
        checkout.run("plinth");
        checkout.lackLibraries("'vulkan|pulse'");

        assertThat(checkout.run("plinth").err().lines())
                .singleElement()
                .asString()
                .endsWith("sudo apt-get install libpulse0 libvulkan1");
        assertThat(checkout.run("plinth", "run", "scene", "--headless").err()).isEmpty();
        assertThat(checkout.calls("apt-get")).isEmpty();
        assertThat(checkout.calls("sudo")).isEmpty();

        checkout.tool("id", "echo 0");
        checkout.run("plinth");

        assertThat(checkout.calls("apt-get").getLast())
                .contains(" install ")
                .endsWith(" libvulkan1");
    }

    @Test
    void anOldNodeIsRefusedByName() throws IOException {
        checkout.tool("node", "echo v18.19.0");

        Plinth.Result result = checkout.run("plinth");

        assertThat(result.err()).contains("Node 20.11 or later");
        assertThat(result.exit()).isEqualTo(2);
    }
}
