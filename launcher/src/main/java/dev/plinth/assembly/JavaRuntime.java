package dev.plinth.assembly;

import dev.plinth.launcher.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;

/**
 * The distribution's own Java. It lacks the JDK's empty jdk.graal.compiler, so the real one needs
 * no upgrade module path, which would turn the AOT cache off.
 */
final class JavaRuntime {
    private static final List<String> MODULES =
            List.of(
                    // All of Java SE, since nobody knows what a third party's bundle imports.
                    "java.se,jdk.charsets,jdk.management,jdk.net,jdk.unsupported",
                    // For GraalJS and its compiler.
                    "jdk.internal.vm.ci,jdk.jfr",
                    // For plinth module dev.
                    "jdk.compiler,jdk.zipfs",
                    // For the inspector.
                    "jdk.httpserver",
                    // Thread dumps, and a debugger for module authors.
                    "jdk.jcmd,jdk.jdwp.agent");

    private JavaRuntime() {}

    /** Copies this JDK's modules there, unless the folder holds just those. */
    static void link(Path folder) throws IOException {
        String modules = String.join(",", MODULES);
        String recipe = Runtime.version() + " " + modules;
        Path stamp = folder.resolve("recipe.txt");
        if (Files.exists(stamp) && Files.readString(stamp).equals(recipe)) {
            return;
        }
        if (Files.exists(folder)) {
            Folders.delete(folder);
        }
        int status =
                ToolProvider.findFirst("jlink")
                        .orElseThrow(() -> new IOException("this JDK has no jlink"))
                        .run(
                                System.out,
                                System.err,
                                "--add-modules=" + modules,
                                "--no-header-files",
                                "--no-man-pages",
                                "--output=" + folder);
        if (status != 0) {
            throw new IOException("jlink could not make a runtime");
        }
        Files.writeString(stamp, recipe);
    }
}
