package dev.plinth.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A JVM like this one, with further flags. */
final class ChildJvm {
    private ChildJvm() {}

    /** With the heap that a {@link Footprint} needs. */
    static boolean withFixedHeap(Class<?> main, String argument)
            throws IOException, InterruptedException {
        return run(main, argument, "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch");
    }

    /** Returns whether the class's {@code main} exited with 0. */
    static boolean run(Class<?> main, String argument, String... flags)
            throws IOException, InterruptedException {
        return of(main, argument, flags).start().waitFor() == 0;
    }

    /**
     * Returns the exit status. Lavapipe's filling of pixels is no part of the engine's time, and
     * leaves too few frames for the JIT. Other drivers ignore the variable.
     */
    static int withoutRasterising(Class<?> main, String argument)
            throws IOException, InterruptedException {
        ProcessBuilder child = of(main, argument);
        child.environment().put("LP_NO_RAST", "true");
        return child.start().waitFor();
    }

    static ProcessBuilder of(Class<?> main, String argument, String... flags) {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(flags));
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), main.getName(), argument));
        return new ProcessBuilder(command).inheritIO();
    }
}
