package dev.plinth.it.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.Bundles;
import dev.plinth.it.Checkout;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.PlinthTest;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Third parties' projects, built by Maven outside the checkout against the distribution alone. */
@PlinthTest
class MavenProjectsTest {
    private static final Map<String, String> KINDS =
            Map.of(
                    "greeter",
                    "--kind system",
                    "spin",
                    "--kind component",
                    "nudge",
                    "--kind component --grow-only",
                    "dial",
                    "--kind component --result",
                    "chime",
                    "--kind component --grow-only --result",
                    "parrot",
                    "--kind transport");

    @TempDir Path temporary;

    @AfterEach
    void unlink() throws IOException {
        Links.deleteIn(temporary);
    }

    @Test
    void everyNewProjectAndTheExampleBuildAndPassTheirTestsAsTheyStand(TestEngine engine)
            throws IOException {
        Path folder = temporary.resolve("my modules");
        KINDS.forEach(
                (name, options) -> {
                    Object[] arguments =
                            Stream.concat(
                                            Stream.of(folder.resolve(name)),
                                            Stream.of(options.split(" ", -1)))
                                    .toArray();
                    assertThat(engine.run("module new", arguments)).isZero();
                });
        copyExample(folder.resolve("saves"));
        List<String> projects = Stream.concat(KINDS.keySet().stream(), Stream.of("saves")).toList();

        Plinth.Result maven = mavenPackage(folder, projects);

        assertThat(maven.exit()).as(maven.out()).isZero();
        assertThat(
                        maven.out()
                                .lines()
                                .filter(
                                        line ->
                                                line.matches(
                                                        ".*Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time.*")))
                .hasSameSizeAs(projects);
        assertThat(maven.out() + maven.err()).doesNotContain("WARNING]", "error:", "warning:");
        for (String project : projects) {
            String name = (project.equals("saves") ? "org.example." : "com.example.") + project;
            Path jar = folder.resolve(project + "/target/" + name + ".jar");
            assertThat(Shipped.header(jar, "Bundle-SymbolicName")).isEqualTo(name);
            engine.dropIn(name + ".jar", jar);
        }
        assertThat(engine.service(Bundles.class).list())
                .filteredOn(bundle -> bundle.symbolicName().contains(".example."))
                .flatExtracting(Bundles.Info::provides)
                .hasSameSizeAs(projects)
                .doesNotHaveDuplicates()
                .contains("system:Greeter", "system:Saves", "transport:parrot");
    }

    private static void copyExample(Path target) throws IOException {
        Path example = Checkout.root().resolve("examples/saves");
        try (Stream<Path> files = Files.walk(example)) {
            for (Path file : files.toList()) {
                if (!example.relativize(file)
                        .toString()
                        .matches("(target|scene/(bin|node_modules)).*")) {
                    Files.copy(file, target.resolve(example.relativize(file)));
                }
            }
        }
    }

    /** One Maven builds them all, which saves its start-up. None of them knows of the others. */
    private Plinth.Result mavenPackage(Path folder, List<String> projects) throws IOException {
        Path pom =
                Files.writeString(
                        folder.resolve("pom.xml"),
                        """
                        <project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId>
                        <version>1</version><packaging>pom</packaging><modules>%s</modules></project>
                        """
                                .formatted(
                                        projects.stream()
                                                .map(name -> "<module>" + name + "</module>")
                                                .collect(Collectors.joining())));
        Path example = folder.resolve("saves/pom.xml");
        Files.writeString(
                example,
                Files.readString(example)
                        .replace("${project.basedir}/../..", Checkout.dist().toString()));
        try (var maven =
                Plinth.startProgram(
                        Path.of("mvn"),
                        Map.of("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"),
                        "--batch-mode",
                        "--file",
                        pom,
                        "-Dmaven.repo.local=" + repositoryWithoutPlinth(),
                        "package")) {
            return maven.awaitExit();
        }
    }

    /**
     * The user's downloads, less Plinth's own artifacts, of which Maven would keep stale copies.
     */
    private Path repositoryWithoutPlinth() throws IOException {
        Path users = Path.of(System.getProperty("localRepository"));
        Path ours = Files.createDirectory(temporary.resolve("repository"));
        try (Stream<Path> groups = Files.list(users)) {
            for (Path group : groups.filter(each -> !each.endsWith("dev")).toList()) {
                Files.createSymbolicLink(ours.resolve(group.getFileName()), group);
            }
        }
        return ours;
    }
}
