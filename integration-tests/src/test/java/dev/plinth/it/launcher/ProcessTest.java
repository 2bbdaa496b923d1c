package dev.plinth.it.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.it.Checkout;
import dev.plinth.it.Scenes;
import dev.plinth.testkit.FixtureBundle;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.Shipped;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the distribution's process starts, shares an installation and ends. */
class ProcessTest {
    @TempDir Path folder;
    private Path temporary;
    private Map<String, String> environment;

    @BeforeEach
    void shareAHomeAndATemporaryFolder() throws IOException {
        temporary = Files.createDirectory(folder.resolve("tmp"));
        environment =
                Map.of(
                        "PLINTH_HOME",
                        folder.resolve("home").toString(),
                        "PLINTH_JAVA_OPTS",
                        "-Djava.io.tmpdir=" + temporary);
    }

    @Test
    void twoProcessesShareAnInstallationAndAHomeAndEachCleansUpItsOwnStorage() throws IOException {
        Object[] run = {"run", Scenes.built("harness-counter"), "--headless"};
        try (var first = Plinth.start(environment, run);
                var second = Plinth.start(environment, run)) {
            first.awaitLine("tick 3");
            second.awaitLine("tick 3");
            assertThat(storage()).hasSize(2);

            first.signal("TERM");
            assertThat(first.awaitExit().err()).doesNotContain("error");
            assertThat(storage()).hasSize(1);

            second.awaitLine("tick " + (second.out().lines().count() + 5));
            second.signal("TERM");
            assertThat(second.awaitExit().err()).doesNotContain("error");
            assertThat(storage()).isEmpty();
        }
    }

    @Test
    void anInstallationRunsFromAnOddPathThroughALink() throws IOException {
        Path program = install("my apps #1 100%");
        Shipped.jars().values().forEach(jar -> link(jar, program.resolveSibling("../bundles")));
        Path link = Files.createSymbolicLink(folder.resolve("plinth"), program);

        try (var plinth =
                Plinth.startProgram(
                        link,
                        environment,
                        "run",
                        Scenes.built("harness-counter"),
                        "--headless",
                        "--ticks=2",
                        "--fixed-step=0.1")) {
            Plinth.Result result = plinth.awaitExit();

            assertThat(result.out()).as(result.err()).contains("tick 1");
            assertThat(result.exit()).isZero();
        }
    }

    @Test
    void theBuiltInstallationStartsFromItsCache() {
        Plinth.Result result =
                Plinth.run(Map.of("PLINTH_JAVA_OPTS", "-Xlog:class+load:stdout"), "--version");

        assertThat(result.out()).contains("dev.plinth.launcher.Main source: shared objects file");
    }

    @Test
    void theCompilersYieldToTheRestUnlessTheProcessHasBeenGivenANiceValue() throws IOException {
        int own = nicenessOf(Path.of("/proc/self"));

        assertThat(nicenessOfThreads(0))
                .contains(entry("C1 CompilerThre", own == 0 ? 7 : own), entry("java", own));
        assertThat(nicenessOfThreads(3).values()).containsOnly(Math.min(own + 3, 19));
    }

    private Map<String, Integer> nicenessOfThreads(int added) throws IOException {
        try (var plinth =
                Plinth.startProgram(
                        Path.of("nice"),
                        environment,
                        "-n",
                        added,
                        Checkout.dist().resolve("bin/plinth"),
                        "run",
                        Scenes.built("harness-counter"),
                        "--headless")) {
            plinth.awaitLine("tick 3");
            plinth.signal("STOP");
            var values = new HashMap<String, Integer>();
            try (var threads = Files.newDirectoryStream(Path.of("/proc/" + plinth.pid(), "task"))) {
                for (Path thread : threads) {
                    values.merge(
                            Files.readString(thread.resolve("comm")).strip(),
                            nicenessOf(thread),
                            Math::min);
                }
            } finally {
                plinth.signal("CONT");
            }
            return values;
        }
    }

    private static int nicenessOf(Path task) throws IOException {
        String state = Files.readString(task.resolve("stat"));
        return Integer.parseInt(state.substring(state.lastIndexOf(") ") + 2).split(" ", -1)[16]);
    }

    @Test
    void aCacheIsUsedOnlyWhereItWasMadeAndWithTheSameJars() throws IOException {
        Path program = install("cached");
        Path home = program.getParent().getParent().toRealPath();
        Path aot = home.resolve("runtime/aot");
        Path twins = Files.createDirectories(aot.resolve("lib"));
        try (var jars = Files.newDirectoryStream(home.resolve("lib"), "*.jar")) {
            for (Path jar : jars) {
                Files.setLastModifiedTime(
                        Files.createFile(twins.resolve(jar.getFileName())),
                        Files.getLastModifiedTime(jar));
            }
        }
        link(Checkout.dist().resolve("runtime/release"), aot.getParent());
        Path java = Files.createDirectory(home.resolve("runtime/bin")).resolve("java");
        assertThat(Files.writeString(java, "#!/bin/sh\necho \"$@\"").toFile().setExecutable(true))
                .isTrue();

        Files.writeString(aot.resolve("home"), Checkout.dist().toString());
        assertThat(flagsOf(program)).contains("--module-path").doesNotContain("AOTCache");

        Files.writeString(aot.resolve("home"), home.toString());
        assertThat(flagsOf(program)).contains("-XX:AOTCache=" + aot.resolve("v8.aot"));

        Files.setLastModifiedTime(
                home.resolve("lib/dev.plinth.launcher.jar"), FileTime.fromMillis(0));
        assertThat(flagsOf(program)).contains("--module-path").doesNotContain("AOTCache");
    }

    private String flagsOf(Path program) {
        try (var plinth = Plinth.startProgram(program, environment, "--version")) {
            return plinth.awaitExit().out();
        }
    }

    @Test
    void anInstallationWithNoRuntimeSaysWhyItMakesNoCache() throws IOException {
        try (var plinth = Plinth.startProgram(install("bare"), environment, "--make-cache")) {
            Plinth.Result result = plinth.awaitExit();

            assertThat(result.err()).contains("has no runtime of its own");
            assertThat(result.exit()).isEqualTo(1);
        }
    }

    @Test
    void theProcessEndsWithItsCommandsStatusThoughABundleNeverStops() throws IOException {
        try (var plinth = Plinth.startProgram(stubbornInstallation(), environment, "7")) {
            assertThat(plinth.awaitExit().exit()).isEqualTo(7);
            assertThat(storage()).isEmpty();
        }
    }

    @Test
    void aSignalEndsACommandThatIgnoresIt() throws IOException {
        try (var plinth = Plinth.startProgram(stubbornInstallation(), environment)) {
            plinth.awaitLine("waiting");
            plinth.signal("TERM");

            assertThat(plinth.awaitExit().exit()).isEqualTo(128 + 15);
            assertThat(plinth.out()).contains("asked to stop");
            assertThat(storage()).isEmpty();
        }
    }

    @Test
    void aBrokenInstallationIsReportedWithoutAStackTrace() throws IOException {
        Path program = install("broken");
        Files.writeString(program.resolveSibling("../bundles/torn.jar"), "PK");

        try (var plinth = Plinth.startProgram(program, environment, "run")) {
            Plinth.Result result = plinth.awaitExit();

            assertThat(result.err())
                    .contains(
                            "torn.jar is not a readable bundle",
                            "command line bundle did not start")
                    .doesNotContain("\tat ");
            assertThat(result.exit()).isEqualTo(1);
        }
    }

    private Path stubbornInstallation() throws IOException {
        Path program = install("stubborn");
        byte[] jar =
                FixtureBundle.of(
                        "stubborn",
                        "1.0.0",
                        Map.of("Bundle-Activator", Stubborn.class.getName()),
                        Stubborn.class);
        Files.write(program.resolveSibling("../bundles/stubborn.jar"), jar);
        return program;
    }

    /** Makes an installation that has no bundles, and returns its program. */
    private Path install(String name) throws IOException {
        Path home = folder.resolve(name);
        Files.createDirectories(home.resolve("bundles"));
        Files.createDirectories(home.resolve("lib"));
        try (Stream<Path> files = Files.list(Checkout.dist().resolve("lib"))) {
            files.forEach(file -> link(file, home.resolve("lib")));
        }
        // These two find the installation by their own real paths.
        for (String file : List.of("bin/plinth", "lib/dev.plinth.launcher.jar")) {
            Files.createDirectories(home.resolve(file).getParent());
            Files.copy(
                    Checkout.dist().resolve(file),
                    home.resolve(file),
                    StandardCopyOption.REPLACE_EXISTING);
        }
        return home.resolve("bin/plinth");
    }

    private static void link(Path file, Path into) {
        try {
            Files.createSymbolicLink(into.resolve(file.getFileName()), file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Path> storage() throws IOException {
        try (Stream<Path> files = Files.list(temporary)) {
            return files.filter(file -> file.getFileName().toString().startsWith("plinth-felix-"))
                    .toList();
        }
    }
}
