package dev.plinth.assembly;

import dev.plinth.launcher.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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

    /**
     * Makes the JVM's compilers yield to the frame and the scripts, which on two cores they would
     * otherwise hold up. The numbers are Linux's nice values; root would also raise the collector's
     * threads. Given on the command line, the first flag draws a warning for every other user.
     */
    private static final List<String> LINUX_OPTIONS =
            List.of(
                    "-XX:ThreadPriorityPolicy=1",
                    "-XX:CompilerThreadPriority=7",
                    "-XX:JavaPriority6_To_OSPriority=0",
                    "-XX:JavaPriority7_To_OSPriority=0",
                    "-XX:JavaPriority8_To_OSPriority=0",
                    "-XX:JavaPriority9_To_OSPriority=0",
                    "-XX:JavaPriority10_To_OSPriority=0");

    private JavaRuntime() {}

    /** Copies this JDK's modules there, unless the folder holds just those. */
    static void link(Path folder) throws IOException {
        var options =
                new ArrayList<>(
                        List.of(
                                "--add-modules=" + String.join(",", MODULES),
                                "--no-header-files",
                                "--no-man-pages"));
        if (System.getProperty("os.name").equals("Linux")) {
            options.add("--add-options=" + String.join(" ", LINUX_OPTIONS));
        }
        String recipe = Runtime.version() + " " + options;
        Path stamp = folder.resolve("recipe.txt");
        if (Files.exists(stamp) && Files.readString(stamp).equals(recipe)) {
            return;
        }
        if (Files.exists(folder)) {
            Folders.delete(folder);
        }
        options.add("--output=" + folder);
        int status =
                ToolProvider.findFirst("jlink")
                        .orElseThrow(() -> new IOException("this JDK has no jlink"))
                        .run(System.out, System.err, options.toArray(String[]::new));
        if (status != 0) {
            throw new IOException("jlink could not make a runtime");
        }
        Files.writeString(stamp, recipe);
    }
}
