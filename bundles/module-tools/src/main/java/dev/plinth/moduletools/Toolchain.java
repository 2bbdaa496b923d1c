package dev.plinth.moduletools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The programs and libraries that an installation holds for module authors. */
record Toolchain(Path installation) {
    private static final String SUFFIX = File.separatorChar == '\\' ? ".exe" : "";

    /** One of the files of src/main/js/tools.mjs. */
    Path file(String name) {
        return installation.resolve("lib/tools").resolve(name);
    }

    /** One of the installation's own bundles. It may not exist. */
    Path shipped(String symbolicName) {
        return installation.resolve("bundles").resolve(symbolicName + ".jar");
    }

    /** What any bundle may compile against: the API, the protocol and the libraries. */
    List<Path> classPath() throws IOException {
        var jars = new ArrayList<Path>();
        jars.add(shipped("dev.plinth.kernel-api"));
        jars.add(shipped("dev.plinth.protocol"));
        Folders.files(installation.resolve("bundles"), ".jar").stream()
                .filter(jar -> !jar.getFileName().toString().startsWith("dev.plinth."))
                .forEach(jars::add);
        jars.addAll(Folders.files(installation.resolve("lib"), ".jar"));
        return jars;
    }

    /**
     * Runs protoc or esbuild in a folder, and passes its warnings on.
     *
     * @throws ToolException with all that it said, if it fails
     */
    void run(String program, Path folder, List<String> arguments, String input)
            throws ToolException, IOException {
        var command = new ArrayList<>(arguments);
        command.addFirst(file(program + SUFFIX).toString());
        var builder = new ProcessBuilder(command).directory(folder.toFile());
        // Where esbuild looks for a package that the project has not installed.
        builder.environment().put("NODE_PATH", file("sdk").toString());
        Process process = builder.redirectErrorStream(true).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        try (InputStream out = process.getInputStream()) {
            String said = new String(out.readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new ToolException(program + " failed in " + folder + ":\n" + said);
            }
            System.err.print(said);
        }
    }
}
