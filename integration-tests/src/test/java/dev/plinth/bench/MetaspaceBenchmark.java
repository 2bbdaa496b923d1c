package dev.plinth.bench;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import dev.plinth.api.scene.SceneState;
import dev.plinth.testkit.Plinth;
import dev.plinth.testkit.TestEngine;
import dev.plinth.testkit.TestScene;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.LoggerFactory;

/** What 100 swaps of a new system module, and of a new component, leave in Metaspace. */
final class MetaspaceBenchmark {
    /** Enough for the JVM to have made the classes that it makes for hot code. */
    private static final int WARM_UP = 150;

    private static final int SWAPS = 100;
    private static final long MAX_KIB = 100;

    /** Each version that stayed would keep at least two. */
    private static final int MAX_CLASSES = 20;

    private MetaspaceBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        boolean met = true;
        if (arguments.length == 0) {
            for (String kind : List.of("system", "component")) {
                // The profiles that C2 needs are kept in Metaspace too, and grow for a long time.
                met &= ChildJvm.run(MetaspaceBenchmark.class, kind, "-XX:TieredStopAtLevel=1");
            }
        } else {
            try (var scaffold = Plinth.start("module", "new", "sample", "--kind", arguments[0]);
                    var engine = TestEngine.headless()) {
                scaffold.awaitExit();
                Path project = scaffold.directory().resolve("sample");
                Plinth.run("module", "build", project);
                ((Logger) LoggerFactory.getLogger("com.example")).setLevel(Level.WARN);
                met = measure(arguments[0], engine, project);
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean measure(String kind, TestEngine engine, Path project)
            throws IOException {
        byte[] jar = Files.readAllBytes(project.resolve("target/com.example.sample.jar"));
        engine.dropIn("sample.jar", jar);
        TestScene scene = engine.load(project.resolve("scene"));
        swap(engine, jar, WARM_UP);
        Use before = Use.settled();
        swap(engine, jar, SWAPS);
        Use after = Use.settled();

        long swapped =
                engine.processLog().stream().filter(line -> line.startsWith("swapped")).count();
        if (swapped != 1 + WARM_UP + SWAPS || scene.state() != SceneState.RUNNING) {
            throw new IllegalStateException(swapped + " swaps, and " + scene);
        }
        long kib = after.kib - before.kib;
        int classes = after.classes - before.classes;
        System.out.printf(
                "%d swaps of a new %s: Metaspace %+d KiB of %d (target %d), %+d classes (target %d)%n",
                SWAPS, kind, kib, before.kib, MAX_KIB, classes, MAX_CLASSES);
        return kib <= MAX_KIB && classes <= MAX_CLASSES;
    }

    /** Each version runs for over a second of the scene's time, in which the scene uses it. */
    private static void swap(TestEngine engine, byte[] jar, int times) {
        for (int i = 0; i < times; i++) {
            engine.dropIn("sample.jar", jar);
            engine.step(32);
        }
    }

    private record Use(long kib, int classes) {
        static Use settled() {
            // The second takes what the first one's weak references let go of.
            System.gc();
            System.gc();
            long bytes =
                    ManagementFactory.getMemoryPoolMXBeans().stream()
                            .filter(pool -> pool.getName().equals("Metaspace"))
                            .findFirst()
                            .orElseThrow()
                            .getUsage()
                            .getUsed();
            return new Use(
                    bytes / 1024, ManagementFactory.getClassLoadingMXBean().getLoadedClassCount());
        }
    }
}
