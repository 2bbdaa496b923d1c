package dev.plinth.it.launcher;

import dev.plinth.it.Checkout;
import dev.plinth.testkit.Plinth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;

/**
 * The real ./plinth and ./verify in a checkout of empty files. Shell scripts stand in for the tools
 * that they call, and note each call.
 */
final class MockCheckout {
    /** Assembles a distribution whose program prints its working folder and arguments. */
    static final String BUILD =
            """
            mkdir -p launcher/target/dist/bin launcher/target/dist/lib target/licenses target/lint
            touch launcher/target/dist/lib/a.jar target/lint/plug-ins
            printf '#!/bin/sh\\nprintf "%%s\\\\n" "$PWD" "$@"\\n' >launcher/target/dist/bin/plinth
            chmod +x launcher/target/dist/bin/plinth
            """;

    private static final List<String> REAL =
            List.of(
                    "plinth",
                    "verify",
                    "tools/build.sh",
                    "tools/checks.sh",
                    "tools/lint-java.sh",
                    "tools/bench.sh",
                    "tools/archive.sh",
                    "tools/system.sh",
                    "tools/baseline.sh",
                    "tools/reliability.sh",
                    "tools/node22.sh",
                    "tools/outcomes.awk",
                    "launcher/src/main/sh/find-jdk.sh");
    private static final List<String> EMPTY =
            List.of(
                    "pom.xml",
                    "bnd.bnd",
                    "package-lock.json",
                    "LICENSE",
                    "README.md",
                    "docs/building.md",
                    "cnf/tsconfig.node.json",
                    "tools/sdk.mjs",
                    "fuzz-kit/pom.xml",
                    "kernel-api/pom.xml",
                    "bundles/a/src/main/A.java",
                    "bundles/a/src/test/java/a/ATest.java",
                    "modules/pom.xml",
                    "renderer-vulkan/pom.xml",
                    "test-kit/pom.xml",
                    "integration-tests/pom.xml",
                    "examples/showcase/src/index.ts");

    final Path root;
    private final Path tools;
    private final Path calls;

    MockCheckout(Path folder) throws IOException {
        root = folder.toRealPath().resolve("my checkout");
        tools = Files.createDirectory(folder.resolve("tools"));
        calls = Files.createFile(folder.resolve("calls"));
        for (String file : REAL) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.copy(Checkout.root().resolve(file), root.resolve(file));
        }
        for (String file : EMPTY) {
            write(file, "");
        }
        tool("mvn", BUILD);
        tool("npm", "mkdir -p node_modules; touch node_modules/.package-lock.json");
        tool(
                "node",
                """
                case $1 in
                  --version) echo v20.11.0 ;;
                  tools/build-scene.mjs) mkdir -p "$2/bin"; touch "$2/bin/index.js" "$2/main.crdt" ;;
                esac
                """);
        tool("id", "echo 1000");
        tool("java", "");
        tool("javac", "");
        Files.writeString(Files.createDirectory(jdk()).resolve("release"), "JAVA_VERSION=\"25\"");
        Files.createSymbolicLink(jdk().resolve("bin"), tools);
        lackLibraries("nothing");
        for (String name : List.of("apt-get", "sudo", "shellcheck")) {
            tool(name, "");
        }
    }

    /** The machine has the libraries that Plinth asks about, but for those that match a pattern. */
    void lackLibraries(String pattern) throws IOException {
        tool(
                "ldconfig",
                """
                printf 'lib%s (libc6)\\n' vulkan.so.1 pulse.so.0 udev.so.1 dbus-1.so.3 gio-2.0.so.0 \\
                  gbm.so.1 drm.so.2 X11.so.6 Xcomposite.so.1 Xdamage.so.1 Xext.so.6 Xfixes.so.3 \\
                  Xrandr.so.2 Xtst.so.6 enet.so.7 | grep -vE \
                """
                        + pattern);
    }

    void write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text);
    }

    void tool(String name, String script) throws IOException {
        Path file = tools.resolve(name);
        Files.writeString(
                file, "#!/bin/sh\necho \"%s $*\" >>'%s'\n%s\n".formatted(name, calls, script));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    /** The calls so far that start with this text. */
    List<String> calls(String start) throws IOException {
        return Files.readAllLines(calls).stream().filter(call -> call.startsWith(start)).toList();
    }

    Plinth start(String script, Object... arguments) {
        return Plinth.startProgram(
                root.resolve(script),
                Map.of("PATH", tools + ":" + System.getenv("PATH"), "JAVA_HOME", jdk().toString()),
                arguments);
    }

    private Path jdk() {
        return tools.resolveSibling("jdk");
    }

    Plinth.Result run(String script, Object... arguments) {
        try (var process = start(script, arguments)) {
            return process.awaitExit();
        }
    }
}
