package dev.plinth.it.authoring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.api.engine.Command;
import dev.plinth.it.Checkout;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.PlinthTest;
import dev.plinth.testkit.Shipped;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@PlinthTest
class ModuleToolsTest {
    private static TestEngine engine;

    @TempDir Path folder;

    @AfterEach
    void unlink() throws IOException {
        Links.deleteIn(folder);
    }

    @BeforeAll
    static void share(TestEngine shared) {
        engine = shared;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    a       | --kind shader                             | system, component or transport
                    a       | --kind system --result                    | are for --kind component
                    a       | --kind component --id 1699                | from 1700 to 2047
                    a       | --kind component --id 2048                | from 1700 to 2047
                    3d      | --kind system                             | cannot name a module
                    runtime | --kind system                             | dev.plinth.system.runtime already provides
                    kernel  | --kind system                             | is taken by the API
                    a       | --kind component --name Transform         | is taken by the API
                    a       | --kind system --package org.int           | --package takes
                    a       | --kind system --package dev.plinth.kernel | belongs to the engine
                    """)
    void aBadRequestIsExplainedAndWritesNothing(String name, String options, String message) {
        Object[] arguments =
                Stream.concat(Stream.of(folder.resolve(name)), Stream.of(options.split(" ", -1)))
                        .toArray();

        assertThat(refusal("module new", arguments)).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFolderWithFilesInItIsLeftAlone() throws IOException {
        Path pom = Files.writeString(folder.resolve("pom.xml"), "mine");

        assertThat(refusal("module new", folder, "--kind", "system")).contains("is not empty");
        assertThat(refusal("module build", folder)).contains("pom.xml is not valid XML");
        assertThat(pom).hasContent("mine");
    }

    @Test
    void devSaysWhyItCannotStart() throws IOException {
        assertThat(refusal("module dev", "--screenshot", folder))
                .contains("Name the module's folder");
        assertThat(refusal("module dev", folder)).contains("holds no pom.xml");

        Path project = create("broken", "--kind", "system");
        replace(
                project.resolve("src/main/java/com/example/broken/BrokenModule.java"),
                "int calls",
                "Strin calls");
        assertThat(refusal("module dev", "--ticks", 1, project))
                .contains("BrokenModule.java:", "Strin");

        Files.delete(project.resolve("scene/src/index.ts"));
        assertThat(refusal("module dev", project, "--screenshot", folder))
                .contains("has no scene of its own");
    }

    @Test
    void aSourceThatWouldBuildIntoSomethingElseIsRefused() throws IOException {
        Path project = create("odd", "--kind", "system");
        Path source = project.resolve("src/main/java/com/example/odd/OddModule.java");
        String text = Files.readString(source);

        Files.writeString(source, text.replace("Hello", "Olé"), ISO_8859_1);
        assertThat(refusal("module build", project)).contains("OddModule.java is not UTF-8");
        Files.writeString(source, "\uFEFF" + text);
        assertThat(refusal("module build", project)).contains("byte order mark");
        Files.writeString(
                source, text.replace("@Component", "").replace("@ModuleName(\"Odd\")", ""));
        assertThat(refusal("module build", project)).contains("no class of it has @Component");
        assertThat(project.resolve("target/com.example.odd.jar")).doesNotExist();
    }

    @Test
    void anIdOfANeighbouringProjectOrOfAnInstalledBundleIsNotGivenAgain() {
        Path first = create("first", "--kind", "component", "--id", 1777);
        assertThat(
                        refusal(
                                "module new",
                                folder.resolve("second"),
                                "--kind",
                                "component",
                                "--id",
                                1777))
                .contains("1777 is in use by", "first.proto");

        swapIn(first, "com.example.first");
        assertThat(
                        refusal(
                                "module new",
                                folder.resolve("far/away"),
                                "--kind",
                                "component",
                                "--id",
                                1777))
                .contains("1777 is in use by com.example.first");
    }

    @Test
    void everyKindOfFieldReachesTheEngineAndComesBackInASceneThatTheRealSdkBuilds()
            throws IOException {
        Path project = create("echo", "--kind", "component", "--id", 2047);
        replace(
                project.resolve("src/main/proto/echo.proto"),
                "float degrees_per_second = 1;",
                """
                float degrees_per_second = 1;
                enum Mood { CALM = 0; WILD = -2; }
                Mood mood = 2;
                optional bool absent = 3;
                string unset = 4;
                repeated sint32 packed = 5;
                int64 large = 6;
                oneof choice { string text = 7; double real = 8; }
                decentraland.common.Vector3 axis = 9;
                map<string, fixed32> table = 10;
                repeated PBEcho children = 3000;
                bytes data = 11;
                """);
        replace(
                project.resolve("src/main/proto/echo.proto"),
                "import ",
                "import \"decentraland/common/vectors.proto\";\nimport ");
        replace(
                project.resolve("src/main/java/com/example/echo/EchoSystem.java"),
                "this::changed",
                "(entity, value) -> { if (entity != 0) world.put(TYPE, 0, value.toBuilder().setLarge(value.getLarge() - 1).build()); }");
        replace(
                project.resolve("scene/src/index.ts"),
                "Echo.create(cube, { degreesPerSecond: 45 })",
                """
                const blank = Echo.schema.create()
                Echo.create(cube, { ...blank, degreesPerSecond: 0.5, mood: -2, packed: [-1, 300], large: -(2 ** 40), text: 'é😀',
                  axis: { x: 1, y: 0, z: 3 }, table: [{ key: 'k', value: 4e9 }], children: [{ ...blank, real: 0 }], data: Uint8Array.of(255) })
                Echo.onChange(engine.RootEntity, (echo) => echo && console.log(JSON.stringify(
                  [echo.degreesPerSecond, echo.mood, 'absent' in echo, echo.unset, echo.packed, echo.large, echo.text,
                   echo.axis, echo.table, echo.children.map((child) => child.real), [...echo.data]])))
                """);
        swapIn(project, "com.example.echo");
        String expected =
                """
                [0.5,-2,false,"",[-1,300],-1099511627777,"é😀",{"x":1,"y":0,"z":3},[{"key":"k","value":4000000000}],[0],[255]]\
                """;
        Path scene = project.resolve("scene");
        assertThat(firstLineOf(scene)).isEqualTo(expected);

        Files.createSymbolicLink(
                scene.resolve("node_modules"), Checkout.root().resolve("node_modules"));
        assertThat(engine.run("module build", project, "--scene-only")).isZero();
        assertThat(scene.resolve("bin/index.js")).content().contains("node_modules/@dcl/ecs/");

        node("node_modules/typescript/bin/tsc", "--noEmit", "--skipLibCheck", "--project", scene);
        node("tools/build-scene.mjs", scene);
        assertThat(firstLineOf(scene)).isEqualTo(expected);
    }

    @Test
    void aMemberThatASwapAddsReachesAModuleThatTheSceneHasAlreadyRequired() throws IOException {
        Path project = create("Late Comer", "--kind", "system");
        Path source = project.resolve("src/main/java/com/example/latecomer/LateComerModule.java");
        replace(source, "exports.rpc(", "exports.constant(\"edition\", 1); exports.rpc(");
        Files.writeString(
                project.resolve("scene/src/index.ts"),
                """
                import { engine } from '@dcl/sdk/ecs'
                import * as all from '~system/LateComer'
                const required = require('~system/LateComer')
                engine.addSystem(() => {
                  if (!all.added) return console.log(`edition ${all.edition}`)
                  Promise.all([all.added(), required.added()]).then((answers) => console.log(`edition ${all.edition}: ${answers}`))
                })
                """);
        swapIn(project, "com.example.latecomer");
        TestScene scene = engine.load(project.resolve("scene"));
        engine.stepUntil(() -> scene.log().contains("edition 1"));

        replace(
                source,
                "\"edition\", 1);",
                "\"edition\", 2); exports.rpc(\"added\", Map.class, (_, _) -> 7);");
        swapIn(project, "com.example.latecomer");

        engine.stepUntil(() -> scene.log().contains("edition 2: 7,7"));
        engine.unload(scene);
    }

    /** One has a parent's group, one embeds libraries, and one has a script. */
    @ParameterizedTest
    @CsvSource({
        "modules/components/billboard, dev.plinth.component.billboard",
        "bundles/gltf, dev.plinth.gltf",
        "bundles/web-globals, dev.plinth.web-globals"
    })
    void plinthsOwnModulesBuildAsMavenBuildsThem(String module, String symbolicName)
            throws IOException {
        Path root = Checkout.root();
        Path project = Files.createDirectories(folder.resolve(module));
        Files.createSymbolicLink(project.resolve("src"), root.resolve(module + "/src"));
        Files.createSymbolicLink(folder.resolve("cnf"), root.resolve("cnf"));
        for (Path level = project; level.startsWith(folder); level = level.getParent()) {
            copyBuildFiles(root.resolve(folder.relativize(level)), level);
        }
        copyBuildFiles(root.resolve("bundles"), Files.createDirectories(folder.resolve("bundles")));

        Path jar = swapIn(project, symbolicName);

        Path shipped = Shipped.jar(symbolicName);
        assertThat(entriesOf(jar)).isEqualTo(entriesOf(shipped));
        for (String header : List.of("Bundle-Version", "Service-Component", "Bundle-License")) {
            assertThat(Shipped.header(jar, header)).isEqualTo(Shipped.header(shipped, header));
        }
        engine.takeOut(symbolicName + ".jar");
    }

    private static void copyBuildFiles(Path from, Path to) throws IOException {
        for (String name : List.of("pom.xml", "bnd.bnd")) {
            if (Files.exists(from.resolve(name))) {
                Files.copy(
                        from.resolve(name), to.resolve(name), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static List<String> entriesOf(Path jar) throws IOException {
        try (var file = new JarFile(jar.toFile())) {
            return file.stream()
                    .map(JarEntry::getName)
                    .filter(name -> !name.startsWith("META-INF/"))
                    .sorted()
                    .toList();
        }
    }

    private Path create(String name, Object... options) {
        Path project = folder.resolve(name);
        assertThat(
                        engine.run(
                                "module new",
                                Stream.concat(Stream.of(project), Stream.of(options)).toArray()))
                .isZero();
        return project;
    }

    private static Path swapIn(Path project, String symbolicName) {
        assertThat(engine.run("module build", project)).isZero();
        Path jar = project.resolve("target/" + symbolicName + ".jar");
        engine.dropIn(symbolicName + ".jar", jar);
        assertThat(engine.processLog()).contains("swapped " + symbolicName + " 0.1.0");
        return jar;
    }

    private static String firstLineOf(Path folder) {
        TestScene scene = engine.load(folder);
        engine.stepUntil(() -> !scene.log().isEmpty());
        engine.unload(scene);
        return scene.log().getFirst();
    }

    private static void replace(Path file, String before, String after) throws IOException {
        assertThat(file).content(UTF_8).contains(before);
        Files.writeString(file, Files.readString(file).replace(before, after));
    }

    private static void node(String script, Object... arguments) {
        Object[] all =
                Stream.concat(Stream.of(Checkout.root().resolve(script)), Stream.of(arguments))
                        .toArray();
        try (var node = Plinth.startProgram(Path.of("node"), Map.of(), all)) {
            Plinth.Result result = node.awaitExit();
            assertThat(result.exit()).as(result.out() + result.err()).isZero();
        }
    }

    /** What a command that must fail says on standard error. */
    private static String refusal(String command, Object... arguments) {
        PrintStream before = System.err;
        var said = new ByteArrayOutputStream();
        System.setErr(new PrintStream(said, true, UTF_8));
        try {
            assertThat(engine.run(command, arguments)).isEqualTo(Command.USAGE);
        } finally {
            System.setErr(before);
        }
        return said.toString(UTF_8);
    }
}
