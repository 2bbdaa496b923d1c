package dev.plinth.it.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.it.Checkout;
import dev.plinth.testkit.PlainScene;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The folder that {@code ./verify --dist} packs, on a machine that has nothing but bash. */
class ArchiveTest {
    @TempDir static Path folder;
    private static Path installation;

    @BeforeAll
    static void stage() {
        installation = folder.resolve("my apps/plinth");
        try (var bash =
                Plinth.startProgram(
                        Path.of("bash"),
                        Map.of("MAVEN_OPTS", "-XX:TieredStopAtLevel=1"),
                        "-euo",
                        "pipefail",
                        "-c",
                        """
                        cd "$0"; . tools/build.sh; . tools/archive.sh
                        MAVEN_LOG=$1/maven.log
                        stage_archive "$2"
                        mkdir "$1/path"; ln -s "$(command -v bash)" "$(command -v readlink)" "$1/path"
                        """,
                        Checkout.root(),
                        folder,
                        installation)) {
            Plinth.Result result = bash.awaitExit();
            assertThat(result.exit()).as(result.err()).isZero();
        }
    }

    @Test
    void itsOwnRuntimeRunsAndDrawsASceneWithNoComplaintAndNothingInItChanges() throws IOException {
        Path scene =
                PlainScene.write(
                        folder.resolve("scene"),
                        0,
                        "exports.onUpdate = () => console.log('ticked')");
        Path picture = folder.resolve("picture.png");
        Map<Path, String> before = fingerprints();

        try (var plinth =
                Plinth.startProgram(
                        installation.resolve("bin/plinth"),
                        Map.of(
                                "PATH",
                                folder.resolve("path").toString(),
                                "JAVA_HOME",
                                "",
                                "PLINTH_SCRIPT_ENGINE",
                                "graaljs"),
                        "run",
                        scene,
                        "--headless",
                        "--ticks=1",
                        "--fixed-step=0.1",
                        "--size=32x32",
                        "--screenshot",
                        picture)) {
            // A bundle that lacks a JDK module, and GraalJS with no compiler, would each say so.
            assertThat(plinth.awaitExit()).isEqualTo(new Plinth.Result(0, "[scene] ticked\n", ""));
        }
        assertThat(picture).isNotEmptyFile();
        assertThat(fingerprints()).isEqualTo(before);
    }

    @Test
    void itHoldsWhatUsersAndModuleAuthorsNeed() {
        assertThat(installation.resolve("modules")).isEmptyDirectory();
        assertThat(
                        List.of(
                                "README.md",
                                "LICENSE",
                                "docs/command-line.md",
                                "examples/showcase/scene.json"))
                .allSatisfy(file -> assertThat(installation.resolve(file)).isNotEmptyFile());
        assertThat(installation.resolve("runtime/release"))
                .content()
                .contains("jdk.compiler", "jdk.httpserver", "jdk.zipfs", "java.xml");
        assertThat(installation.resolve("bin/plinth.cmd")).content().startsWith("@echo off\r\n");
    }

    @ParameterizedTest
    @CsvSource({
        "kernel-api, dev/plinth/api/module/KernelModule.java",
        "protocol, decentraland/sdk/components/Billboard.java",
        "test-kit, dev/plinth/testkit/TestEngine.java"
    })
    void itsRepositoryHasSources(String artifact, String source) throws IOException {
        try (Stream<Path> files =
                        Files.walk(installation.resolve("repository/dev/plinth", artifact));
                var jar =
                        new ZipFile(
                                files.filter(file -> file.toString().endsWith("-sources.jar"))
                                        .findFirst()
                                        .orElseThrow()
                                        .toFile())) {
            assertThat(jar.getEntry(source)).isNotNull();
        }
    }

    @Test
    void everyThirdPartysJarIsCreditedAsAreEmbeddedAndNativeOnes() throws IOException {
        Path licenses = installation.resolve("licenses");
        String list = Files.readString(licenses.resolve("THIRD-PARTY.txt"));
        List<String> shipped =
                fingerprints().keySet().stream()
                        .filter(
                                file ->
                                        file.toString()
                                                .matches(
                                                        "(lib(/graal|/jit)?|bundles(/console)?)/[^/]*\\.jar"))
                        .map(file -> file.getFileName().toString())
                        .filter(name -> !name.startsWith("dev.plinth."))
                        .toList();

        assertThat(shipped)
                .hasSizeGreaterThan(50)
                .allSatisfy(
                        jar ->
                                assertThat(list)
                                        .contains(jar.replaceFirst("-(\\d+\\.\\d+).*", " ($1")));
        assertThat(list)
                .contains(
                        ":artemis-odb (",
                        "PhysX (with",
                        "Licence: BSD-3-Clause\n  Copyright: Harald Kuhr");
        assertThat(licenses.resolve("texts/Zlib.txt"))
                .content()
                .contains("Altered source versions");
        assertThat(licenses.resolve("notices/javet/LICENSE.v8")).isNotEmptyFile();
    }

    /** Root may write in a read-only folder, so the test looks for writes instead. */
    private static Map<Path, String> fingerprints() throws IOException {
        var files = new HashMap<Path, String>();
        try (Stream<Path> all = Files.walk(installation)) {
            for (Path file : all.toList()) {
                files.put(
                        installation.relativize(file),
                        Files.size(file) + " " + Files.getLastModifiedTime(file));
            }
        }
        return files;
    }
}
